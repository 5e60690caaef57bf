// What there is to collect: tokens, or chests that stand for them.
#pragma once

#include "server/game/state.h"

void tokens_lay_out(World *world);
void tokens_clear(World *world);

// The cells of the `tokens_left` tokens. Valid until one is taken.
const Cell *tokens_list(World *world);

// Moves the token at that place in the list, unless the cell has one already.
void tokens_move(World *world, int index, Cell to);

// After an input that took a player in play from `from` to where they are.
void tokens_collect(World *world, Player *player, Point from);
