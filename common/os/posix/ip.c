#include "common/os/ip.h"
#include "common/os/posix/socket_address.h"

#include <ifaddrs.h>
#include <limits.h>
#include <net/if.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static uint32_t ipv4_of(const struct sockaddr *address) {
    return ((const struct sockaddr_in *)address)->sin_addr.s_addr;
}

static bool has_role(const struct ifaddrs *interface, IpRole role) {
    const struct sockaddr *address = interface->ifa_addr;
    if (address == NULL || (interface->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING) {
        return false;
    }
    if (role == IP_OWN_IPV6) {
        return address->sa_family == AF_INET6 &&
               !IN6_IS_ADDR_LINKLOCAL(&((const struct sockaddr_in6 *)address)->sin6_addr);
    }
    return address->sa_family == AF_INET &&
           (role == IP_OWN || interface->ifa_flags & IFF_BROADCAST);
}

int ip_list_interfaces(IpRole role, IpAddress *out, int capacity) {
    struct ifaddrs *interfaces = NULL;
    if (getifaddrs(&interfaces) != 0) {
        return 0;
    }
    int count = 0;
    for (struct ifaddrs *each = interfaces; each != NULL && count < capacity;
         each = each->ifa_next) {
        if (has_role(each, role)) {
            out[count++] = role == IP_BROADCAST
                               ? ip_from_ipv4(&(uint32_t){ipv4_of(each->ifa_addr) |
                                                          ~ipv4_of(each->ifa_netmask)})
                               : socket_address_ip(each->ifa_addr);
        }
    }
    freeifaddrs(interfaces);
    return count;
}

// A namespace's number is unique only under one kernel, and some containers have their own.
void ip_name_port_space(char *out, size_t capacity) {
    struct stat namespace = {0};
    char host[HOST_NAME_MAX + 1] = "";
    stat("/proc/self/ns/net", &namespace);
    gethostname(host, HOST_NAME_MAX);
    snprintf(out, capacity, "%ju@%s", (uintmax_t) namespace.st_ino, host);
}
