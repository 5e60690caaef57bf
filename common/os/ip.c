// The part of ip.h that is the same on every platform, but for the names of the system's headers.
#include "common/os/ip.h"

#ifdef _WIN32
#include "common/os/windows/socket_address.h"
#else
#include "common/os/posix/socket_address.h"

#include <arpa/inet.h>
#include <netdb.h>
#endif

#include <string.h>

bool ip_is_ipv4(IpAddress ip) {
    return memcmp(ip.bytes, ip_from_ipv4(&(uint32_t){0}).bytes, IPV4_OFFSET) == 0;
}

bool ip_parse(const char *text, IpAddress *out) {
    struct in_addr ipv4;
    if (inet_pton(AF_INET, text, &ipv4) == 1) {
        *out = ip_from_ipv4(&ipv4);
        return true;
    }
    return inet_pton(AF_INET6, text, out->bytes) == 1;
}

void ip_format(IpAddress ip, char out[IP_TEXT_CAPACITY]) {
    bool is_ipv4 = ip_is_ipv4(ip);
    inet_ntop(is_ipv4 ? AF_INET : AF_INET6, &ip.bytes[is_ipv4 ? IPV4_OFFSET : 0], out,
              IP_TEXT_CAPACITY);
}

int ip_resolve(const char *name, IpAddress *out, int capacity) {
    struct addrinfo *found = NULL;
    if (getaddrinfo(name, NULL, &(struct addrinfo){.ai_socktype = SOCK_DGRAM}, &found) != 0) {
        return 0;
    }
    int count = 0;
    for (struct addrinfo *each = found; each != NULL && count < capacity; each = each->ai_next) {
        out[count++] = socket_address_ip(each->ai_addr);
    }
    freeaddrinfo(found);
    return count;
}
