// Random mazes. In each, every cell that is not a solid block can be reached from every other.
#pragma once

#include "common/base/random.h"
#include "common/maze/maze.h"

typedef enum {
    MAZE_PERFECT, // Depth-first: one route between any two cells.
    MAZE_LOOPS,   // A perfect maze with half of its dead ends opened.
    MAZE_BLOCKS,  // Passages between solid blocks.
} MazeStyle;

// Each side is from 2 to MAZE_MAX_SIDE. Cell (0, 0) and MAZE_GATE_CELL are never solid, and a wall
// meets every joint, so no pillar stands alone.
Maze maze_generate(MazeStyle style, int width, int height, Random *random);
