#include "common/os/ip.h"

#include "common/base/memory.h"
#include "common/os/windows/socket_address.h"

#include <stdio.h>
#include <stdlib.h>
#include <ws2tcpip.h>

#include <iphlpapi.h>

// The caller frees the list, which is NULL if there is none.
static IP_ADAPTER_ADDRESSES *list_adapters(ULONG family) {
    ULONG flags = GAA_FLAG_INCLUDE_GATEWAYS | GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST |
                  GAA_FLAG_SKIP_DNS_SERVER;
    ULONG size = 16 * 1024;
    for (;;) {
        IP_ADAPTER_ADDRESSES *adapters = memory_allocate(size, 1);
        ULONG result = GetAdaptersAddresses(family, flags, NULL, adapters, &size);
        if (result == NO_ERROR) {
            return adapters;
        }
        free(adapters);
        if (result != ERROR_BUFFER_OVERFLOW) {
            return NULL;
        }
    }
}

static IpAddress broadcast_ip(const IP_ADAPTER_UNICAST_ADDRESS *own) {
    uint32_t hosts = htonl((uint32_t)(UINT64_C(0xffffffff) >> own->OnLinkPrefixLength));
    const struct sockaddr_in *address = (const struct sockaddr_in *)own->Address.lpSockaddr;
    return ip_from_ipv4(&(uint32_t){address->sin_addr.s_addr | hosts});
}

static bool is_link_local_ipv6(IpAddress ip) {
    return ip.bytes[0] == 0xfe && (ip.bytes[1] & 0xc0) == 0x80;
}

static int list_addresses(const IP_ADAPTER_ADDRESSES *adapters, bool with_gateway, IpRole role,
                          IpAddress *out, int capacity) {
    int count = 0;
    for (const IP_ADAPTER_ADDRESSES *adapter = adapters; adapter != NULL; adapter = adapter->Next) {
        bool is_wanted = adapter->OperStatus == IfOperStatusUp &&
                         adapter->IfType != IF_TYPE_SOFTWARE_LOOPBACK &&
                         (adapter->FirstGatewayAddress != NULL) == with_gateway;
        for (const IP_ADAPTER_UNICAST_ADDRESS *each = adapter->FirstUnicastAddress;
             is_wanted && each != NULL && count < capacity; each = each->Next) {
            IpAddress ip = socket_address_ip(each->Address.lpSockaddr);
            if (!is_link_local_ipv6(ip)) {
                out[count++] = role == IP_BROADCAST ? broadcast_ip(each) : ip;
            }
        }
    }
    return count;
}

// Invites name the first address. Windows often lists the adapters of virtual machines before the
// one that leads to the router, so those with a gateway are put first.
int ip_list_interfaces(IpRole role, IpAddress *out, int capacity) {
    IP_ADAPTER_ADDRESSES *adapters = list_adapters(role == IP_OWN_IPV6 ? AF_INET6 : AF_INET);
    int count = list_addresses(adapters, true, role, out, capacity);
    count += list_addresses(adapters, false, role, &out[count], capacity - count);
    free(adapters);
    return count;
}

void ip_name_port_space(char *out, size_t capacity) {
    char host[256] = "";
    gethostname(host, sizeof host - 1);
    snprintf(out, capacity, "%s", host);
}
