#include "common/net/address.h"

#include "common/base/text.h"

#include <enet/enet.h>

#include <stdlib.h>
#include <string.h>

static bool parse_port(const char *text, uint16_t *port) {
    char *end = NULL;
    long number = strtol(text, &end, 10);
    *port = (uint16_t)number;
    return *end == '\0' && number >= 1 && number <= UINT16_MAX;
}

bool endpoint_parse(const char *text, Endpoint *out, Problem *problem) {
    if (strlen(text) >= sizeof out->host) {
        return problem_set(problem, "The address is longer than %zu bytes.", sizeof out->host - 1);
    }
    Endpoint endpoint = {.port = DEFAULT_PORT};
    text_make_plain(endpoint.host, sizeof endpoint.host, text);
    char *colon = strchr(endpoint.host, ':');
    if (colon != strrchr(endpoint.host, ':')) {
        return problem_set(problem, "\"%s\" is not HOST or HOST:PORT. IPv6 is not supported.",
                           endpoint.host);
    }
    if (colon != NULL) {
        *colon = '\0';
        if (!parse_port(colon + 1, &endpoint.port)) {
            return problem_set(problem, "The port must be a number from 1 to 65535, not \"%s\".",
                               colon + 1);
        }
    }
    if (endpoint.host[0] == '\0') {
        return problem_set(problem, "The address names no host. Give HOST or HOST:PORT.");
    }
    *out = endpoint;
    return true;
}

bool endpoint_check(const char *text, Problem *problem) {
    Endpoint endpoint;
    return endpoint_parse(text, &endpoint, problem);
}

bool endpoint_resolve(const Endpoint *endpoint, Address *out, Problem *problem) {
    ENetAddress address = {0};
    if (enet_address_set_host(&address, endpoint->host) != 0) {
        return problem_set(problem, "Unknown host \"%s\". Check the spelling and your network.",
                           endpoint->host);
    }
    *out = (Address){.host = address.host, .port = endpoint->port};
    return true;
}

bool address_parse_host(const char *text, uint32_t *host) {
    ENetAddress address = {0};
    if (enet_address_set_host_ip(&address, text) != 0) {
        return false;
    }
    *host = address.host;
    return true;
}

HostText address_host_text(uint32_t host) {
    HostText out = {0};
    enet_address_get_host_ip(&(ENetAddress){.host = host}, out.text, sizeof out.text);
    return out;
}

bool address_is_loopback(uint32_t host) {
    return ENET_NET_TO_HOST_32(host) >> 24 == 127;
}

uint32_t address_to_bind_for(Address server) {
    return address_is_loopback(server.host) ? server.host : ENET_HOST_ANY;
}
