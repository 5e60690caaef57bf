#include "common/base/host.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <stdbool.h>
#include <stddef.h>

static uint32_t number_of(const struct sockaddr *address) {
    return ((const struct sockaddr_in *)address)->sin_addr.s_addr;
}

static int list_addresses(uint32_t *addresses, int capacity, bool for_broadcast) {
    struct ifaddrs *interfaces = NULL;
    if (getifaddrs(&interfaces) != 0) {
        return 0;
    }
    int count = 0;
    for (struct ifaddrs *each = interfaces; each != NULL && count < capacity;
         each = each->ifa_next) {
        bool is_live = (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
        if (is_live && each->ifa_addr != NULL && each->ifa_addr->sa_family == AF_INET &&
            (!for_broadcast || each->ifa_flags & IFF_BROADCAST)) {
            uint32_t everyone = for_broadcast ? ~number_of(each->ifa_netmask) : 0;
            addresses[count++] = number_of(each->ifa_addr) | everyone;
        }
    }
    freeifaddrs(interfaces);
    return count;
}

int host_addresses(uint32_t *addresses, int capacity) {
    return list_addresses(addresses, capacity, false);
}

int host_broadcast_addresses(uint32_t *addresses, int capacity) {
    return list_addresses(addresses, capacity, true);
}
