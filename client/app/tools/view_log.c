#include "client/app/tools/view_log.h"

#include "client/app/client_settings.h"

static void log_view_event(Log *log, const ViewEvent *event) {
    const char *actor = event->actor_profile.name;
    if (event->kind == EVENT_CHAT) {
        LOG(log, "chat", LOG_STRING("name", actor), LOG_STRING("text", event->text));
    } else if (event->kind == EVENT_HIT) {
        LOG(log, "hit", LOG_STRING("thrower", actor),
            LOG_STRING("victim", event->other_profile.name));
    } else if (event->kind == EVENT_EMOTE) {
        LOG(log, "emote", LOG_STRING("name", actor),
            LOG_STRING("emote", emote_names[event->actor_profile.emote]));
    }
}

void view_log_update(ViewLog *view_log, Log *log, const View *view) {
    if (view == NULL) {
        return;
    }
    int players = 0;
    for (int i = 0; i < view->entity_count; i++) {
        players += view->entities[i].kind == ENTITY_PLAYER;
    }
    if (players != view_log->players_nearby) {
        view_log->players_nearby = players;
        LOG(log, "nearby", LOG_INT("players", players));
    }
    for (int i = 0; i < view->event_count; i++) {
        log_view_event(log, &view->events[i]);
    }
}
