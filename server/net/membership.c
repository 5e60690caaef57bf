#include "server/net/membership.h"

#include "common/base/memory.h"
#include "common/base/text.h"
#include "server/net/server_internal.h"

static void send_welcome(const Server *server, Connection *connection) {
    ServerMessage message = {
        .kind = SERVER_WELCOME,
        .welcome = {.id = connection->player, .tick = world_now(server->world)}};
    text_copy(message.welcome.server_name, NAME_CAPACITY, server->options.name);
    connection_send(connection, message);
    roster_send_profile(&server->roster, connection, connection->player);
    connection_send(connection, (ServerMessage){.kind = SERVER_LEADERBOARD,
                                                .leaderboard = server->leaderboard});
    if (server->options.welcome[0] != '\0') {
        broadcast_tell_one(connection, server->options.welcome);
    }
}

void membership_admit(Server *server, Connection *connection, const PublicKey *key,
                      const Profile *wanted) {
    Roster *roster = &server->roster;
    Connection *earlier = server_connection(server, roster_find_key(roster, key));
    if (earlier != NULL) {
        membership_disconnect(server, earlier, REASON_REPLACED, "");
    }
    if (roster->clients + roster->bots == roster->capacity) {
        membership_remove_bot(server);
    }
    bool may_rename = !chat_mutes(server, key, connection->address);
    connection->player =
        roster_add_client(roster, server->world, connection, key, wanted, may_rename, server->now);
    connection->stage = CONNECTION_JOINED;
    connection->sent.profile_revisions = memory_allocate(roster->capacity + 1, sizeof(uint16_t));
    connection->active_at = server->now;
    connection_heard(connection, server->now);
    membership_update_pause(server);
    send_welcome(server, connection);
    broadcast_event(server, (Event){.kind = EVENT_JOIN, .actor = connection->player}, "");
}

void membership_remove(Server *server, PlayerId id, Reason reason) {
    // The world's events name players by id, which the next to join may be given.
    broadcast_world_events(server);
    broadcast_event(server, (Event){.kind = EVENT_LEAVE, .actor = id, .value = (int32_t)reason},
                    "");
    roster_remove(&server->roster, server->world, id, server->now);
    standings_drop(&server->standings, id);
    membership_update_pause(server);
}

void membership_remove_bot(Server *server) {
    int id = server->roster.capacity;
    while (server->roster.entries[id].pilot == NULL) {
        id--;
    }
    membership_remove(server, (PlayerId)id,
                      server->shutting_down ? REASON_SHUTTING_DOWN : REASON_LEFT);
}

void membership_disconnect(Server *server, Connection *connection, Reason reason,
                           const char *detail) {
    if (reason == REASON_KICKED && server->hooks.on_kick != NULL) {
        server->hooks.on_kick(server->hooks.context, connection->player, detail);
    }
    membership_remove(server, connection->player, reason);
    connection_send_goodbye(connection, reason, detail);
    connection_close(connection, reason, server->now);
}

void membership_update_pause(Server *server) {
    bool is_alone = server->roster.clients == 1;
    server->paused = false;
    for (int id = 1; id <= server->roster.capacity; id++) {
        Connection *connection = server_connection(server, id);
        // A paused game sends no snapshots, and a client cannot finish joining without one.
        bool paused =
            connection != NULL && connection->wants_pause && connection->has_confirmed && is_alone;
        server->paused |= paused;
        if (connection != NULL && connection->sent.paused != paused) {
            connection->sent.paused = paused;
            connection_send(connection, (ServerMessage){.kind = SERVER_PAUSE, .paused = paused});
            if (!paused && connection->wants_pause &&
                world_step_aside(server->world, (PlayerId)id)) {
                connection->has_stepped_aside = true;
                broadcast_tell_one(connection, "Someone has joined, so the game goes on. You are "
                                               "safe on the shore until you resume.");
            }
        }
    }
}

void membership_end_pause(Server *server) {
    for (int id = 1; server->paused && id <= server->roster.capacity; id++) {
        if (server_connection(server, id) != NULL) {
            server_connection(server, id)->wants_pause = false;
        }
    }
    membership_update_pause(server);
}
