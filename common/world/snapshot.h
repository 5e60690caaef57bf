// What one player knows of the world at one tick. Clients draw from it and bots steer by it.
#pragma once

#include "common/maze/cell_window.h"
#include "common/motion/move.h"
#include "common/world/entity.h"
#include "common/world/kit.h"

// Ticks wrap: compare them only through ticks_between.
typedef uint32_t Tick;

static inline int32_t ticks_between(Tick earlier, Tick later) {
    return (int32_t)(later - earlier);
}

// The values of these two are on the wire: add to the end.
typedef enum {
    PHASE_PLAYING,
    PHASE_CLEARED,
    PHASE_LOST,
    PHASE_PODIUM,
    PHASE_LOBBY, // This and the next come only before a match of timed rounds.
    PHASE_COUNTDOWN,
    PHASE_COUNT,
} Phase;

typedef enum {
    STATUS_PLAYING,
    STATUS_FROZEN,
    STATUS_OUT,      // Caught, and waiting on the shore for the next level.
    STATUS_ASHORE,   // On the shore by choice.
    STATUS_WATCHING, // Has no body, and is told what `followed` is told.
} Status;

// Whether everyone is gathered on the shore. Those who will play next keep STATUS_PLAYING there.
static inline bool phase_is_ashore(Phase phase) {
    return phase == PHASE_PODIUM || phase == PHASE_LOBBY || phase == PHASE_COUNTDOWN;
}

// See doors.h.
typedef struct {
    bool swapped;   // From `swap_tick` on. Before it, they were the other way.
    Tick swap_tick; // 0 while the doors are at rest, and a lever can be pulled.
} Doors;

typedef struct {
    uint16_t level_serial;
    uint8_t phase;
    Tick phase_ends; // Unused while playing.
    int32_t tokens_left;
    Tick round_ends; // Meaningful while playing under rules that have a `round_ms`.
    bool blizzard;
    Doors doors;
    int32_t played_ms, par_ms; // Of the level. Both are 0 where there are no medals.
} Progress;

typedef struct {
    Mover mover;
    // Counts the times that the server moved, held or released this player. An input that was
    // made under an older epoch moves nobody, so a prediction is never pulled back afterwards.
    uint8_t epoch;
    uint8_t placements; // Counts the epochs that began by putting the player somewhere else.
    uint8_t status;
    Tick freeze_ends; // Meaningful while frozen.
    Tick shield_ends; // Meaningful while `shielded`.
    bool shielded;
    PlayerId followed;
    int32_t score;
    int32_t tokens_taken; // Since joining.
    bool has_guide;
    Cell guide; // The nearest token along the corridors, or else the way out.
    Kit kit;
    uint8_t load;
    // Counts the times that the server made the player stagger, slide or change sides. Unlike a new
    // epoch, that cancels no inputs.
    uint8_t jolts;
    bool draws_snowmen;           // By staying in one place.
    Cell bonfire;                 // The nearest along the corridors, where tokens are carried.
    Tick immune_ends, torch_ends; // Each is 0 while it is not in force.
    uint8_t lives;                // A frozen player still has the one that is at stake.
    bool carries_comet;
} Self;

// The limit keeps a snapshot within one datagram.
enum { SNAPSHOT_MAX_ENTITIES = 64 };

typedef struct {
    Tick tick;
    Progress progress;
    Self self;
    CellWindow tokens; // The cells with a token, among those that this player is told about.
    int entity_count;
    Entity entities[SNAPSHOT_MAX_ENTITIES]; // By rising id, without the player's own.
} Snapshot;

// How far back lag compensation goes: 250 ms of round trip, and the rest for jitter, the client's
// interpolation delay and the input's wait in the queue.
enum { MAX_REWIND_MS = 600 };

// An input, with what the client knew when it made it.
typedef struct {
    Input input;
    uint8_t epoch; // The player's epoch as the client knew it. If stale, the input does nothing.
    Tick seen;     // The tick at which the client was drawing the snowmen. Not to be trusted.
} TimedInput;
