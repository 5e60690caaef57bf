// What there is to collect: tokens, or chests that stand for them.
#pragma once

#include "server/game/state.h"

void tokens_lay_out(World *world);
void tokens_clear(World *world);

// After an input that took a player in play from `from` to where they are.
void tokens_collect(World *world, Player *player, Point from);
