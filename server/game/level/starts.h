// Chooses the cells in which players begin a level, and begin again after a catch.
#pragma once

#include "server/game/state.h"

// Call it once the tokens and the bonfires are in place. It fills in `world->starts`.
void starts_lay_out(World *world);
