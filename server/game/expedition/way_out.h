// The way out of a level, which opens when the last token is taken. The first player to step into
// it takes everyone on to the next level.
#pragma once

#include "server/game/state.h"

// If the rules ask for a way out, it adds that and a start to a blueprint that lacks them. Call it
// before the passages are sorted by their contents.
void way_out_lay_out(World *world);
void way_out_clear(World *world);

void way_out_meet_player(World *world, const Player *player, Point from);
void way_out_tick(World *world);
