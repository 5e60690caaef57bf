// The server's part of the UDP transport: strangers, queries, and fast packets that bypass ENet.
#include "common/base/integer.h"
#include "common/base/prefetch.h"
#include "common/net/udp/udp_internal.h"
#include "common/net/udp/udp_transport.h"
#include "common/os/clock.h"

#include <errno.h>
#include <string.h>

enum {
    // A full ENet host says nothing at all, so a refusal with a reason needs a slot of its own.
    SPARE_PEERS = 64,
    // The default buffer size loses inputs once hundreds of players share the socket.
    RECEIVE_BUFFER_BYTES = 4 << 20,
};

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
    // release_held_packet will read these.
    prefetch(peer_of(self, peer), offsetof(ENetPeer, incomingBandwidth));
    prefetch(&peer_of(self, peer)->outgoingUnsequencedGroup, sizeof(enet_uint16));
    prefetch(&udp_of(self)->io.routes[peer], sizeof(DatagramRoute));
    held->is_held = true;
    held->peer = peer;
    held->length = length;
    memcpy(held->bytes, bytes, length);
}

static void udp_flush_as_server(Transport *self) {
    release_held_packet(udp_of(self), false);
    udp_flush(self);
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
    udp->transport.flush = udp_flush_as_server;
    udp->io.on_stranger = on_stranger;
    udp->io.intercept = intercept_fast_packet;
    udp->io.context = udp;
    return &udp->transport;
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
