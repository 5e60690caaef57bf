// Which snowmen a level has, and where they start.
#pragma once

#include "server/game/state.h"

void snowmen_lay_out(World *world);
void snowmen_clear(World *world);
