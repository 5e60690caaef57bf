// Decides which requests to connect get one of ENet's slots.
//
// A request is one datagram, from an address that may be forged. It leaves a half-open connection,
// which holds its slot until the sender answers. Left to ENet, a trickle of requests that are never
// answered would take every slot. So an origin may have only a few half-open connections, and when
// no slot is free, the one whose origin has left the most requests unanswered gives way.
#pragma once

#include "common/base/micros.h"
#include "common/net/udp/udp_io.h"
#include "common/net/udp/udp_transport.h"

#include <enet/enet.h>

enum { BACKLOG_BUCKETS = 4096 };

typedef struct {
    Micros opened_at;
    bool is_overdue; // It has had its time to answer, and counts in its origin's backlog.
} SlotRequest;

typedef struct {
    ENetHost *host;
    UdpIo *io;
    UdpScreen screen;
    uint64_t salt;         // It is secret, so that nobody can choose whose bucket to share.
    SlotRequest *requests; // For each peer.
    // An origin's backlog is its overdue requests, which are slowly forgotten. It is kept as the
    // moment at which the last will be.
    Micros backlog_ends[BACKLOG_BUCKETS];
} ConnectGuard;

ConnectGuard *connect_guard_create(ENetHost *host, UdpIo *io, UdpScreen screen);

// NULL is allowed.
void connect_guard_destroy(ConnectGuard *guard);

// Returns the slot that ENet will give the sender, or NO_PEER if ENet must not see the datagram.
Peer connect_guard_admit(ConnectGuard *guard, const Datagram *request, Micros now);

// Takes a request that was answered late off its origin's backlog.
void connect_guard_note_answer(ConnectGuard *guard, Peer peer);
