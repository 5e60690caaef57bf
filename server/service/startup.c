// Starts and closes a service, and connects the hooks of its server and its records to it.
#include "common/os/clock.h"
#include "server/service/leaderboard.h"
#include "server/service/log_events.h"
#include "server/service/service.h"

#include <sodium.h>

#include <string.h>

#define FOLDER_ADVICE "Give --data-dir a folder that the server can write to."

// Strangers cause refusals, so they must not be able to fill the log. The metrics count them all.
static const Rate refusal_lines = {.interval = SECOND, .burst = 20};

static void on_saved(void *context, const Change *change) {
    const Service *service = context;
    log_saved_change(service->log, change);
}

static void on_tried(void *context, ChangeNumber last, const Problem *problem) {
    Service *service = context;
    if (problem != NULL && !service->cannot_save) {
        log_warning(service->log, problem);
    } else if (problem == NULL && service->cannot_save) {
        log_event(service->log, "saving_again", NULL);
    }
    service->cannot_save = problem != NULL;
    Problem outcome = {"Saved."};
    if (problem != NULL) {
        problem_set(&outcome, "%s It holds while this server runs, which will keep trying.",
                    problem->text);
    }
    held_replies_release(&service->change_replies, last, problem == NULL, outcome.text);
}

static void on_reread(void *context) {
    leaderboard_send(context);
    service_enforce_bans(context);
}

static void on_loss(void *context, const Problem *problem) {
    const Service *service = context;
    log_warning(service->log, problem);
}

static void on_copied(void *context, const Problem *problem) {
    Service *service = context;
    held_replies_release(&service->copy_replies, UINT64_MAX, problem == NULL,
                         problem != NULL ? problem->text : "Saved.");
}

static bool path_in_folder(const Service *service, const char *name, Path *out, Problem *problem) {
    return service->folder.text[0] != '\0' ? path_join(out, service->folder.text, name, problem)
                                           : problem_set(problem, "There is no data folder.");
}

bool service_open(Service *service, bool needs_folder, Problem *problem) {
    service->started = clock_now();
    Path path;
    if (!(server_settings_folder(&service->config, &service->folder, problem) &&
          folder_create(service->folder.text, problem)) &&
        needs_folder) {
        return problem_set(problem, "%s " FOLDER_ADVICE, problem->text);
    }
    if (!maze_series_load(service->config.maze, service->folder.text, &service->mazes, problem)) {
        return false;
    }
    bool has_path = path_in_folder(service, "records.db", &path, problem);
    if (has_path || !needs_folder) {
        RecordsHooks hooks = {service, on_saved, on_tried, on_reread, on_loss, on_copied};
        service->records = records_open(has_path ? path.text : NULL, hooks, problem);
    }
    return service->records != NULL;
}

bool service_load_key(Service *service, Problem *problem) {
    Path path;
    service->has_identity =
        path_in_folder(service, "server.key", &path, problem) && file_exists(path.text);
    return !service->has_identity || identity_load(path.text, &service->identity, problem);
}

bool service_keep_key(Service *service) {
    Path path;
    Problem problem;
    return server_settings_folder(&service->config, &service->folder, &problem) &&
           folder_create(service->folder.text, &problem) &&
           path_in_folder(service, "server.key", &path, &problem) &&
           identity_load(path.text, &service->identity, &problem);
}

static void create_key(Service *service) {
    Path path;
    Problem problem;
    if (!path_in_folder(service, "server.key", &path, &problem) ||
        !identity_load(path.text, &service->identity, &problem)) {
        problem_set(&problem, "%s The server's key is for this run only. " FOLDER_ADVICE,
                    problem.text);
        log_warning(service->log, &problem);
        service->identity = identity_generate();
    }
}

static bool is_banned(void *context, const PublicKey *key, Address address) {
    const Service *service = context;
    return access_find_ban(service->records, key, address) != NULL;
}

static bool is_allowed(void *context, const PublicKey *key) {
    const Service *service = context;
    return !service->config.allow_list || access_is_allowed(service->records, key);
}

static Privilege privilege_of(void *context, const PublicKey *key) {
    const Service *service = context;
    return access_of_key(service->records, key);
}

static bool is_muted(void *context, const PublicKey *key, Address address) {
    const Service *service = context;
    return access_is_muted(service->records, &(ServerPlayer){.key = *key, .address = address});
}

static void on_kick(void *context, PlayerId id, const char *reason) {
    const Service *service = context;
    log_kick(service->log, service->server, id, reason);
}

static void on_rename(void *context, PlayerId id, const char *old_name) {
    const Service *service = context;
    log_rename(service->log, service->server, id, old_name);
}

static void on_event(void *context, const Event *event, const char *text) {
    Service *service = context;
    log_game_event(service->log, service->server, event, text);
    bool was_assisted = service->results.category.is_assisted;
    result_tracker_count(&service->results, service->server, event, clock_now());
    if (event->kind == EVENT_LEVEL) {
        leaderboard_follow_level(service);
    } else if (service->results.category.is_assisted != was_assisted) {
        leaderboard_send(service);
    }
    ServerPlayer player;
    if (event->kind == EVENT_LEAVE && server_player(service->server, event->actor, &player) &&
        server_player_is_client(&player)) {
        departures_add(&service->departures, &player, clock_now());
    }
    if (service->hooks.on_event != NULL) {
        service->hooks.on_event(service->hooks.context, event);
    }
}

static void on_refusal(void *context, Address address, Reason reason) {
    Service *service = context;
    if (rate_limiter_take(&service->refusal_lines, refusal_lines, clock_now())) {
        HostText host = address_host_text(address);
        LOG(service->log, "refused", LOG_STRING("address", host.text),
            LOG_STRING("reason", reason_name(reason)));
    }
}

static void on_command(void *context, PlayerId sender, const char *line) {
    Service *service = context;
    service->hooks.on_chat_command(service, sender, line);
}

static void on_vote(void *context, Mode chosen) {
    Service *service = context;
    ServerSettings config = service->config;
    Problem problem;
    if (settings_set(service->settings, "mode", mode_names[chosen], &config, &problem)) {
        service->mode_is_voted = true;
        service_apply_settings(service, config);
    }
}

void service_start(Service *service, Transport *const transports[MAX_TRANSPORTS]) {
    if (!service->has_identity) {
        create_key(service);
    }
    ServerDef def = {
        .world = server_settings_world(&service->config),
        .options = service->config.options,
        .hooks = {.context = service,
                  .is_banned = is_banned,
                  .is_allowed = is_allowed,
                  .privilege_of = privilege_of,
                  .is_muted = is_muted,
                  .on_event = on_event,
                  .on_refusal = on_refusal,
                  .on_kick = on_kick,
                  .on_rename = on_rename,
                  .on_command = on_command,
                  .on_vote = on_vote},
        .identity = service->identity,
    };
    def.world.mazes = maze_series_list(&service->mazes);
    memcpy(def.transports, transports, sizeof def.transports);
    service->results = result_tracker_create(service->records, service->config.max_players);
    service->kick_votes = kick_votes_create(service->config.max_players);
    service->server = server_create(&def);
    leaderboard_follow_settings(service);
    service->schedule = (TickSchedule){.rate = service->config.tick_rate, .start = clock_now()};
    service->needs_tick = true;
}

static void abandon_unsaved(Service *service) {
    held_replies_release(&service->copy_replies, UINT64_MAX, false,
                         "The server stopped, so that may or may not have been done.");
    int unsaved = service->records != NULL ? records_unsaved(service->records) : 0;
    if (unsaved > 0) {
        Problem problem;
        problem_set(&problem, "Stopping with unsaved changes to the records: %d.", unsaved);
        log_warning(service->log, &problem);
        held_replies_release(&service->change_replies, UINT64_MAX, false,
                             "The server stopped before that was saved.");
    }
}

void service_close(Service *service) {
    abandon_unsaved(service);
    if (service->server != NULL) {
        server_destroy(service->server);
    }
    maze_series_destroy(&service->mazes);
    result_tracker_destroy(&service->results);
    kick_votes_destroy(&service->kick_votes);
    records_close(service->records);
    sodium_memzero(&service->identity, sizeof service->identity);
}
