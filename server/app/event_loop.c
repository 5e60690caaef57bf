#include "server/app/event_loop.h"

#include "common/base/memory.h"
#include "common/net/udp/udp_transport.h"
#include "common/os/clock.h"
#include "common/os/sockets.h"
#include "server/app/command_socket.h"
#include "server/monitor/status_query.h"
#include "server/service/log_events.h"
#include "server/web/web_server.h"

#include <event2/event.h>
#include <sodium.h>

#include <stdlib.h>

static const Rate busy_lines = {.interval = 10 * SECOND, .burst = 1};

struct EventLoop {
    Service *service;
    struct event_base *base;
    struct event *tick_timer, *records_timer;
    struct event *datagram; // It is pending instead of `tick_timer` while the server is idle.
    Transport *udp;         // NULL if it does not listen.
    WebServer *web;         // NULL if it serves no page.
    bool may_idle;          // The memory transport has no socket that could wake the loop.
    QueryResponder responder;
    RateLimiter busy_lines;
    CommandSocket *commands;
    Problem commands_problem;
};

static void schedule_tick(EventLoop *loop) {
    // Without this, libevent would count from when it last woke, which was before the tick.
    event_base_update_cache_time(loop->base);
    Micros wait = tick_schedule_due(&loop->service->schedule) - clock_now();
    wait = wait > 0 ? wait : 0;
    event_add(loop->tick_timer, &(struct timeval){(long)(wait / SECOND), (long)(wait % SECOND)});
}

// Idleness is judged when the next tick is due, and not straight after the last. However many stray
// datagrams come, they therefore cost no more than the usual ticks.
static void on_tick_due(evutil_socket_t socket, short what, void *context) {
    (void)socket, (void)what;
    EventLoop *loop = context;
    if (loop->may_idle && service_is_idle(loop->service) && !udp_is_busy(loop->udp) &&
        (loop->web == NULL || !web_server_is_busy(loop->web))) {
        event_add(loop->datagram, NULL);
    } else {
        service_tick(loop->service, USUAL_MOST_TICKS_BEHIND);
        schedule_tick(loop);
    }
}

static void resume_ticks(evutil_socket_t socket, short what, void *context) {
    (void)socket, (void)what;
    EventLoop *loop = context;
    Service *service = loop->service;
    event_del(loop->datagram);
    service->needs_tick = true;
    service->schedule = (TickSchedule){.rate = service->schedule.rate, .start = clock_now()};
    schedule_tick(loop);
}

static void on_records_due(evutil_socket_t socket, short what, void *records) {
    (void)socket, (void)what;
    records_update(records, clock_now());
}

// libevent's return values tell us all that it warns of, and its writing could block the game.
static void ignore_message(int severity, const char *message) {
    (void)severity, (void)message;
}

static bool open_base(EventLoop *loop, Problem *problem) {
    event_set_log_callback(ignore_message);
    struct event_config *options = event_config_new();
    event_config_set_flag(options, EVENT_BASE_FLAG_PRECISE_TIMER);
    loop->base = event_base_new_with_config(options);
    event_config_free(options);
    if (loop->base == NULL) {
        return problem_set(problem, "Cannot start the event loop: the system is out of files.");
    }
    loop->tick_timer = evtimer_new(loop->base, on_tick_due, loop);
    loop->records_timer =
        event_new(loop->base, -1, EV_PERSIST, on_records_due, loop->service->records);
    event_add(loop->records_timer, &(struct timeval){.tv_sec = 1});
    return true;
}

static bool screen_request(void *context, Address from, int connections, uint32_t *code) {
    const EventLoop *loop = context;
    // An origin's players, its handshakes and its refused connections each get a share of the
    // slots.
    int pending = connections - 2 * loop->service->config.options.max_per_address;
    Reason reason = REASON_TIMED_OUT;
    bool admits = server_screen_address(loop->service->server, from, pending, &reason);
    *code = reason;
    return admits;
}

static void log_dropped_request(void *context, Address from) {
    EventLoop *loop = context;
    Service *service = loop->service;
    if (rate_limiter_take(&loop->busy_lines, busy_lines, clock_now())) {
        ServerStats stats = server_stats(service->server);
        LOG(service->log, "busy", LOG_STRING("address", address_host_text(from).text),
            LOG_INT("pending", stats.pending),
            LOG_INT("dropped", (int64_t)stats.traffic.requests_dropped),
            LOG_STRING("text", "Requests to connect are coming that nobody follows up."));
    }
}

static bool open_port(EventLoop *loop, Problem *problem) {
    const ServerSettings *config = &loop->service->config;
    UdpListenDef def = {.bind = address_of_bind(config->bind, (uint16_t)config->port),
                        .max_players = config->max_players,
                        .on_query = query_responder_answer,
                        .context = &loop->responder,
                        .screen = {loop, screen_request, log_dropped_request}};
    randombytes_buf(&loop->responder.salt, sizeof loop->responder.salt);
    loop->udp = udp_listen(&def, problem);
    if (loop->udp == NULL) {
        return false;
    }
    loop->service->address = udp_listening_address(loop->udp);
    loop->service->port = udp_port(loop->udp);
    loop->datagram = event_new(loop->base, udp_socket(loop->udp), EV_READ, resume_ticks, loop);
    return true;
}

// A page that is only offered takes the UDP port's number if that is free, so that the host has one
// number to remember. The game goes on without it if need be.
static bool open_web(EventLoop *loop, Problem *problem) {
    Service *service = loop->service;
    if (service->offers_page) {
        WebServerDef def = {service, service->port, .needs_page = true};
        loop->web = web_server_open(loop->base, &def, problem);
        def.port = 0;
        loop->web = loop->web != NULL ? loop->web : web_server_open(loop->base, &def, problem);
    } else if (service->config.web_port != 0) {
        WebServerDef def = {service, .port = (uint16_t)service->config.web_port};
        loop->web = web_server_open(loop->base, &def, problem);
        return loop->web != NULL;
    }
    return true;
}

EventLoop *event_loop_open(Service *service, bool listens, Problem *problem) {
    EventLoop *loop = memory_allocate(1, sizeof *loop);
    loop->service = service;
    loop->responder.service = service;
    if (!open_base(loop, problem) ||
        (listens && !(open_port(loop, problem) && open_web(loop, problem)))) {
        event_loop_close(loop);
        return NULL;
    }
    loop->commands = command_socket_open(loop->base, service, &loop->commands_problem);
    return loop;
}

void event_loop_start(EventLoop *loop, Transport *memory) {
    loop->may_idle = memory == NULL;
    Transport *websockets = loop->web != NULL ? web_server_transport(loop->web) : NULL;
    service_start(loop->service, (Transport *[MAX_TRANSPORTS]){loop->udp, memory, websockets});
    schedule_tick(loop);
    if (loop->web != NULL) {
        web_server_log(loop->web);
    }
    if (loop->commands == NULL) {
        log_warning(loop->service->log, &loop->commands_problem);
    }
}

void event_loop_step(EventLoop *loop) {
    if (loop->may_idle && loop->service->needs_tick &&
        event_pending(loop->datagram, EV_READ, NULL)) {
        resume_ticks(NO_SOCKET, 0, loop);
    }
    event_base_loop(loop->base, EVLOOP_ONCE);
}

struct event_base *event_loop_base(const EventLoop *loop) {
    return loop->base;
}

void event_loop_close(EventLoop *loop) {
    if (loop == NULL) {
        return;
    }
    command_socket_close(loop->commands);
    web_server_close(loop->web);
    if (loop->udp != NULL) {
        event_free(loop->datagram);
        loop->udp->destroy(loop->udp);
    }
    if (loop->base != NULL) {
        event_free(loop->tick_timer);
        event_free(loop->records_timer);
        event_base_free(loop->base);
    }
    free(loop);
}
