// The real transport: ENet on a UDP socket.
#pragma once

#include "common/net/transport.h"
#include "common/os/sockets.h"

// A lost reliable packet is sent again at least this often, unless the round trip is longer.
enum { LONGEST_RETRY_MS = 750 };

// Answers a datagram that begins with four 0xFF bytes, which no ENet packet does. Writes at most
// `length` bytes to `reply` and returns how many; 0 for no reply.
typedef size_t UdpQueryHandler(void *context, Address from, const uint8_t *request, size_t length,
                               uint8_t *reply);

// Lets the server judge a request to connect before it takes a slot. Both functions are optional.
typedef struct {
    void *context;
    // `connections` is how many the origin has already. A refusal gives the sender `code`.
    bool (*admits)(void *context, Address from, int connections, uint32_t *code);
    // A request from there got no slot, or lost it because it had not answered.
    void (*on_dropped)(void *context, Address from);
} UdpScreen;

typedef struct {
    Address bind; // Port 0 picks a free one.
    int max_players;
    UdpQueryHandler *on_query; // Optional.
    void *context;
    UdpScreen screen;
} UdpListenDef;

// These two return NULL on failure.
Transport *udp_listen(const UdpListenDef *def, Problem *problem);
Transport *udp_open_client(Address server, Problem *problem);

uint16_t udp_port(const Transport *transport);

// Returns what udp_listen has bound, which for :: is 0.0.0.0 on a machine without IPv6.
Address udp_listening_address(const Transport *transport);

// Returns the socket, so that an event loop can wait on it.
Socket udp_socket(const Transport *transport);

// Whether any connection is open or half open, or a datagram is unread, so that it must be polled.
bool udp_is_busy(const Transport *transport);
