#include "server/net/send.h"

#include "common/base/integer.h"
#include "common/base/memory.h"
#include "common/protocol/packed_maze.h"
#include "server/net/chat.h"
#include "server/net/membership.h"
#include "server/net/server_internal.h"

#include <stdlib.h>
#include <string.h>

enum {
    // This is shared by all clients, so that a new level for a crowd does not stall a tick.
    LEVEL_MESSAGES_PER_SECOND = 8400,
    MAX_QUEUED_BYTES = 96 << 10,
    // In a crowd the leaders change all the time, and each new leader's name must be sent too. The
    // standings are then sent less often.
    CROWD = 4 * STANDINGS_ROWS,
    STANDINGS_SECONDS_IN_A_CROWD = 3,
    LARGE_CROWD = 512,
    STANDINGS_SECONDS_IN_A_LARGE_CROWD = 6,
    // With up to this many clients, the world is still in the cache after their inputs have been
    // played.
    MOST_CLIENTS_IN_CACHE = 128,
};

static const Rate profile_rate = {.interval = 2 * SECOND, .burst = 3};

static void add_message(EncodedLevel *encoded, ServerMessage message) {
    encoded->messages =
        memory_resize(encoded->messages, encoded->count + 1, sizeof(EncodedMessage));
    server_message_encode(message, &encoded->messages[encoded->count++]);
}

static void add_packed_maze(EncodedLevel *encoded, const Level *level) {
    size_t length = 0;
    uint8_t *bytes = maze_pack(&level->maze, level->has_ground, &length);
    for (size_t start = 0; start <= length; start += MAZE_PIECE_BYTES) {
        ServerMessage message = {.kind = SERVER_PACKED_MAZE,
                                 .maze.length = int_min((int)(length - start), MAZE_PIECE_BYTES)};
        memcpy(message.maze.bytes, bytes + start, message.maze.length);
        add_message(encoded, message);
    }
    free(bytes);
}

// Returns false, and does nothing, if that level has been encoded already.
static bool encode_level(EncodedLevel *encoded, const Level *level) {
    if (encoded->count > 0 && encoded->serial == level->serial) {
        return false;
    }
    const Maze *maze = &level->maze;
    encoded->serial = level->serial;
    encoded->count = 0;
    add_message(encoded, (ServerMessage){.kind = SERVER_LEVEL, .level = *level});
    for (int i = 0; i < maze_piece_count(maze); i++) {
        add_message(encoded, (ServerMessage){.kind = SERVER_MAZE, .maze = maze_piece_cut(maze, i)});
    }
    encoded->plain_count = encoded->count;
    add_message(encoded, (ServerMessage){.kind = SERVER_LEVEL, .level = *level});
    add_packed_maze(encoded, level);
    return true;
}

// Sends the parts of the level that the client lacks, until `allowance` runs out. Returns true once
// the client has been sent all of them.
static bool send_level(const EncodedLevel *encoded, Connection *connection, int *allowance) {
    SentState *sent = &connection->sent;
    bool is_packed = connection->link.version >= 2;
    int end = is_packed ? encoded->count : encoded->plain_count;
    if (sent->level_serial != encoded->serial) {
        sent->level_serial = encoded->serial;
        sent->level_messages = 0;
    }
    int next = (is_packed ? encoded->plain_count : 0) + sent->level_messages;
    if (next == end) {
        return true;
    }
    // A large maze with irregular ground can be more than may be queued at once.
    int room = MAX_QUEUED_BYTES / 2 - (int)link_state(&connection->link).queued_bytes;
    for (; *allowance > 0 && room > 0 && next < end; --*allowance) {
        link_send_reliable(&connection->link, &encoded->messages[next++]);
        sent->level_messages++;
        room -= MAZE_PIECE_BYTES;
    }
    return next == end;
}

// Looking up a profile is likely to miss the cache, so it is done only for the entities that are
// not in `base`. With no base it is done for all of them, which is how a changed name reaches the
// client.
static void send_new_profiles(const Server *server, Connection *connection, const Snapshot *base,
                              const Snapshot *snapshot) {
    int old_count = base != NULL ? base->entity_count : 0;
    for (int i = 0, old = 0; i < snapshot->entity_count; i++) {
        EntityId id = snapshot->entities[i].id;
        if (id > MAX_PLAYERS) {
            return; // The players come first.
        }
        while (old < old_count && base->entities[old].id < id) {
            old++;
        }
        if (old == old_count || base->entities[old].id != id) {
            roster_send_profile(&server->roster, connection, id);
        }
    }
}

static void encode_update(Server *server, Connection *connection, bool checks_names,
                          EncodedMessage *wire) {
    Update update;
    Update base;
    const Snapshot *snapshot = &update.snapshot;
    update.ack = input_queue_ack(&connection->inputs);
    world_observe(server->world, connection->player, &update.snapshot);
    bool has_base = connection->has_confirmed &&
                    baselines_find(&connection->baselines, connection->confirmed, &base);
    update_encode(&update, has_base ? &base : NULL, connection->link.version, wire);
    baselines_store(&connection->baselines, &update);
    send_new_profiles(server, connection, has_base && !checks_names ? &base.snapshot : NULL,
                      snapshot);
}

// A change of name or colour waits while the client is asking for changes too often. It also waits
// while the player is muted, since a name can carry a message.
static void apply_wanted_profile(Server *server, Connection *connection) {
    if (!connection->wants_profile ||
        !rate_limiter_take(&connection->limits.profiles, profile_rate, server->now) ||
        chat_is_muted(server, connection)) {
        return;
    }
    PlayerId id = connection->player;
    const Profile *profile = &server->roster.entries[id].identity.profile;
    Profile before = *profile;
    connection->wants_profile = false;
    roster_set_profile(&server->roster, id, &connection->wanted_profile);
    roster_send_profile(&server->roster, connection, id);
    if (server->hooks.on_rename != NULL && strcmp(before.name, profile->name) != 0) {
        server->hooks.on_rename(server->hooks.context, id, before.name);
    }
}

// This follows the snapshot at once, so that they share a datagram. The transport's queue is looked
// at only when reliable messages are added, which the standings are every few seconds.
static void flush_reliable(Server *server, Connection *connection) {
    if (connection->link.gathered_length == 0) {
        return;
    }
    link_flush(&connection->link);
    if (link_state(&connection->link).queued_bytes > MAX_QUEUED_BYTES) {
        membership_disconnect(server, connection, REASON_TOO_SLOW, "");
    }
}

static void send_to_client(Server *server, Connection *connection, bool with_standings,
                           int *level_allowance) {
    EncodedMessage fast;
    apply_wanted_profile(server, connection);
    if (send_level(&server->encoded_level, connection, level_allowance) && !server->paused) {
        encode_update(server, connection, with_standings, &fast);
    } else {
        server_message_encode((ServerMessage){.kind = SERVER_HEARTBEAT}, &fast);
    }
    if (with_standings) {
        standings_send(&server->standings, &server->roster, connection);
    }
    evening_send(server, connection);
    link_send_fast(&connection->link, &fast);
    flush_reliable(server, connection);
}

static int seconds_per_standings(int player_count) {
    if (player_count > LARGE_CROWD) {
        return STANDINGS_SECONDS_IN_A_LARGE_CROWD;
    }
    return player_count > CROWD ? STANDINGS_SECONDS_IN_A_CROWD : 1;
}

// A baseline is found through its connection, so that is fetched one turn earlier.
static void prefetch_next_turns(const Server *server, int id, int ids_per_turn) {
    connection_prefetch(server_connection(server, id + 2 * ids_per_turn));
    const Connection *next = server_connection(server, id + ids_per_turn);
    if (next != NULL) {
        baselines_prefetch(&next->baselines);
        world_prefetch_player(server->world, next->player);
    }
}

// Each client gains `rate` points a tick, and has a turn whenever it has gained `tick_rate` more.
// That gives any rate exactly. Each id starts a tick ahead of the last, which spreads the turns.
void send_due_updates(Server *server) {
    if (encode_level(&server->encoded_level, world_level(server->world))) {
        standings_refresh(&server->standings, &server->roster, server->world);
    }
    int tick_rate = server_tick_rate(server);
    int rate = int_min(server->options.snapshot_rate, tick_rate);
    bool is_crowd = server->standings.top.player_count > CROWD;
    int turns_per_standings = seconds_per_standings(server->standings.top.player_count) * rate;
    int level_allowance = LEVEL_MESSAGES_PER_SECOND / tick_rate;
    uint64_t turn = server->tick_calls * rate / tick_rate;
    int points = (int)(server->tick_calls * rate % tick_rate);
    if (server->roster.clients > MOST_CLIENTS_IN_CACHE) {
        world_preload(server->world);
    }
    for (int id = 1; id <= server->roster.capacity; id++, points += rate) {
        if (points >= tick_rate) {
            points -= tick_rate;
            turn++;
        }
        Connection *connection = points < rate ? server_connection(server, id) : NULL;
        if (connection != NULL) {
            prefetch_next_turns(server, id, tick_rate / rate);
            // A new match should not open with the last one's scores.
            bool lacks_level = connection->sent.level_serial != server->encoded_level.serial;
            bool with_standings = turn % turns_per_standings == 0 || (lacks_level && !is_crowd);
            send_to_client(server, connection, with_standings, &level_allowance);
        }
    }
}
