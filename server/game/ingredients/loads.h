// The tokens that a player carries: spilling them, picking spilled ones up, and banking them.
#pragma once

#include "server/game/state.h"

enum {
    LANDING_MS = 300,     // Nobody takes what was dropped before it has been seen.
    LOSER_WAIT_MS = 2500, // Whoever lost it must wait longer, or a hit would cost them nothing.
};

// Adds a token to the load, or scores it at once where tokens are not carried.
void loads_add(World *world, Player *player);

// Lays so many loose tokens around a place, for anybody to take.
void loads_scatter(World *world, Point place, int count, int32_t milliseconds);

// The player loses up to `most` tokens, and the comet, because of `cause`. They fly toward `way`.
void loads_spill(World *world, Player *player, int most, EntityId cause, Angle way);

// How many tokens a snowball or ice knocks out of the player's load, if it has so many.
int loads_knocked_out(const Player *player);

// Call it after an input that took a player in play from `from` to where they are.
void loads_pick_up_and_bank(World *world, Player *player, Point from);
