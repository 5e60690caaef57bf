// Connections that carry packets. The server and the client know only this interface, so the same
// code runs over ENet, inside one process, and over the tests' simulated network.
#pragma once

#include "common/net/address.h"

#include <stddef.h>

enum {
    MAX_DATAGRAM = 1200,
    MAX_PACKET = MAX_DATAGRAM - 28, // What ENet sends without splitting it.
};

// A slot number below `peer_capacity`. It is used again after its connection has ended.
typedef int Peer;

typedef enum {
    LANE_RELIABLE, // Everything arrives, once and in order.
    LANE_FAST,     // Packets may be lost, repeated or reordered.
    LANE_COUNT,
} Lane;

typedef enum { TRANSPORT_CONNECTED, TRANSPORT_PACKET, TRANSPORT_CLOSED } TransportEventKind;

typedef struct {
    TransportEventKind kind;
    Peer peer;
    Address address; // Only with TRANSPORT_CONNECTED.
    uint32_t code;   // What the other side passed to `connect` or `close`; 0 after a time-out.
    Lane lane;
    const uint8_t *bytes; // Valid until the next poll.
    size_t length;
    // Whose event probably comes next, so that their data can be prefetched. Any slot will do.
    Peer next_peer;
} TransportEvent;

typedef struct {
    int round_trip_ms;
    size_t queued_bytes; // Reliable, and not yet acknowledged.
} PeerState;

// UDP or TCP payload since the transport was opened. Only UDP has datagrams.
typedef struct {
    uint64_t bytes_sent, bytes_received;
    uint64_t datagrams_sent, datagrams_received;
    uint64_t requests_dropped; // Requests to connect that got no slot, or lost it to another.
    int half_open;             // Connections whose other side has yet to answer, at this moment.
} Traffic;

typedef struct Transport Transport;
struct Transport {
    const char *name; // For the log: "enet", "websocket" or "memory".
    int peer_capacity;
    // Starts to connect as peer 0. Nothing of an earlier connection arrives after this. For
    // clients.
    void (*connect)(Transport *self, Address server, uint32_t code);
    // Returns false once nothing more is waiting.
    bool (*poll)(Transport *self, TransportEvent *event);
    // Queues a packet of at most MAX_PACKET bytes, which leaves by the next flush.
    void (*send)(Transport *self, Peer peer, Lane lane, const uint8_t *bytes, size_t length);
    void (*flush)(Transport *self);
    // Ends the connection after what is queued has arrived. TRANSPORT_CLOSED follows.
    void (*close)(Transport *self, Peer peer, uint32_t code);
    // Ends it at once, with one try at telling the other side. No event follows.
    void (*abandon)(Transport *self, Peer peer, uint32_t code);
    PeerState (*peer_state)(Transport *self, Peer peer);
    Traffic (*traffic)(Transport *self);
    void (*destroy)(Transport *self);
};
