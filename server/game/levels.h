// Builds the level that is planned, in two steps so that they can fall in different ticks.
#pragma once

#include "server/game/state.h"

// Makes its maze, for the crowd as it is now.
void levels_prepare(World *world);

// Replaces the level with it, fills it and puts the players in.
void levels_begin(World *world);

// Takes the level apart.
void levels_clear(World *world);
