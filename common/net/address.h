// IPv4 addresses, which are all that ENet speaks.
#pragma once

#include "common/base/problem.h"

#include <stdint.h>

enum { DEFAULT_PORT = 27272 };

typedef struct {
    uint32_t host; // In network byte order, as ENet keeps it.
    uint16_t port;
} Address;

// A server as people name it.
typedef struct {
    char host[256];
    uint16_t port;
} Endpoint;

typedef struct {
    char text[sizeof "255.255.255.255"];
} HostText;

// Reads HOST or HOST:PORT, with any spaces around it.
bool endpoint_parse(const char *text, Endpoint *out, Problem *problem);

// Whether it would parse: for settings tables.
bool endpoint_check(const char *text, Problem *problem);

// May block on DNS.
bool endpoint_resolve(const Endpoint *endpoint, Address *out, Problem *problem);

// Reads a dotted address, without DNS.
bool address_parse_host(const char *text, uint32_t *host);
HostText address_host_text(uint32_t host);
bool address_is_loopback(uint32_t host);

// The host for a socket that talks to that server: a game on this machine opens no port outward.
uint32_t address_to_bind_for(Address server);
