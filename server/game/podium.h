// The end of a match: everyone goes to the shore, and the best stand on the podium.
#pragma once

#include "server/game/state.h"

void podium_gather(World *world);
