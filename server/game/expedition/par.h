// A level's par time, which its medals are measured against.
#pragma once

#include "server/game/state.h"

// Call it once the tokens and the way out are laid out.
void par_measure(World *world);

// Notes how many play. The census must be up to date.
void par_tick(World *world);

// Returns 0 if the level has no medals.
int32_t par_ms(const World *world);
