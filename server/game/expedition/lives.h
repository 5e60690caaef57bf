// Lives. A caught player is frozen, and loses one if the ice melts before somebody thaws them.
// Whoever has lost the last is out, and comes back with one at the next level.
#pragma once

#include "server/game/state.h"

static inline bool lives_are_counted(const World *world) {
    return world->rules.shared.lives > 0;
}

static inline bool lives_are_spent(const Player *player) {
    return player->saved.level.caught && player->saved.level.lost_last_life;
}

// Returns 0 where lives are not counted.
int lives_left(const World *world, const Player *player);

// The player must be caught.
void lives_take(World *world, Player *player);

// Cuts the wait short for frozen players whom nobody could thaw. The census must be up to date.
void lives_tick(World *world);
