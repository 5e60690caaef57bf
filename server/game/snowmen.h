// How the snowmen hear sprints and move, and the history of their places that lag
// compensation needs.
#pragma once

#include "server/game/state.h"

// This is several times as many as the densest rules put within reach of one place.
enum { MAX_SNOWMEN_NEAR = 64 };

// Snowmen listen this often, and a sprint's noise lasts as long, so that none is missed.
enum { LISTENING_PERIOD_MS = 100 };

static inline Snowman *snowman_of(const World *world, EntityId id) {
    return &world->snowmen.all[id - FIRST_SNOWMAN_ID];
}

// Returns the slot of the history that holds a snowman's place at that tick.
static inline Point *snowman_history(const Snowmen *snowmen, EntityId id, LongTick when) {
    LongTick row = when & (snowmen->history_length - 1);
    return &snowmen->history[row * snowmen->count + id - FIRST_SNOWMAN_ID];
}

// Returns where he stood, with his lean. `when` must be in this level, and no more than a tick
// older than MAX_REWIND_MS.
static inline Point snowman_place(const World *world, EntityId id, LongTick when) {
    return *snowman_history(&world->snowmen, id, when);
}

// The sides by which a snowman can leave the cell now, as bits.
static inline unsigned snowman_exits(const World *world, Cell cell) {
    return ground_ways(&world->bonfires.unlit, cell, TRAVELLER_SNOWMAN);
}

void snowmen_tick(World *world);

// Turns round every snowman who was about to pass a door that has shut.
void snowmen_avoid_shut_doors(World *world);

// Returns false if he is stunned already.
bool snowman_stun(World *world, EntityId id, int32_t milliseconds);

typedef struct {
    SnowmanTask task;
    Cell goal;
    PlayerId target;
    int32_t milliseconds; // Counted from the end of a stun.
} SnowmanOrder;

// He turns round at once if a new task calls for it, and otherwise keeps on to the next junction.
void snowman_assign(World *world, EntityId id, SnowmanOrder order);

// Stands him in the centre of that cell.
void snowman_put(World *world, EntityId id, Cell cell);

// He vanishes, to form again somewhere else after a while.
void snowman_melt(World *world, EntityId id);
