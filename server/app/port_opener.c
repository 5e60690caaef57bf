#include "server/app/port_opener.h"

#include "common/base/memory.h"
#include "common/net/page.h"
#include "common/router/port_mapper.h"

#include <event2/event.h>

#include <stdlib.h>

enum { LOOK_INTERVAL_MICROS = 500000 };

struct PortOpener {
    const Service *service;
    PortMapper *mapper;
    struct event *timer;
    RouterStatus logged;
};

static void log_status(const Service *service, const RouterStatus *status) {
    if (status->state != ROUTER_OPEN) {
        LOG(service->log, "port_not_opened", LOG_STRING("reason", router_state_name(status->state)),
            LOG_STRING("text", router_status_sentences(status).text));
        return;
    }
    EndpointText invite = endpoint_invite(status->outside, &service->identity.public_key);
    Address page = address_from_ip(address_ip(status->outside), status->outside_web_port);
    PageLink link = status->outside_web_port != 0 ? page_link(page) : (PageLink){""};
    LOG(service->log, "port_opened", LOG_STRING("address", address_host_text(status->outside).text),
        LOG_INT("port", address_port(status->outside)),
        LOG_INT("web_port", status->outside_web_port), LOG_STRING("by", status->protocol),
        LOG_STRING("invite", invite.text), LOG_STRING("url", link.text));
}

static void on_look_due(evutil_socket_t socket, short what, void *context) {
    (void)socket, (void)what;
    PortOpener *opener = context;
    RouterStatus status = port_mapper_status(opener->mapper);
    bool is_news = status.state != opener->logged.state ||
                   !address_equal(status.outside, opener->logged.outside) ||
                   status.outside_web_port != opener->logged.outside_web_port;
    if (is_news && status.state != ROUTER_ASKING) {
        log_status(opener->service, &status);
        opener->logged = status;
    }
}

// The router forwards both ports to the game's address. If the page does not listen there, that
// would expose whatever else does.
static uint16_t web_port_to_forward(const Service *service) {
    const ServerSettings *config = &service->config;
    Address web = address_of_bind(config->web_bind, 0);
    bool is_beside_game = config->web_bind[0] == '\0' || ip_is_unspecified(address_ip(web)) ||
                          address_equal(web, address_of_bind(config->bind, 0));
    return is_beside_game ? service->web_port : 0;
}

PortOpener *port_opener_create(struct event_base *base, const Service *service) {
    PortOpener *opener = memory_allocate(1, sizeof *opener);
    opener->service = service;
    opener->mapper = port_mapper_create();
    port_mapper_want(opener->mapper, (WantedPorts){service->address, web_port_to_forward(service)});
    opener->timer = event_new(base, -1, EV_PERSIST, on_look_due, opener);
    event_add(opener->timer, &(struct timeval){.tv_usec = LOOK_INTERVAL_MICROS});
    return opener;
}

void port_opener_destroy(PortOpener *opener) {
    if (opener != NULL) {
        event_free(opener->timer);
        port_mapper_destroy(opener->mapper);
        free(opener);
    }
}
