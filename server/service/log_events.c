#include "server/service/log_events.h"

static void log_level(Log *log, const World *world) {
    const Level *level = world_level(world);
    LOG(log, "level", LOG_INT("level", level->number), LOG_INT("width", level->maze.width),
        LOG_INT("height", level->maze.height), LOG_INT("tokens", level->token_total),
        LOG_INT("snowmen", world_snowman_count(world)),
        LOG_STRING("mode", mode_names[level->rules.mode]));
}

static void log_join(Log *log, const ServerPlayer *player) {
    HostText address = address_host_text(player->address);
    KeyText key = server_player_is_client(player) ? key_to_text(&player->key) : (KeyText){0};
    LOG(log, "join", LOG_INT("id", player->id), LOG_STRING("name", player->profile.name),
        LOG_BOOL("bot", player->profile.is_bot), LOG_STRING("address", address.text),
        LOG_STRING("key", key.text), LOG_STRING("transport", player->transport));
}

static void log_player_event(Log *log, const ServerPlayer *actor, const Event *event,
                             const char *text) {
    LogField id = LOG_INT("id", actor->id);
    LogField name = LOG_STRING("name", actor->profile.name);
    switch (event->kind) {
    case EVENT_JOIN:
        log_join(log, actor);
        break;
    case EVENT_LEAVE:
        LOG(log, "leave", id, name, LOG_STRING("reason", reason_name((Reason)event->value)),
            LOG_INT("score", actor->summary.score), LOG_INT("tokens", actor->summary.tokens_taken));
        break;
    case EVENT_CHAT:
        LOG(log, "chat", id, name, LOG_STRING("text", text));
        break;
    case EVENT_CAUGHT:
        LOG(log, "caught", id, name);
        break;
    case EVENT_LIFE_LOST:
        LOG(log, "life_lost", id, name, LOG_INT("lives", event->value));
        break;
    case EVENT_MATCH_OVER:
        LOG(log, "match_over", id, name);
        break;
    default: // The other events are too frequent to log.
        break;
    }
}

void log_game_event(Log *log, const Server *server, const Event *event, const char *text) {
    const World *world = server_world(server);
    if (event->kind == EVENT_LEVEL) {
        log_level(log, world);
    } else if (event->kind == EVENT_CLEARED) {
        LOG(log, "cleared", LOG_INT("level", world_level(world)->number),
            LOG_INT("time_ms", event->value));
    } else if (event->kind == EVENT_ROUND_OVER) {
        LOG(log, "round_over", LOG_STRING("mode", mode_names[world_level(world)->rules.mode]),
            LOG_INT("round", event->value));
    } else if (event->kind == EVENT_WAY_OUT_OPEN) {
        LOG(log, "way_out_open", LOG_INT("level", world_level(world)->number));
    } else if (event->kind == EVENT_LOST) {
        LOG(log, "lost", LOG_INT("level", event->value));
    } else {
        ServerPlayer actor;
        if (event->actor == NOBODY || !server_player(server, event->actor, &actor)) {
            actor = (ServerPlayer){.id = event->actor};
        }
        log_player_event(log, &actor, event, text);
    }
}

void log_kick(Log *log, const Server *server, PlayerId id, const char *reason) {
    ServerPlayer player;
    if (server_player(server, id, &player)) {
        LOG(log, "kick", LOG_INT("id", id), LOG_STRING("name", player.profile.name),
            LOG_STRING("reason", reason));
    }
}

void log_rename(Log *log, const Server *server, PlayerId id, const char *old_name) {
    ServerPlayer player;
    if (server_player(server, id, &player)) {
        LOG(log, "rename", LOG_INT("id", id), LOG_STRING("name", player.profile.name),
            LOG_STRING("was", old_name));
    }
}

void log_saved_change(Log *log, const Change *change) {
    const AccessEntry *entry = &change->entry;
    const PlayerResult *result = &change->result;
    if (change->kind == CHANGE_ADD_ENTRY) {
        LOG(log, access_list_words[change->list].added, LOG_STRING("target", entry->target),
            LOG_STRING("name", entry->name), LOG_STRING("note", entry->note),
            LOG_INT("expires", entry->expires));
    } else if (change->kind == CHANGE_REMOVE_ENTRY) {
        LOG(log, access_list_words[change->list].removed, LOG_STRING("target", entry->target),
            LOG_STRING("name", entry->name));
    } else if (change->kind == CHANGE_FORGET) {
        LOG(log, "forget", LOG_STRING("key", entry->target));
    } else if (result->is_best) {
        KeyText key = key_to_text(&result->key);
        LOG(log, "record", LOG_STRING("name", result->name),
            LOG_STRING("mode", mode_names[result->category.mode]),
            LOG_STRING("variant", result->category.variant), LOG_INT("level", result->level),
            LOG_INT("time_ms", result->time_ms), LOG_STRING("key", key.text),
            LOG_BOOL("assisted", result->category.is_assisted),
            LOG_STRING("maze", result->category.maze.text));
    }
}

void log_warning(Log *log, const Problem *problem) {
    LOG(log, "warning", LOG_STRING("text", problem->text));
}
