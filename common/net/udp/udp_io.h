// The socket beneath an ENet host. It keeps each peer's route, so ENet knows a peer by its slot
// number and never sees an address, and it passes datagrams to the system in batches.
#pragma once

#include "common/net/datagram_route.h"
#include "common/net/transport.h"
#include "common/os/enet_io.h"

enum { NO_PEER = -1 };

// Takes a datagram that belongs to no connection. Returns the slot that ENet will give its sender,
// or NO_PEER to keep it from ENet.
typedef Peer StrangerHandler(void *context, const Datagram *datagram);

// Is shown each datagram for a slot. Returns true to keep it from ENet, but only for a bounded
// number in each call of ENet.
typedef bool DatagramInterceptor(void *context, Peer from, const Datagram *datagram);

typedef struct {
    DatagramSocket socket;
    int peer_capacity;
    DatagramRoute *routes;          // For each peer.
    StrangerHandler *on_stranger;   // Optional.
    DatagramInterceptor *intercept; // Optional.
    void *context;
    Traffic traffic;

    EnetIo hooks;
    int batch; // The capacity of each of the two queues.
    Datagram *inbox, *outbox;
    int inbox_next, inbox_count, outbox_count;
    bool was_last_batch; // The socket held nothing beyond the inbox.
} UdpIo;

// Sets errno on failure. `io` must not move afterwards.
bool udp_io_open(UdpIo *io, Address bind, int peer_capacity);
void udp_io_close(UdpIo *io);

// Moves to a new socket, and forgets what the old one received. It keeps the old one on failure.
void udp_io_rebind(UdpIo *io, Address bind);

// Every call of ENet that may send, receive or read the clock goes between these two.
void udp_io_begin(UdpIo *io);
void udp_io_end(UdpIo *io);

// False only if the last call of ENet read everything that had arrived.
bool udp_io_has_more(const UdpIo *io);

// Returns an empty datagram to fill in, which is sent by udp_io_end.
Datagram *udp_io_queue(UdpIo *io, const DatagramRoute *route);
