// Carries a server's fast packets past ENet, which would allocate, queue and copy each of them.
//
// Most datagrams hold one unsequenced packet and nothing else. Such a datagram is neither
// acknowledged nor timed, so it can be written and read here, byte for byte as ENet does it. The
// other side cannot tell. A packet that shares its datagram still goes through ENet.
#pragma once

#include "common/net/transport.h"
#include "common/os/datagram.h"

#include <enet/enet.h>

// The datagrams that were kept from ENet, until they are polled.
typedef struct {
    ENetHost *host;
    uint8_t *bytes;
    size_t capacity;
    size_t next, end; // The offsets of the first unread datagram, and past the last.
} FastInbox;

// Fills in the bytes of a datagram for a peer that is connected.
void fast_lane_write(ENetPeer *to, const uint8_t *packet, size_t length, Datagram *out);

FastInbox fast_inbox_create(ENetHost *host);
void fast_inbox_destroy(FastInbox *inbox);

// Takes a datagram that came from that peer's address. Keeps it and returns true if it is one fast
// packet alone, ENet would accept it, and there is room.
bool fast_inbox_add(FastInbox *inbox, Peer from, const Datagram *datagram);

// Gives the next packet whose connection has not ended meanwhile. Its bytes are
// valid until the next datagram is added.
bool fast_inbox_take(FastInbox *inbox, TransportEvent *out);
