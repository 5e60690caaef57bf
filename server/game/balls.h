// Beach balls and marbles, and what they run into. They never push a player back, which would
// spoil that player's prediction.
#pragma once

#include "server/game/state.h"

// Puts the beach balls in their places. They stay through every change of level.
void balls_lay_out_shore(World *world);

void balls_lay_out_marbles(World *world);
void balls_clear_marbles(World *world);

// After an input that took a player, or the buggy, from `from` to where they are.
void balls_meet_player(World *world, const Player *player, Point from);

void balls_tick(World *world);
