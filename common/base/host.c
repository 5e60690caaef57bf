#include "common/base/host.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <stdbool.h>
#include <stddef.h>

int host_addresses(uint32_t *addresses, int capacity) {
    struct ifaddrs *interfaces = NULL;
    if (getifaddrs(&interfaces) != 0) {
        return 0;
    }
    int count = 0;
    for (struct ifaddrs *each = interfaces; each && count < capacity; each = each->ifa_next) {
        bool is_live = (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
        if (is_live && each->ifa_addr && each->ifa_addr->sa_family == AF_INET) {
            addresses[count++] = ((const struct sockaddr_in *)each->ifa_addr)->sin_addr.s_addr;
        }
    }
    freeifaddrs(interfaces);
    return count;
}
