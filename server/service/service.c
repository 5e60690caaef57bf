#include "server/service/service.h"

#include "common/base/text.h"
#include "common/base/version.h"
#include "common/os/clock.h"
#include "server/service/leaderboard.h"
#include "server/service/log_events.h"

#include <string.h>

// Closing the log may take another half second, so the program exits within two seconds.
#define STOP_TIMEOUT SECOND

void service_tick(Service *service, int most_behind) {
    Micros start = clock_now();
    service->needs_tick = false;
    server_set_today(service->server, server_settings_today(&service->config));
    server_tick(service->server, start);
    records_update(service->records, start);
    Micros end = clock_now();
    tick_times_add(&service->tick_times, end - start);
    service->tick_times.skipped += tick_schedule_advance(&service->schedule, end, most_behind);
}

bool service_is_idle(const Service *service) {
    return !service->needs_tick && service->stop_by == 0 && server_is_idle(service->server) &&
           !records_are_saving(service->records);
}

static void log_setting(const Service *service, const char *key) {
    char value[SETTING_TEXT_CAPACITY];
    Problem problem;
    if (settings_get(service->settings, key, &service->config, value, sizeof value, &problem)) {
        LOG(service->log, "setting", LOG_STRING("key", key), LOG_STRING("value", value));
    }
}

bool service_load_mazes(Service *service, const char *source, Problem *problem) {
    MazeSeries loaded;
    if (!maze_series_load(source, service->folder.text, &loaded, problem)) {
        return false;
    }
    text_copy(service->config.maze, sizeof service->config.maze, source);
    if (!maze_series_equal(&loaded, &service->mazes)) {
        LOG(service->log, "maze", LOG_STRING("source", source), LOG_INT("count", loaded.count));
        MazeSeries old = service->mazes;
        service->mazes = loaded;
        loaded = old;
        server_give_mazes(service->server, maze_series_list(&service->mazes));
        service_restart(service, service->config.level);
    }
    maze_series_destroy(&loaded);
    return true;
}

static void apply_settings(Service *service, ServerSettings config, bool logs_defaults) {
    Problem problem;
    if (strcmp(config.maze, service->config.maze) != 0 &&
        !service_load_mazes(service, config.maze, &problem)) {
        log_warning(service->log, &problem);
        memcpy(config.maze, service->config.maze, sizeof config.maze);
    }
    ServerSettings before = service->config;
    server_settings_keep_fixed(&config, &before);
    service->config = config;
    bool needs_restart = false;
    const char *key = NULL;
    for (int i = 0; (key = settings_key(service->settings, i)) != NULL; i++) {
        if (settings_differ(service->settings, key, &before, &config)) {
            if (logs_defaults || settings_given(service->settings, key)) {
                log_setting(service, key);
            }
            needs_restart |= server_setting_restarts_game(key);
        }
    }
    server_set_options(service->server, &config.options);
    if (needs_restart) {
        service_restart(service, config.level);
    }
    service->needs_tick = true;
}

// A new mode brings a dozen new defaults with it, which are not worth logging when it was asked
// for.
void service_apply_settings(Service *service, ServerSettings config) {
    apply_settings(service, config, false);
}

static void warn_of_opening(const Service *service, const ServerSettings *wanted) {
    if (service->config.options.password[0] != '\0' && wanted->options.password[0] == '\0') {
        log_warning(service->log, &(Problem){"The reload has removed the password."});
    }
    if (service->config.allow_list && !wanted->allow_list) {
        log_warning(service->log, &(Problem){"The reload has turned allow_list off."});
    }
}

static void warn_of_fixed(const Service *service, const ServerSettings *wanted) {
    const char *key = NULL;
    for (int i = 0; (key = settings_key(service->settings, i)) != NULL; i++) {
        if (server_setting_is_fixed(key) &&
            settings_differ(service->settings, key, &service->config, wanted)) {
            Problem problem;
            problem_set(&problem, "The new %s takes effect when the server next starts.", key);
            log_warning(service->log, &problem);
        }
    }
}

bool service_reload(Service *service, Problem *problem) {
    ServerSettings config = service->config;
    Problem cause;
    if (!settings_reload(service->settings, &config, &cause)) {
        LOG(service->log, "reload", LOG_BOOL("ok", false), LOG_STRING("text", cause.text));
        return problem_set(problem, "The old settings stay. %s", cause.text);
    }
    bool has_mazes = service_load_mazes(service, config.maze, &cause);
    memcpy(config.maze, service->config.maze, sizeof config.maze);
    warn_of_fixed(service, &config);
    warn_of_opening(service, &config);
    apply_settings(service, config, true);
    if (!has_mazes) {
        LOG(service->log, "reload", LOG_BOOL("ok", false), LOG_STRING("text", cause.text));
        return problem_set(problem, "The settings are reloaded, but the old maze stays. %s",
                           cause.text);
    }
    LOG(service->log, "reload", LOG_BOOL("ok", true));
    return true;
}

void service_restart(Service *service, int level) {
    Rules rules = server_settings_rules(&service->config);
    server_set_today(service->server, server_settings_today(&service->config));
    server_restart(service->server, &rules, level);
    leaderboard_follow_settings(service);
    service->needs_tick = true;
}

int service_enforce_bans(Service *service) {
    int removed = 0;
    for (int id = 1; id <= service->config.max_players; id++) {
        ServerPlayer player;
        if (!server_player(service->server, (PlayerId)id, &player) ||
            !server_player_is_client(&player) || server_player_is_host(&player)) {
            continue;
        }
        const AccessEntry *ban = access_find_ban(service->records, &player.key, player.address);
        if (ban != NULL) {
            server_remove(service->server, player.id, REASON_BANNED, ban->note);
            removed++;
        }
    }
    return removed;
}

ServerStatus service_status(const Service *service) {
    const ServerSettings *config = &service->config;
    ServerStats stats = server_stats(service->server);
    ServerStatus status = {
        .protocol = PROTOCOL_VERSION,
        .people = stats.people,
        .bots = stats.bots,
        .max_players = config->max_players,
        .level = world_level(server_world(service->server))->number,
        .has_password = config->options.password[0] != '\0',
    };
    text_copy(status.name, sizeof status.name, config->options.name);
    text_copy(status.mode, sizeof status.mode, mode_names[config->mode]);
    text_copy(status.version, sizeof status.version, version_text());
    return status;
}

void service_stop(Service *service) {
    if (service->stop_by != 0) {
        return;
    }
    service->stop_by = clock_now() + STOP_TIMEOUT;
    log_event(service->log, "stopping", NULL);
    server_shut_down(service->server);
    records_save_now(service->records);
    service->needs_tick = true;
}

bool service_has_stopped(const Service *service, Micros now) {
    if (service->stop_by == 0) {
        return false;
    }
    return now >= service->stop_by ||
           (server_is_idle(service->server) && !records_are_saving(service->records));
}
