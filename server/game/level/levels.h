// Builds the level that `world->plan` names. This takes two steps, so that the work can be spread
// over two ticks.
#pragma once

#include "server/game/state.h"

// A crowd has finished arriving when nobody has been added to it for this long.
enum { ARRIVAL_GAP_MS = 2000 };

// Generates the planned level's maze, in the size that the present crowd calls for.
void levels_prepare(World *world);

// Replaces the current level with the prepared one, fills it and puts the players in.
void levels_begin(World *world);

// Removes and frees all that belongs to the current level.
void levels_clear(World *world);
