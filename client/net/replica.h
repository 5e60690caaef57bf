// The client's copy of the game, built from the messages of a live connection or a recording.
#pragma once

#include "client/net/maze_cache.h"
#include "client/net/snapshot_history.h"
#include "client/view/view.h"
#include "common/base/micros.h"
#include "common/protocol/server_message.h"

// A zeroed one has received nothing.
typedef struct {
    bool welcomed;
    Welcome welcome;
    bool predicts_throws; // The player's own throws are shown already, so their events are dropped.
    bool lists_players;   // The server answers a request for the list of players.
    bool paused;
    bool dismissed;
    Goodbye goodbye;

    // The level and the snapshot always match: a new level is used only once it is complete and its
    // first snapshot has come. Both outlast a dropped connection.
    Level level;
    Update current;
    int levels_loaded; // Nothing above is valid while this is 0.
    // The level's `serial` in views. The server's own would not do, since a restarted server counts
    // from the beginning again.
    uint16_t view_serial;
    bool level_is_confirmed; // This connection has sent the level.
    Micros elapsed;          // Game time from the first current snapshot to this one.

    Level incoming;
    int incoming_pieces;
    uint8_t *incoming_packed; // The pieces of a packed maze, until the last has come.
    bool incoming_is_whole;
    MazeCache *maze_cache; // Optional, and not owned.
    Tick newest_tick;      // The newest snapshot's, or the welcome's until one has come.
    SnapshotHistory history;

    Standings standings;
    Leaderboard leaderboard;
    Evening evening;
    PlayerPage players;
    int levels_cleared, times_caught;
    int event_count;
    ViewEvent events[VIEW_MAX_EVENTS]; // Waiting to be shown; the oldest make way.
    Profile profiles[MAX_PLAYERS + 1];
} Replica;

Replica *replica_create(void);
void replica_destroy(Replica *replica);

// Returns false if the message is malformed.
bool replica_receive(Replica *replica, const uint8_t *bytes, size_t length);

// Returns a blank profile if no known player has that id.
Profile replica_profile(const Replica *replica, EntityId id);

void replica_add_event(Replica *replica, Event event, const char *text);
