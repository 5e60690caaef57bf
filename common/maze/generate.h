// Random mazes. In each, every cell that is not a solid block can be reached from every other.
#pragma once

#include "common/base/random.h"
#include "common/maze/maze.h"

typedef enum {
    MAZE_PERFECT, // Depth-first: one route between any two cells.
    MAZE_LOOPS,   // A perfect maze with half of its dead ends opened.
    MAZE_BLOCKS,  // Passages between solid blocks.
} MazeStyle;

Maze maze_generate(MazeStyle style, int width, int height, Random *random);
