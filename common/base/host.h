// How other machines can reach this one.
#pragma once

#include <stdint.h>

// The IPv4 addresses, in network byte order, of the interfaces that are up, loopback aside.
// Returns how many it wrote. It sends nothing.
int host_addresses(uint32_t *addresses, int capacity);

// The same, but for each the address that reaches everyone on its network, if there is one.
int host_broadcast_addresses(uint32_t *addresses, int capacity);
