#include "common/net/address.h"

#include "common/base/integer.h"
#include "common/base/memory.h"
#include "common/base/random.h"
#include "common/base/text.h"
#include "common/net/bytes.h"

#include <stdio.h>
#include <string.h>

enum { IPV6_PREFIX_BYTES = 8, IPV4_LOOPBACK_BYTE = 127, MAX_INTERFACES = 16 };

Address address_from_ip(IpAddress ip, uint16_t port) {
    return (Address){ip_is_ipv4(ip) ? ADDRESS_IPV4 : ADDRESS_IPV6, .ip = ip, .port = port};
}

Address address_in_process(void) {
    return (Address){.kind = ADDRESS_IN_PROCESS};
}

bool address_parse(const char *host, uint16_t port, Address *out) {
    IpAddress ip;
    if (!ip_parse(host, &ip)) {
        return false;
    }
    *out = address_from_ip(ip, port);
    return true;
}

// An IPv6 address may be in brackets, as it is in a URL.
static bool parse_bind(const char *host, IpAddress *out) {
    HostText plain;
    text_make_plain(plain.text, sizeof plain.text, host);
    size_t length = strlen(plain.text);
    bool has_brackets = plain.text[0] == '[' && plain.text[length - 1] == ']';
    plain.text[length - has_brackets] = '\0';
    return ip_parse(text_equal_any_case(plain.text, "any") ? "::" : plain.text + has_brackets, out);
}

bool address_check_bind(const char *host, Problem *problem) {
    IpAddress ip;
    return parse_bind(host, &ip) ||
           problem_set(problem, "Give an IP address, such as 127.0.0.1 or ::1, or any for all.");
}

Address address_of_bind(const char *host, uint16_t port) {
    IpAddress ip = {0};
    parse_bind(host, &ip);
    return address_from_ip(ip, port);
}

AddressKind address_kind(Address address) {
    return address.kind;
}

IpAddress address_ip(Address address) {
    return address.ip;
}

uint16_t address_port(Address address) {
    return address.port;
}

bool address_equal(Address a, Address b) {
    return a.kind == b.kind && a.port == b.port && memcmp(&a.ip, &b.ip, sizeof a.ip) == 0;
}

HostText address_host_text(Address address) {
    HostText out = address.kind == ADDRESS_IN_PROCESS ? (HostText){"local"} : (HostText){""};
    if (address.kind == ADDRESS_IPV4 || address.kind == ADDRESS_IPV6) {
        ip_format(address.ip, out.text);
    }
    return out;
}

bool address_is_local(Address address) {
    static const Address ipv6_loopback = {ADDRESS_IPV6, .ip.bytes[15] = 1};
    if (address.is_proxied) {
        return false;
    }
    address.port = 0;
    return address.kind == ADDRESS_IN_PROCESS || address_equal(address, ipv6_loopback) ||
           (address.kind == ADDRESS_IPV4 && address.ip.bytes[IPV4_OFFSET] == IPV4_LOOPBACK_BYTE);
}

Address address_as_proxied(Address address) {
    address.is_proxied = true;
    return address;
}

AddressText address_text(Address address) {
    AddressText out;
    snprintf(out.text, sizeof out.text, address.kind == ADDRESS_IPV6 ? "[%s]:%u" : "%s:%u",
             address_host_text(address).text, address.port);
    return out;
}

bool address_is_public(Address address) {
    // The first two bytes of the networks that RFC 6890 keeps off the internet.
    static const struct {
        uint8_t first, lowest_second, highest_second;
    } closed[] = {{0, 0, 255},     {10, 0, 255},  {100, 64, 127}, {127, 0, 255},
                  {169, 254, 254}, {172, 16, 31}, {192, 168, 168}};
    if (address.kind != ADDRESS_IPV4) {
        return address.kind == ADDRESS_IPV6 && address.ip.bytes[0] >> 5 == 1; // 2000::/3
    }
    const uint8_t *bytes = &address.ip.bytes[IPV4_OFFSET];
    for (size_t i = 0; i < COUNT_OF(closed); i++) {
        if (bytes[0] == closed[i].first && bytes[1] >= closed[i].lowest_second &&
            bytes[1] <= closed[i].highest_second) {
            return false;
        }
    }
    return true;
}

int address_list_reachable(Address bind, Address *out, int capacity) {
    IpAddress own[MAX_INTERFACES] = {bind.ip};
    int count = 1;
    if (ip_is_unspecified(bind.ip)) {
        capacity = int_min(capacity, MAX_INTERFACES);
        count = ip_list_interfaces(IP_OWN, own, capacity);
        if (bind.kind == ADDRESS_IPV6) {
            count += ip_list_interfaces(IP_OWN_IPV6, &own[count], capacity - count);
        }
    }
    for (int i = 0; i < count; i++) {
        out[i] = address_from_ip(own[i], bind.port);
    }
    return count;
}

Address address_to_bind_for(Address server) {
    return address_is_local(server)
               ? address_from_ip(server.ip, 0)
               : address_of_bind(server.kind == ADDRESS_IPV4 ? "0.0.0.0" : "::", 0);
}

static Address origin_of(Address address) {
    if (address.kind == ADDRESS_IPV6) {
        memset(&address.ip.bytes[IPV6_PREFIX_BYTES], 0, sizeof address.ip - IPV6_PREFIX_BYTES);
    }
    address.port = 0;
    return address;
}

bool address_same_origin(Address a, Address b) {
    return address_equal(origin_of(a), origin_of(b));
}

int address_compare_origins(Address a, Address b) {
    a = origin_of(a);
    b = origin_of(b);
    return a.kind != b.kind ? (int)a.kind - (int)b.kind : memcmp(&a.ip, &b.ip, sizeof a.ip);
}

uint64_t address_origin_hash(Address address, uint64_t salt) {
    IpAddress ip = origin_of(address).ip;
    return random_mix(random_mix(salt ^ bytes_get(ip.bytes, 8)) ^ bytes_get(&ip.bytes[8], 8));
}

HostText address_origin_text(Address address) {
    HostText out;
    snprintf(out.text, sizeof out.text, "%s%s", address_host_text(origin_of(address)).text,
             address.kind == ADDRESS_IPV6 ? "/64" : "");
    return out;
}
