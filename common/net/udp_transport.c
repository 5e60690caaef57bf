#include "common/net/udp_transport.h"

#include "common/base/integer.h"
#include "common/base/memory.h"
#include "common/net/udp/connect_guard.h"
#include "common/net/udp/fast_lane.h"
#include "common/net/udp/udp_io.h"
#include "common/os/clock.h"

#include <enet/enet.h>

#include <assert.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    // A full ENet host says nothing at all, so a refusal with a reason needs a slot of its own.
    SPARE_PEERS = 64,
    // The default buffer size loses inputs once hundreds of players share the socket.
    RECEIVE_BUFFER_BYTES = 4 << 20,
    MAX_WAITING_BYTES = 64 << 10,
    // Bounds the time that a flood of invalid datagrams can take from one poll.
    MAX_EMPTY_PASSES = 8,
    PING_INTERVAL_MS = 1000,
    // ENet gives up after a few lost retransmissions, even while other packets get through. Both
    // ends judge silence themselves, much sooner than this.
    ENET_TIME_OUT_MS = 60000,
    // How soon a connection request is repeated. The server answers only the first that arrives.
    CONNECT_RETRY_MS = 200,
    // This matches how long a client waits for its handshake. ENet would hold the slot for 30 s.
    HALF_OPEN_MS = 10000,
    SWEEP_INTERVAL_MS = 250,
};

// What ENet has of a peer's reliable packets.
typedef struct {
    size_t queued_bytes;
    uint64_t flush_due; // The count of flushes from which the last one has had its chance to leave.
} ReliableQueue;

// A server's last fast packet, which waits to see whether a reliable one for that peer follows.
typedef struct {
    bool is_held;
    Peer peer;
    size_t length;
    uint8_t bytes[MAX_PACKET];
} HeldPacket;

typedef struct {
    Transport transport; // First, so that the two pointers convert.
    ENetHost *host;
    UdpIo io;
    Address address;         // Where a server listens.
    ConnectGuard *guard;     // NULL for a client.
    ENetPacket *received;    // The packet behind the last event.
    FastInbox fast_inbox;    // Empty for a client.
    ReliableQueue *reliable; // For each peer.
    uint64_t flushes;
    HeldPacket held;
    enet_uint32 swept_at;
    bool is_draining; // From the first pass of a round of polls until one finds nothing.
    UdpQueryHandler *on_query;
    void *context;
} Udp;

static Udp *udp_of(Transport *transport) {
    return (Udp *)transport;
}

static ENetPeer *peer_of(Transport *transport, Peer peer) {
    assert(peer >= 0 && peer < transport->peer_capacity);
    return &udp_of(transport)->host->peers[peer];
}

// ENet abandons an attempt to connect when a late answer to an earlier attempt arrives. On a slow
// link every attempt would end the next in that way, so each uses a new port.
static void udp_connect(Transport *self, Address server, uint32_t code) {
    Udp *udp = udp_of(self);
    udp_io_rebind(&udp->io, address_to_bind_for(server));
    udp->io.routes[0] = route_to(server);
    udp->is_draining = false;
    enet_peer_reset(peer_of(self, 0)); // This also gives it the host's MTU.
    ENetPeer *peer = enet_host_connect(udp->host, &(ENetAddress){.host = 0}, LANE_COUNT, code);
    if (peer != NULL) {
        peer->roundTripTime = CONNECT_RETRY_MS;
    }
}

static void tune_peer(ENetPeer *peer) {
    peer->mtu = MAX_DATAGRAM; // ENet 1.3.17 adopts whatever the client asks for.
    // Without this ENet discards our snapshots and inputs whenever the round trip grows.
    enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                 ENET_PEER_PACKET_THROTTLE_ACCELERATION, 0);
    enet_peer_ping_interval(peer, PING_INTERVAL_MS);
    enet_peer_timeout(peer, 0, ENET_TIME_OUT_MS, ENET_TIME_OUT_MS);
}

static void translate_event(Udp *udp, const ENetEvent *event, TransportEvent *out) {
    Peer peer = (Peer)(event->peer - udp->host->peers);
    *out = (TransportEvent){.peer = peer, .address = route_remote(&udp->io.routes[peer])};
    if (event->type == ENET_EVENT_TYPE_RECEIVE) {
        udp->received = event->packet;
        out->kind = TRANSPORT_PACKET;
        out->lane = (Lane)event->channelID;
        out->bytes = event->packet->data;
        out->length = event->packet->dataLength;
        return;
    }
    out->code = event->data;
    out->kind = event->type == ENET_EVENT_TYPE_CONNECT ? TRANSPORT_CONNECTED : TRANSPORT_CLOSED;
    if (out->kind == TRANSPORT_CONNECTED) {
        tune_peer(event->peer);
        if (udp->guard != NULL) {
            connect_guard_note_answer(udp->guard, peer);
        }
    }
}

// Each call of ENet visits every slot twice, and neither 0 nor -1 proves that the socket is empty.
// So after the first call, which also runs ENet's timers, it is called only while datagrams are
// left. ENet's events come before the inbox's, so that no packet overtakes its own connection.
static bool udp_poll(Transport *self, TransportEvent *out) {
    Udp *udp = udp_of(self);
    enet_packet_destroy(udp->received);
    udp->received = NULL;
    ENetEvent event;
    int found = enet_host_check_events(udp->host, &event);
    for (int pass = 0; found <= 0; pass++) {
        if (fast_inbox_take(&udp->fast_inbox, out)) {
            return true;
        }
        if (pass == MAX_EMPTY_PASSES || (udp->is_draining && !udp_io_has_more(&udp->io))) {
            udp->is_draining = false;
            return false;
        }
        udp->is_draining = true;
        udp_io_begin(&udp->io);
        found = enet_host_service(udp->host, &event, 0);
        udp_io_end(&udp->io);
    }
    translate_event(udp, &event, out);
    return true;
}

static void uncount_packet(ENetPacket *packet) {
    *(size_t *)packet->userData -= packet->dataLength;
}

static void udp_send(Transport *self, Peer peer, Lane lane, const uint8_t *bytes, size_t length) {
    assert(length <= MAX_PACKET);
    ENetPacket *packet = enet_packet_create(bytes, length,
                                            lane == LANE_RELIABLE ? ENET_PACKET_FLAG_RELIABLE
                                                                  : ENET_PACKET_FLAG_UNSEQUENCED);
    if (packet == NULL) {
        return;
    }
    if (lane == LANE_RELIABLE) {
        ReliableQueue *queue = &udp_of(self)->reliable[peer];
        queue->queued_bytes += length;
        queue->flush_due = udp_of(self)->flushes + 1;
        packet->userData = &queue->queued_bytes;
        packet->freeCallback = uncount_packet;
    }
    if (enet_peer_send(peer_of(self, peer), (enet_uint8)lane, packet) != 0) {
        enet_packet_destroy(packet);
    }
}

// A fast packet with reliable ones around it is left to ENet, which puts them into one datagram.
static void release_held_packet(Udp *udp, bool reliable_follows) {
    HeldPacket *held = &udp->held;
    if (!held->is_held) {
        return;
    }
    held->is_held = false;
    ENetPeer *to = peer_of(&udp->transport, held->peer);
    if (reliable_follows || udp->reliable[held->peer].flush_due > udp->flushes) {
        udp_send(&udp->transport, held->peer, LANE_FAST, held->bytes, held->length);
    } else if (to->state == ENET_PEER_STATE_CONNECTED && to->channelCount > LANE_FAST) {
        fast_lane_write(to, held->bytes, held->length,
                        udp_io_queue(&udp->io, &udp->io.routes[held->peer]));
    }
}

static void udp_send_as_server(Transport *self, Peer peer, Lane lane, const uint8_t *bytes,
                               size_t length) {
    assert(length <= MAX_PACKET);
    HeldPacket *held = &udp_of(self)->held;
    release_held_packet(udp_of(self), lane == LANE_RELIABLE && peer == held->peer);
    if (lane == LANE_RELIABLE) {
        udp_send(self, peer, lane, bytes, length);
        return;
    }
    held->is_held = true;
    held->peer = peer;
    held->length = length;
    memcpy(held->bytes, bytes, length);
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

static void sweep_peers(ENetHost *host) {
    for (ENetPeer *peer = host->peers; peer < &host->peers[host->peerCount]; peer++) {
        limit_retry_waits(peer);
        if (peer->state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT) {
            enet_peer_timeout(peer, 0, HALF_OPEN_MS, HALF_OPEN_MS);
        }
    }
}

static void udp_flush(Transport *self) {
    Udp *udp = udp_of(self);
    release_held_packet(udp, false);
    udp_io_begin(&udp->io);
    enet_host_flush(udp->host);
    udp_io_end(&udp->io);
    udp->flushes++;
    if (udp->host->serviceTime - udp->swept_at >= SWEEP_INTERVAL_MS) {
        udp->swept_at = udp->host->serviceTime;
        sweep_peers(udp->host);
    }
}

static void udp_close(Transport *self, Peer peer, uint32_t code) {
    udp_io_begin(&udp_of(self)->io);
    enet_peer_disconnect_later(peer_of(self, peer), code);
    udp_io_end(&udp_of(self)->io);
}

static void udp_abandon(Transport *self, Peer peer, uint32_t code) {
    udp_io_begin(&udp_of(self)->io);
    enet_peer_disconnect_now(peer_of(self, peer), code);
    udp_io_end(&udp_of(self)->io);
}

static PeerState udp_peer_state(Transport *self, Peer peer) {
    return (PeerState){.round_trip_ms = (int)peer_of(self, peer)->roundTripTime,
                       .queued_bytes = udp_of(self)->reliable[peer].queued_bytes};
}

static Traffic udp_traffic(Transport *self) {
    Traffic traffic = udp_of(self)->io.traffic;
    for (Peer peer = 0; peer < self->peer_capacity; peer++) {
        traffic.half_open += peer_of(self, peer)->state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT;
    }
    return traffic;
}

static void udp_destroy(Transport *self) {
    Udp *udp = udp_of(self);
    enet_packet_destroy(udp->received);
    enet_host_destroy(udp->host);
    enet_deinitialize();
    udp_io_close(&udp->io);
    connect_guard_destroy(udp->guard);
    fast_inbox_destroy(&udp->fast_inbox);
    free(udp->reliable);
    free(udp);
}

static void answer_query(Udp *udp, const Datagram *request) {
    uint8_t reply[DATAGRAM_CAPACITY];
    size_t length = udp->on_query(udp->context, route_remote(&request->route), request->bytes,
                                  request->length, reply);
    assert(length <= request->length);
    if (length > 0) {
        Datagram *datagram = udp_io_queue(&udp->io, &request->route);
        memcpy(datagram->bytes, reply, length);
        datagram->length = length;
    }
}

static Peer on_stranger(void *context, const Datagram *datagram) {
    static const uint8_t query_prefix[] = {0xff, 0xff, 0xff, 0xff};
    Udp *udp = context;
    if (udp->on_query != NULL && datagram->length >= sizeof query_prefix &&
        memcmp(datagram->bytes, query_prefix, sizeof query_prefix) == 0) {
        answer_query(udp, datagram);
        return NO_PEER;
    }
    return connect_guard_admit(udp->guard, datagram, clock_now());
}

static bool intercept_fast_packet(void *udp, Peer from, const Datagram *datagram) {
    return fast_inbox_add(&udp_of(udp)->fast_inbox, from, datagram);
}

// The host is left without a socket, so that its datagrams go through a UdpIo.
static ENetHost *create_host(int peer_capacity) {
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

// Returns NULL and sets errno if the socket cannot be opened.
static Udp *udp_create(Address bind, int peer_capacity) {
    ENetHost *host = create_host(peer_capacity);
    if (host == NULL) {
        return NULL;
    }
    Udp *udp = memory_allocate(1, sizeof *udp);
    if (!udp_io_open(&udp->io, bind, peer_capacity)) {
        int error = errno;
        enet_host_destroy(host);
        enet_deinitialize();
        free(udp);
        errno = error;
        return NULL;
    }
    udp->host = host;
    udp->reliable = memory_allocate(peer_capacity, sizeof *udp->reliable);
    udp->transport = (Transport){
        .name = "enet",
        .peer_capacity = peer_capacity,
        .connect = udp_connect,
        .poll = udp_poll,
        .send = udp_send,
        .flush = udp_flush,
        .close = udp_close,
        .abandon = udp_abandon,
        .peer_state = udp_peer_state,
        .traffic = udp_traffic,
        .destroy = udp_destroy,
    };
    return udp;
}

static const char *explain_bind_error(int error) {
    switch (error) {
    case EADDRINUSE:
        return "the port is in use. Stop what uses it, or choose another port";
    case EAFNOSUPPORT:
    case EADDRNOTAVAIL:
        return "this machine has no such address. Set bind to one that it has, or to any";
    default:
        return strerror(error);
    }
}

Transport *udp_listen(const UdpListenDef *def, Problem *problem) {
    Udp *udp = udp_create(def->bind,
                          int_min(def->max_players + SPARE_PEERS, ENET_PROTOCOL_MAXIMUM_PEER_ID));
    if (udp == NULL) {
        problem_set(problem, "Cannot listen on UDP %s: %s.", address_text(def->bind).text,
                    explain_bind_error(errno));
        return NULL;
    }
    datagram_set_receive_buffer(udp->io.socket, RECEIVE_BUFFER_BYTES);
    bool lacks_ipv6 = address_kind(def->bind) == ADDRESS_IPV6 && !udp->io.socket.is_ipv6;
    udp->address = lacks_ipv6 ? address_of_bind("0.0.0.0", udp->io.socket.port)
                              : address_from_ip(address_ip(def->bind), udp->io.socket.port);
    udp->on_query = def->on_query;
    udp->context = def->context;
    udp->guard = connect_guard_create(udp->host, &udp->io, def->screen);
    udp->fast_inbox = fast_inbox_create(udp->host);
    udp->transport.send = udp_send_as_server;
    udp->io.on_stranger = on_stranger;
    udp->io.intercept = intercept_fast_packet;
    udp->io.context = udp;
    return &udp->transport;
}

Transport *udp_open_client(Address server, Problem *problem) {
    Udp *udp = udp_create(address_to_bind_for(server), 1);
    if (udp == NULL) {
        problem_set(problem, "Cannot open a UDP socket: %s.", strerror(errno));
        return NULL;
    }
    return &udp->transport;
}

uint16_t udp_port(const Transport *transport) {
    return ((const Udp *)transport)->io.socket.port;
}

Address udp_listening_address(const Transport *transport) {
    return ((const Udp *)transport)->address;
}

Socket udp_socket(const Transport *transport) {
    return ((const Udp *)transport)->io.socket.handle;
}

bool udp_is_busy(const Transport *transport) {
    const Udp *udp = (const Udp *)transport;
    const ENetHost *host = udp->host;
    for (size_t peer = 0; peer < host->peerCount; peer++) {
        if (host->peers[peer].state != ENET_PEER_STATE_DISCONNECTED) {
            return true;
        }
    }
    return udp->io.inbox_next < udp->io.inbox_count;
}
