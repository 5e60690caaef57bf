// The inside of a UDP transport, shared by udp_transport.c and listener.c.
#pragma once

#include "common/net/udp/connect_guard.h"
#include "common/net/udp/fast_lane.h"
#include "common/net/udp/udp_io.h"

#include <assert.h>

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

static inline Udp *udp_of(Transport *transport) {
    return (Udp *)transport;
}

static inline ENetPeer *peer_of(Transport *transport, Peer peer) {
    assert(peer >= 0 && peer < transport->peer_capacity);
    return &udp_of(transport)->host->peers[peer];
}

// Returns NULL and sets errno if the socket cannot be opened.
Udp *udp_create(Address bind, int peer_capacity);

// The transport's `send` and `flush`, which leave every packet to ENet.
void udp_send(Transport *self, Peer peer, Lane lane, const uint8_t *bytes, size_t length);
void udp_flush(Transport *self);
