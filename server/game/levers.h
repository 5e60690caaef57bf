// Levers, and the doors that they swap. See common/world/doors.h for how a client predicts them.
#pragma once

#include "server/game/state.h"

// The maze as an input meets it that was made with that tick on the player's screen.
Maze levers_maze_as_seen(const World *world, Tick seen);

// Handles a press of the key for using things.
void levers_pull(World *world, const Player *player);

void levers_tick(World *world);
