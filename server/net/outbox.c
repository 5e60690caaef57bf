#include "server/net/outbox.h"

#include "common/base/integer.h"
#include "server/net/inbox.h"
#include "server/net/membership.h"
#include "server/net/state.h"

enum {
    // For all clients together, so that a new level for a crowd does not stall a tick.
    MAZE_PIECES_PER_SECOND = 7200,
    MAX_QUEUED_BYTES = 96 << 10,
};

// True once the client has been sent all of the current level.
static bool send_level(const Level *level, Connection *connection, int *pieces_left) {
    Told *told = &connection->told;
    if (!told->has_level || told->level_serial != level->serial) {
        told->has_level = true;
        told->level_serial = level->serial;
        told->maze_pieces = 0;
        connection_send(connection, (ServerMessage){.kind = SERVER_LEVEL, .level = *level});
    }
    int piece_count = maze_piece_count(&level->maze);
    for (; told->maze_pieces<piece_count && * pieces_left> 0; --*pieces_left) {
        connection_send(connection,
                        (ServerMessage){.kind = SERVER_MAZE,
                                        .maze = maze_piece_cut(&level->maze, told->maze_pieces++)});
    }
    return told->maze_pieces == piece_count;
}

static void send_update(Server *server, Connection *connection) {
    Update update;
    Update base;
    Wire wire;
    const Snapshot *snapshot = &update.snapshot;
    update.receipt = input_queue_receipt(&connection->inputs);
    world_observe(server->world, connection->player, &update.snapshot);
    bool has_base = connection->has_confirmed &&
                    baselines_find(&connection->baselines, connection->confirmed, &base);
    update_encode(&update, has_base ? &base : NULL, &wire);
    baselines_store(&connection->baselines, &update);
    link_send_fast(&connection->link, &wire);

    feed_introduce(&server->roster, connection, snapshot->self.followed);
    for (int i = 0; i < snapshot->entity_count; i++) {
        feed_introduce(&server->roster, connection, snapshot->entities[i].id);
    }
}

static void send_heartbeat(Connection *connection) {
    Wire wire;
    server_message_encode((ServerMessage){.kind = SERVER_HEARTBEAT}, &wire);
    link_send_fast(&connection->link, &wire);
}

static void take_turn(Server *server, Connection *connection, bool with_standings,
                      int *pieces_left) {
    inbox_apply_profile(server, connection);
    if (send_level(world_level(server->world), connection, pieces_left) && !server->paused) {
        send_update(server, connection);
    } else {
        send_heartbeat(connection);
    }
    if (with_standings) {
        ranking_send(&server->ranking, &server->roster, connection);
    }
    // Together with the snapshot, so that they share a datagram.
    link_flush(&connection->link);
    if (link_state(&connection->link).queued_bytes > MAX_QUEUED_BYTES) {
        membership_dismiss(server, connection, REASON_TOO_SLOW, "");
    }
}

void outbox_send_due(Server *server) {
    int tick_rate = server_tick_rate(server);
    int ticks_per_turn = int_max(1, tick_rate / server->options.snapshot_rate);
    int turns_per_second = tick_rate / ticks_per_turn;
    int pieces_left = MAZE_PIECES_PER_SECOND / tick_rate;
    uint64_t turn = server->rounds / ticks_per_turn;
    for (int id = 1 + (int)(server->rounds % ticks_per_turn); id <= server->roster.capacity;
         id += ticks_per_turn) {
        Connection *connection = server_connection(server, id);
        if (connection != NULL) {
            bool with_standings = (turn + id / ticks_per_turn) % turns_per_second == 0;
            take_turn(server, connection, with_standings, &pieces_left);
        }
    }
}
