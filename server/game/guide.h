// The way to the nearest token: one search from all of the tokens, shared by all of the players.
#pragma once

#include "server/game/state.h"

void guide_lay_out(World *world);
void guide_clear(World *world);

// Searches again if tokens have changed: at once in a small maze, and less often in a large one.
void guide_tick(World *world);

// False if there is none, or if the nearest has gone since the last search.
bool guide_find(const World *world, Cell from, Cell *token);
