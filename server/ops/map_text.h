// The live maze as text.
#pragma once

#include "server/game/world.h"

#include <stdio.h>

// North is up, and a legend follows.
void map_text_write(const World *world, FILE *out);

int map_count_snowmen(const World *world);
