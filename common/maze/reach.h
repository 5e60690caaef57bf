// Where a player can get to, whatever the others do with the levers.
#pragma once

#include "common/maze/ground.h"

typedef enum {
    REACH_NEVER, // A solid block, or a pocket with no way in.
    // Only in one state of the doors. A player could be shut in there, so no maze may have any.
    REACH_SOMETIMES,
    REACH_ALWAYS,
} Reach;

// Returns a Reach for each cell, in the order of maze_index. Release them with free().
uint8_t *reach_from(const Maze *maze, Cell start, Traveller traveller);
