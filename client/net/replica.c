#include "client/net/replica.h"

#include "common/base/integer.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/world/rule_table.h"

#include <stdlib.h>
#include <string.h>

Replica *replica_create(void) {
    return memory_allocate(1, sizeof(Replica));
}

void replica_destroy(Replica *replica) {
    maze_destroy(&replica->level.maze);
    maze_destroy(&replica->incoming.maze);
    free(replica->incoming_packed);
    free(replica);
}

Profile replica_profile(const Replica *replica, EntityId id) {
    return id <= MAX_PLAYERS ? replica->profiles[id] : (Profile){0};
}

void replica_add_event(Replica *replica, Event event, const char *text) {
    if (replica->event_count == VIEW_MAX_EVENTS) {
        memmove(replica->events, &replica->events[1], --replica->event_count * sizeof(ViewEvent));
    }
    ViewEvent *shown = &replica->events[replica->event_count++];
    *shown = (ViewEvent){
        .kind = event.kind,
        .actor = event.actor,
        .other = event.other,
        .actor_profile = replica_profile(replica, event.actor),
        .other_profile = replica_profile(replica, event.other),
        .position = {fixed_to_units(event.place.x), 0, fixed_to_units(event.place.z)},
        .value = event.value,
    };
    text_copy(shown->text, sizeof shown->text, text);
}

static void drop_incoming(Replica *replica) {
    maze_destroy(&replica->incoming.maze);
    replica->incoming = (Level){0};
    free(replica->incoming_packed);
    replica->incoming_packed = NULL;
    replica->incoming_pieces = 0;
    replica->incoming_is_whole = false;
}

// A reconnect brings the same level again, unless the server has moved on or has been restarted.
static bool is_same_level(const Level *a, const Level *b) {
    return a->serial == b->serial && a->number == b->number && a->scenery_seed == b->scenery_seed &&
           a->maze.width == b->maze.width && a->maze.height == b->maze.height &&
           memcmp(a->maze.sides, b->maze.sides, (size_t)a->maze.width * a->maze.height) == 0;
}

static void take_up_incoming(Replica *replica) {
    if (!is_same_level(&replica->level, &replica->incoming)) {
        replica->view_serial++;
    }
    maze_destroy(&replica->level.maze);
    replica->level = replica->incoming;
    replica->incoming = (Level){0};
    drop_incoming(replica);
    replica->levels_loaded++;
    replica->level_is_confirmed = true;
}

// Makes the newest snapshot the current one, if its level is there.
static void advance(Replica *replica) {
    const Update *newest = history_find(&replica->history, replica->newest_tick);
    if (newest == NULL) {
        return;
    }
    bool is_first = replica->levels_loaded == 0;
    uint16_t serial = newest->snapshot.progress.level_serial;
    if (replica->incoming.serial == serial && replica->incoming_is_whole) {
        take_up_incoming(replica);
    }
    if (!replica->level_is_confirmed || replica->level.serial != serial) {
        return;
    }
    // An outage, or a new server's unrelated ticks, takes at most a second of a recording.
    int tick_rate = replica->level.rules.move.tick_rate;
    int32_t ticks =
        is_first ? 0 : ticks_between(replica->current.snapshot.tick, newest->snapshot.tick);
    replica->elapsed += int_clamp(ticks, 0, tick_rate) * SECOND / tick_rate;
    replica->current = *newest;
}

static bool receive_update(Replica *replica, const uint8_t *bytes, size_t length) {
    UpdateHeader header;
    if (!update_decode_header(bytes, length, replica->newest_tick, &header)) {
        return false;
    }
    const Update *base = header.has_base ? history_find(&replica->history, header.base) : NULL;
    if (header.has_base && base == NULL) {
        return true; // It is so late that its base has been dropped.
    }
    Update update;
    if (!update_decode(bytes, length, replica->newest_tick, base, &update)) {
        return false;
    }
    bool is_newest =
        replica->history.count == 0 || ticks_between(replica->newest_tick, header.tick) > 0;
    history_add(&replica->history, &update);
    if (is_newest) {
        replica->newest_tick = header.tick;
        advance(replica);
    }
    return true;
}

static void receive_welcome(Replica *replica, const Welcome *welcome) {
    replica->welcomed = true;
    replica->welcome = *welcome;
    replica->paused = replica->dismissed = replica->level_is_confirmed = false;
    replica->newest_tick = welcome->tick;
    replica->history.count = replica->history.next = 0;
    drop_incoming(replica);
}

static void receive_level(Replica *replica, const Level *level) {
    drop_incoming(replica);
    replica->incoming = *level;
    replica->incoming.rules = rules_complete(level->rules);
    replica->incoming.maze = maze_create(level->maze.width, level->maze.height);
    replica->incoming.maze.has_gate = level->maze.has_gate;
    replica->incoming.maze.theme = level->maze.theme;
}

static bool awaits_maze(const Replica *replica) {
    return replica->incoming.maze.sides != NULL && !replica->incoming_is_whole;
}

// Only a packed maze can have ground.
static bool receive_maze(Replica *replica, const MazePiece *piece) {
    Maze *maze = &replica->incoming.maze;
    if (!awaits_maze(replica) || replica->incoming.has_ground || replica->incoming_packed != NULL ||
        !maze_piece_apply(maze, replica->incoming_pieces, piece)) {
        return false;
    }
    replica->incoming_is_whole = ++replica->incoming_pieces == maze_piece_count(maze);
    advance(replica);
    return true;
}

static bool receive_packed_maze(Replica *replica, const MazePiece *piece) {
    Level *level = &replica->incoming;
    size_t before = (size_t)replica->incoming_pieces * MAZE_PIECE_BYTES;
    bool has_plain_pieces = before > 0 && replica->incoming_packed == NULL;
    if (!awaits_maze(replica) || has_plain_pieces || before >= MAX_PACKED_MAZE_BYTES) {
        return false;
    }
    replica->incoming_packed =
        memory_resize(replica->incoming_packed, ++replica->incoming_pieces, MAZE_PIECE_BYTES);
    memcpy(&replica->incoming_packed[before], piece->bytes, piece->length);
    if (piece->length == MAZE_PIECE_BYTES) {
        return true;
    }
    if (!maze_cache_unpack(replica->maze_cache, &level->maze, level->has_ground,
                           replica->incoming_packed, before + piece->length)) {
        drop_incoming(replica);
        return false;
    }
    replica->incoming_is_whole = true;
    advance(replica);
    return true;
}

static void receive_event(Replica *replica, const EventMessage *message) {
    const Event *event = &message->event;
    replica->levels_cleared += event->kind == EVENT_CLEARED || event->kind == EVENT_ROUND_OVER;
    replica->times_caught += event->kind == EVENT_CAUGHT && event->actor == replica->welcome.id;
    bool was_predicted = replica->predicts_throws && event->actor == replica->welcome.id &&
                         (event->kind == EVENT_THROW || event->kind == EVENT_SPLAT);
    if (event->kind < EVENT_KIND_COUNT && !was_predicted) {
        replica_add_event(replica, *event, message->text);
    }
}

static bool receive_message(Replica *replica, const ServerMessage *message) {
    switch (message->kind) {
    case SERVER_WELCOME:
        receive_welcome(replica, &message->welcome);
        break;
    case SERVER_LEVEL:
        receive_level(replica, &message->level);
        break;
    case SERVER_MAZE:
        return receive_maze(replica, &message->maze);
    case SERVER_PACKED_MAZE:
        return receive_packed_maze(replica, &message->maze);
    case SERVER_PROFILE:
        replica->profiles[message->profile.id] = message->profile.profile;
        break;
    case SERVER_STANDINGS:
        replica->standings = message->standings;
        break;
    case SERVER_EVENT:
        receive_event(replica, &message->event);
        break;
    case SERVER_LEADERBOARD:
        replica->leaderboard = message->leaderboard;
        break;
    case SERVER_EVENING:
        replica->evening = message->evening;
        break;
    case SERVER_PLAYERS:
        replica->players = message->players;
        break;
    case SERVER_PAUSE:
        replica->paused = message->paused;
        break;
    case SERVER_GOODBYE:
        replica->dismissed = true;
        replica->goodbye = message->goodbye;
        break;
    case SERVER_SNAPSHOT:
    case SERVER_BRIEF_SNAPSHOT:
    case SERVER_HEARTBEAT:
        break;
    }
    return true;
}

bool replica_receive(Replica *replica, const uint8_t *bytes, size_t length) {
    if (message_is_update(bytes, length)) {
        // A snapshot may overtake the welcome, without which its tick cannot be read.
        return !replica->welcomed || receive_update(replica, bytes, length);
    }
    ServerMessage message;
    return server_message_decode(bytes, length, &message) && receive_message(replica, &message);
}
