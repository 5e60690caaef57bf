#include "server/net/broadcast.h"

#include "common/base/text.h"
#include "server/net/server_internal.h"

static const Rate event_rate = {.interval = SECOND, .burst = 32};

static void encode_news(Event event, const char *text, EncodedMessage *out) {
    ServerMessage message = {.kind = SERVER_EVENT, .event.event = event};
    text_make_plain(message.event.text, CHAT_CAPACITY, text);
    server_message_encode(message, out);
}

void broadcast_tell_one(Connection *connection, const char *text) {
    EncodedMessage wire;
    encode_news((Event){.kind = EVENT_CHAT}, text, &wire);
    link_send_reliable(&connection->link, &wire);
}

static void deliver(const Server *server, int id, const Event *event, const EncodedMessage *wire) {
    Connection *connection = server_connection(server, id);
    if (connection != NULL) {
        roster_send_profile(&server->roster, connection, event->actor);
        roster_send_profile(&server->roster, connection, event->other);
        link_send_reliable(&connection->link, wire);
    }
}

static void deliver_to_witnesses(const Server *server, const Event *event,
                                 const EncodedMessage *wire) {
    enum { MAX_WITNESSES = 24 };
    PlayerId witnesses[MAX_WITNESSES];
    int count = event_is_local(event->kind)
                    ? world_witnesses(server->world, event, witnesses, MAX_WITNESSES)
                    : 0;
    for (int i = 0; i < count; i++) {
        deliver(server, witnesses[i], event, wire);
    }
}

static bool is_for_everyone(Server *server, EventKind kind) {
    switch (kind) {
    case EVENT_JOIN:
    case EVENT_LEAVE:
    case EVENT_CAUGHT:
    case EVENT_THAW:
    case EVENT_RESPAWN:
    case EVENT_LIFE_LOST:
    case EVENT_STUN:
        return rate_limiter_take(&server->event_limit, event_rate, server->now);
    default:
        return !event_is_local(kind);
    }
}

static void call_hook(const Server *server, const Event *event, const char *text) {
    if (server->hooks.on_event != NULL) {
        server->hooks.on_event(server->hooks.context, event, text);
    }
}

void broadcast_event(Server *server, Event event, const char *text) {
    call_hook(server, &event, text);
    evening_count_event(server, &event);
    if (event.kind == EVENT_TOKEN) {
        return; // Nearby players see the token vanish from their snapshots.
    }
    EncodedMessage wire;
    encode_news(event, text, &wire);
    if (is_for_everyone(server, event.kind)) {
        for (int id = 1; id <= server->roster.capacity; id++) {
            deliver(server, id, &event, &wire);
        }
    } else {
        deliver(server, event.actor, &event, &wire);
        if (event.other != event.actor) {
            deliver(server, event.other, &event, &wire);
        }
        deliver_to_witnesses(server, &event, &wire);
    }
}

void broadcast_world_events(Server *server) {
    int count = 0;
    const Event *events = world_take_events(server->world, &count);
    for (int i = 0; i < count; i++) {
        broadcast_event(server, events[i], "");
    }
}

// A runner's mark would tell a hunter where the runner is.
static bool would_betray(const World *world, const Event *event, PlayerId listener) {
    return event->kind == EVENT_MARK && world_player(world, event->actor).side == SIDE_RUNNER &&
           world_player(world, listener).side != SIDE_RUNNER;
}

void broadcast_talk(Server *server, Event event, const char *text) {
    call_hook(server, &event, text);
    EncodedMessage wire;
    encode_news(event, text, &wire);
    const PublicKey *speaker = &server->roster.entries[event.actor].identity.key;
    for (int id = 1; id <= server->roster.capacity; id++) {
        const Connection *listener = server_connection(server, id);
        if (listener != NULL && !ignore_list_has(&listener->ignored, speaker) &&
            !would_betray(server->world, &event, listener->player)) {
            deliver(server, id, &event, &wire);
        }
    }
}
