#include "server/app/embedded.h"

#include "common/base/memory.h"
#include "common/os/clock.h"
#include "server/app/event_loop.h"
#include "server/commands/command.h"

#include <stdio.h>
#include <stdlib.h>

// The game keeps its speed down to this frame rate, when it is the frames that run the ticks.
enum { SLOWEST_FRAME_RATE = 4 };

struct EmbeddedServer {
    Service service;
    EventLoop *loop;
};

static bool give_text(Service *service, const char *key, const char *text, Problem *problem) {
    return settings_give_flag(service->settings, key, text, &service->config, problem);
}

static bool give_number(Service *service, const char *key, int number, Problem *problem) {
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    return give_text(service, key, text, problem);
}

static bool give_settings(Service *service, const EmbeddedServerDef *def, Problem *problem) {
    return give_text(service, "name", def->name, problem) &&
           give_text(service, "mode", mode_names[def->mode], problem) &&
           give_text(service, "maze", def->maze.text, problem) &&
           give_number(service, "bots", def->players, problem) &&
           give_text(service, "bot_skill", skill_names[def->bot_skill], problem) &&
           give_number(service, "seed", def->seed, problem) &&
           (!def->is_daily || give_text(service, "daily", "true", problem)) &&
           (!def->is_hosted || (give_text(service, "bind", def->bind.text, problem) &&
                                give_number(service, "port", def->port, problem) &&
                                give_text(service, "password", def->password, problem)));
}

EmbeddedServer *embedded_server_open(const EmbeddedServerDef *def, Transport *memory,
                                     Problem *problem) {
    EmbeddedServer *server = memory_allocate(1, sizeof *server);
    Service *service = &server->service;
    service->settings = settings_create(&server_settings_def, &service->config);
    service->offers_page = true;
    service->hooks.on_chat_command = command_run_from_chat;
    if (give_settings(service, def, problem) && service_open(service, false, problem) &&
        service_load_key(service, problem)) {
        server->loop = event_loop_open(service, def->is_hosted, problem);
    }
    if (server->loop == NULL) {
        embedded_server_close(server);
        return NULL;
    }
    event_loop_start(server->loop, memory);
    return server;
}

void embedded_server_close(EmbeddedServer *server) {
    service_close(&server->service);
    event_loop_close(server->loop);
    settings_destroy(server->service.settings);
    free(server);
}

bool embedded_server_key(PublicKey *out) {
    Service service = {0};
    service.settings = settings_create(&server_settings_def, &service.config);
    bool is_kept = service_keep_key(&service);
    *out = service.identity.public_key;
    settings_destroy(service.settings);
    return is_kept;
}

uint16_t embedded_server_port(const EmbeddedServer *server) {
    return server->service.port;
}

uint16_t embedded_server_web_port(const EmbeddedServer *server) {
    return server->service.web_port;
}

bool embedded_server_step(EmbeddedServer *server) {
    event_loop_step(server->loop);
    return !service_has_stopped(&server->service, clock_now());
}

void embedded_server_catch_up(EmbeddedServer *server) {
    Service *service = &server->service;
    for (Micros now = clock_now(); tick_schedule_due(&service->schedule) <= now;) {
        service_tick(service, service->schedule.rate / SLOWEST_FRAME_RATE);
    }
}

void embedded_server_stop(EmbeddedServer *server) {
    service_stop(&server->service);
}
