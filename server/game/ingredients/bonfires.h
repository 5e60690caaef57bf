// Where the bonfires stand. Snowmen never enter their cells. They can still reach all the others,
// unless a maze from a file leaves no such place or names another.
#pragma once

#include "server/game/state.h"

// Call it first in a level. It makes `unlit` under any rules.
void bonfires_lay_out(World *world);
void bonfires_clear(World *world);

// Call it again when the doors have swapped.
void bonfires_find_routes(World *world);

static inline bool bonfires_burn_in(const World *world, Cell cell) {
    return world->bonfires.nearest != NULL && route_steps(world->bonfires.nearest, cell) == 0;
}

// The cell of the nearest bonfire along the corridors, or zeros where there is none.
Cell bonfires_nearest(const World *world, Cell from);

// The id of the bonfire in that cell.
EntityId bonfires_id(const World *world, Cell cell);
