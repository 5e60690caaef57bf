// Sprinting is loud. One search spreads the noise of all sprinters, and each snowman looks it up.
#pragma once

#include "server/game/state.h"

// They listen this often, and a sprint's noise lasts as long, so that none is missed.
enum { LISTENING_PERIOD_MS = 100 };

void hearing_tick(World *world);
