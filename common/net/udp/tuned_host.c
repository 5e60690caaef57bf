#include "common/net/udp/tuned_host.h"

#include "common/base/integer.h"
#include "common/net/udp/udp_transport.h"

enum {
    MAX_WAITING_BYTES = 64 << 10,
    PING_INTERVAL_MS = 1000,
    // ENet gives up after a few lost retransmissions, even while other packets get through. Both
    // ends judge silence themselves, much sooner than this.
    ENET_TIME_OUT_MS = 60000,
    // How soon a connection request is repeated. The server answers only the first that arrives.
    CONNECT_RETRY_MS = 200,
    // This matches how long a client waits for its handshake. ENet would hold the slot for 30 s.
    HALF_OPEN_MS = 10000,
};

ENetHost *tuned_host_create(int peer_capacity) {
    if (enet_initialize() != 0) {
        return NULL;
    }
    ENetHost *host = enet_host_create(NULL, peer_capacity, LANE_COUNT, 0, 0);
    if (host == NULL) {
        enet_deinitialize();
        return NULL;
    }
    enet_socket_destroy(host->socket);
    host->socket = ENET_SOCKET_NULL;
    host->mtu = MAX_DATAGRAM;
    host->maximumPacketSize = MAX_PACKET;
    host->maximumWaitingData = MAX_WAITING_BYTES;
    return host;
}

void tuned_host_destroy(ENetHost *host) {
    enet_host_destroy(host);
    enet_deinitialize();
}

void tuned_host_connect(ENetHost *host, uint32_t code) {
    enet_peer_reset(&host->peers[0]); // This also gives it the host's MTU.
    ENetPeer *peer = enet_host_connect(host, &(ENetAddress){.host = 0}, LANE_COUNT, code);
    if (peer != NULL) {
        peer->roundTripTime = CONNECT_RETRY_MS;
    }
}

void tuned_host_adopt(ENetPeer *peer) {
    peer->mtu = MAX_DATAGRAM; // ENet 1.3.17 adopts whatever the client asks for.
    // Without this ENet discards our snapshots and inputs whenever the round trip grows.
    enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                 ENET_PEER_PACKET_THROTTLE_ACCELERATION, 0);
    enet_peer_ping_interval(peer, PING_INTERVAL_MS);
    enet_peer_timeout(peer, 0, ENET_TIME_OUT_MS, ENET_TIME_OUT_MS);
}

// ENet doubles its wait with every loss, and has no setting to stop that. A few losses in a row
// would then hold up a handshake or a new level for longer than anyone waits.
static void limit_retry_waits(ENetPeer *peer) {
    enet_uint32 longest = peer->state == ENET_PEER_STATE_CONNECTING
                              ? CONNECT_RETRY_MS
                              : int_max(LONGEST_RETRY_MS, (int)peer->roundTripTime * 3 / 2);
    for (ENetListIterator node = enet_list_begin(&peer->sentReliableCommands);
         node != enet_list_end(&peer->sentReliableCommands); node = enet_list_next(node)) {
        ENetOutgoingCommand *command = (ENetOutgoingCommand *)node;
        if (command->roundTripTimeout > longest) {
            command->roundTripTimeout = longest;
            peer->nextTimeout = peer->host->serviceTime;
        }
    }
}

void tuned_host_sweep(ENetHost *host) {
    for (ENetPeer *peer = host->peers; peer < &host->peers[host->peerCount]; peer++) {
        limit_retry_waits(peer);
        if (peer->state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT) {
            enet_peer_timeout(peer, 0, HALF_OPEN_MS, HALF_OPEN_MS);
        }
    }
}
