// Where a peer is: at an IPv4 or IPv6 address and a port, or inside this process.
#pragma once

#include "common/base/problem.h"
#include "common/os/ip.h"

enum { DEFAULT_PORT = 27272 };

typedef enum { ADDRESS_NONE, ADDRESS_IPV4, ADDRESS_IPV6, ADDRESS_IN_PROCESS } AddressKind;

// Only address.c looks inside. A zeroed one is ADDRESS_NONE.
typedef struct {
    AddressKind kind;
    IpAddress ip;
    uint16_t port;
    bool is_proxied;
} Address;

typedef struct {
    char text[IP_TEXT_CAPACITY];
} HostText;

typedef struct {
    char text[IP_TEXT_CAPACITY + sizeof "[]:65535"];
} AddressText;

Address address_from_ip(IpAddress ip, uint16_t port);
Address address_in_process(void);

// Reads an IP address of either family, and asks no name server.
bool address_parse(const char *host, uint16_t port, Address *out);

// Checks a setting that says which address to listen on: an IP address, or "any".
bool address_check_bind(const char *host, Problem *problem);

// Reads such a setting once it has been checked. "any" gives ::, which stands for both families.
Address address_of_bind(const char *host, uint16_t port);

AddressKind address_kind(Address address);
IpAddress address_ip(Address address);
uint16_t address_port(Address address);
bool address_equal(Address a, Address b);

// The address without its port: "local" for one in this process, and empty for none.
HostText address_host_text(Address address);

// HOST:PORT, with an IPv6 address in brackets.
AddressText address_text(Address address);

// Whether the internet can reach it, which is not so for a private, shared or local address.
bool address_is_public(Address address);

// Whether it is a loopback address, or inside this process.
bool address_is_local(Address address);

// Marks an address as reached through a proxy. It is then never local, since a proxy on this
// machine may speak for anyone.
Address address_as_proxied(Address address);

// Lists the addresses of a socket that is bound to `bind`, and returns how many it wrote. For
// 0.0.0.0 and :: these are the machine's own apart from loopback, IPv4 first, so there may be none.
int address_list_reachable(Address bind, Address *out, int capacity);

// Returns the address for a client's socket. For a local server it is loopback, so no port opens.
Address address_to_bind_for(Address server);

// An origin is what limits and bans count as one: an IPv4 address, or an IPv6 /64, because one
// household is given a whole /64. The hash is for tables, and its salt should be secret.
bool address_same_origin(Address a, Address b);
int address_compare_origins(Address a, Address b); // For sorting.
uint64_t address_origin_hash(Address address, uint64_t salt);
HostText address_origin_text(Address address);
