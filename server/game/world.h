// The game itself: (world, inputs) -> world + events. No I/O and no clock; the same seed and the
// same calls give the same world.
//
// One tick is: world_apply_input for each input that is due, then world_tick. After that the
// world can be observed and its events taken.
#pragma once

#include "common/maze/blueprint.h"
#include "common/world/event.h"
#include "common/world/level.h"
#include "common/world/profile.h"
#include "common/world/request.h"
#include "common/world/rule_table.h"
#include "common/world/snapshot.h"
#include "server/game/saved_player.h"

typedef struct World World;

typedef struct {
    Rules rules;
    uint64_t seed;
    int first_level;
    int max_players;
    Tick first_tick;
    int32_t lobby_ms;    // The longest wait before a match of timed rounds, or 0 for no lobby.
    BlueprintList mazes; // To play in turn in place of generated ones. They must outlive their use.
    Date today;          // The daily maze to play in place of the seed's mazes, or NO_DATE.
} WorldDef;

// For scoreboards, the console and the records.
typedef struct {
    Status status;
    int32_t score;
    Side side; // For this level, wherever the player is.
    int32_t tokens_taken, tokens_this_match;
    int32_t tokens_this_level, points_this_level;
    Point position;
} PlayerSummary;

World *world_create(const WorldDef *def);
void world_destroy(World *world);

// There must be room. The id is the lowest free one, from 1. `returning` is NULL for a new player,
// or what world_leave gave for this one.
PlayerId world_join(World *world, const SavedPlayer *returning);
SavedPlayer world_leave(World *world, PlayerId id);

// Runs mover_step once. A player without an input stands still, and can be caught all the same.
void world_apply_input(World *world, PlayerId id, TimedInput input);

// For REQUEST_PLAY, REQUEST_SHORE and REQUEST_WATCH. A player who is frozen, or within a step of a
// snowman, cannot leave the maze.
void world_request(World *world, PlayerId id, RequestKind kind);

// Puts a player whose pause has been cut short on the shore, however near a snowman is. Returns
// false, and does nothing, if being caught could not cost them a level.
bool world_step_aside(World *world, PlayerId id);

void world_tick(World *world);

// Brings the world into the processor's cache, before playing many inputs or observing for many
// players.
void world_preload(const World *world);

// Prefetches what world_observe will read of one player.
void world_prefetch_player(const World *world, PlayerId id);

// Starts that level under those rules, at once and with fresh scores.
void world_restart(World *world, const Rules *rules, int level);

// Replaces `WorldDef.mazes`. world_restart must follow.
void world_give_mazes(World *world, BlueprintList mazes);

// The place of this level's maze in that list, or -1 if it was generated.
int world_given_maze(const World *world);

// Does something only during the results of a run that is lost: it starts the next run.
void world_end_results(World *world);

// A run keeps the date that it began with, so this takes effect with the next one.
void world_set_today(World *world, Date today);

// These two do something only in the lobby. The first starts its wait again, and the second ends
// it.
void world_prolong_lobby(World *world);
void world_start_countdown(World *world);

// Returns the events since the last call, which stay valid until the world next changes. Joining,
// leaving, chat and marks are not among them: server/net makes those.
const Event *world_take_events(World *world, int *count);

// Fills in all that this player may know. The cost depends on what is near, not on the crowd.
// The buggy is among the entities for its driver too, and so is the player whom a watcher follows.
void world_observe(World *world, PlayerId id, Snapshot *out);

// Lists the players who are near enough to an event to be told of it, besides the two whom it
// concerns. Returns their number.
int world_witnesses(const World *world, const Event *event, PlayerId *out, int capacity);

const Level *world_level(const World *world);
const Blueprint *world_blueprint(const World *world); // What the level was made from.

// The oldest protocol version that knows everything in the level's maze.
int world_version_for_maze(const World *world);

Tick world_now(const World *world);
Progress world_progress(const World *world);
PlayerSummary world_player(const World *world, PlayerId id);
bool world_has_token(const World *world, Cell cell);
int world_snowman_count(const World *world);

// Writes up to `capacity` of all the entities there are, and returns how many exist.
int world_entities(const World *world, Entity *out, int capacity);

// Whether this run counts for the records: nobody flew, no level was skipped, and the leader was
// never spared a loss by a player who took no part.
bool world_sets_records(const World *world);

// Returns a hash of the whole state.
uint64_t world_hash(const World *world);
