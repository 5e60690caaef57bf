// What the UDP transports of a client and a server have in common. listener.c adds the server's
// part.
#include "common/net/udp/udp_transport.h"

#include "common/base/memory.h"
#include "common/net/udp/tuned_host.h"
#include "common/net/udp/udp_internal.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    // Bounds the time that a flood of invalid datagrams can take from one poll.
    MAX_EMPTY_PASSES = 8,
    SWEEP_INTERVAL_MS = 250,
};

// ENet abandons an attempt to connect when a late answer to an earlier attempt arrives. On a slow
// link every attempt would end the next in that way, so each uses a new port.
static void udp_connect(Transport *self, Address server, uint32_t code) {
    Udp *udp = udp_of(self);
    udp_io_rebind(&udp->io, address_to_bind_for(server));
    udp->io.routes[0] = route_to(server);
    udp->is_draining = false;
    tuned_host_connect(udp->host, code);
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
        tuned_host_adopt(event->peer);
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

void udp_send(Transport *self, Peer peer, Lane lane, const uint8_t *bytes, size_t length) {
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

void udp_flush(Transport *self) {
    Udp *udp = udp_of(self);
    udp_io_begin(&udp->io);
    enet_host_flush(udp->host);
    udp_io_end(&udp->io);
    udp->flushes++;
    if (udp->host->serviceTime - udp->swept_at >= SWEEP_INTERVAL_MS) {
        udp->swept_at = udp->host->serviceTime;
        tuned_host_sweep(udp->host);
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
    tuned_host_destroy(udp->host);
    udp_io_close(&udp->io);
    connect_guard_destroy(udp->guard);
    fast_inbox_destroy(&udp->fast_inbox);
    free(udp->reliable);
    free(udp);
}

Udp *udp_create(Address bind, int peer_capacity) {
    ENetHost *host = tuned_host_create(peer_capacity);
    if (host == NULL) {
        return NULL;
    }
    Udp *udp = memory_allocate(1, sizeof *udp);
    if (!udp_io_open(&udp->io, bind, peer_capacity)) {
        int error = errno;
        tuned_host_destroy(host);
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
