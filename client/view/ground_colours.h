// The colours by which doors and tunnels are known, in the world and on the maps.
#pragma once

#include "common/maze/ground.h"

enum { RED_DOOR_COLOUR = 0xf03028, BLUE_DOOR_COLOUR = 0x2878ff };

// What tunnel_colour has counted so far, so that all the mouths in a frame take one pass over the
// maze. It starts zeroed, and is valid while the maze stays the same.
typedef struct {
    int last_row;
    int above[MAZE_MAX_SIDE]; // For each row up to that one, the tunnels that begin above it.
} TunnelCounts;

// Returns 0xRRGGBB for a cell that has a tunnel's mouth. The first eight tunnels of a maze all
// differ.
uint32_t tunnel_colour(TunnelCounts *counts, const Maze *maze, Cell mouth);
