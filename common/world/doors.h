// The state of a maze's doors, which any lever swaps.
//
// An input meets the doors as they were at the tick that was on the player's screen. The client
// knows that state when it makes the input, so it predicts exactly even when somebody else has just
// pulled a lever.
#pragma once

#include "common/maze/maze.h"
#include "common/world/snapshot.h"

enum {
    DOOR_MOVE_MS = 600,  // From the pull to the swap. The doors are seen to move for that long.
    DOOR_REST_MS = 1400, // After the swap, until a lever can be pulled again.
};

static inline bool doors_swapped_at(Doors doors, Tick when) {
    return doors.swapped != (doors.swap_tick != 0 && ticks_between(when, doors.swap_tick) > 0);
}

// The maze with its doors as they were at that tick. It shares its cells with `maze`.
static inline Maze doors_maze_at(const Maze *maze, Doors doors, Tick when) {
    Maze then = *maze;
    then.doors_swapped = doors_swapped_at(doors, when);
    return then;
}
