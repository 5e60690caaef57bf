// The colours by which doors and tunnels are known, in the world and on the maps.
#pragma once

#include "common/maze/ground.h"

enum { RED_DOOR_COLOUR = 0xf03028, BLUE_DOOR_COLOUR = 0x2878ff };

// Returns 0xRRGGBB for a cell that has a tunnel's mouth. The first eight tunnels of a maze all
// differ.
uint32_t tunnel_colour(const Maze *maze, Cell mouth);
