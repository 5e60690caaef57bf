// Heaps of loose tokens, and the sleepers who lie in front of them.
#pragma once

#include "server/game/state.h"

// Lays the blueprint's prizes, and puts every sleeper at his post.
void prizes_lay_out(World *world);

// Lays the sleeper's prize again if all of it has been taken.
void prizes_renew(World *world, const Snowman *sleeper);
