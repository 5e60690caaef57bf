// The two ways out of the ice: another player's touch, or time and a price.
#pragma once

#include "server/game/state.h"

// Thaws whoever this player touches.
void freezing_rescue(World *world, Player *rescuer);

// Respawns a frozen player whose time is up.
void freezing_tick(World *world, Player *player);
