// The buggy, which steers like a bicycle and never leaves the shore. To start a drive, give a mover
// the buggy's position and heading, no speed, and STANCE_DRIVING.
#pragma once

#include "common/motion/move.h"

// The part of mover_step for a driver. Sprint is a boost, and jump is the brake.
void buggy_step(Mover *mover, Input input, const Maze *maze, int tick_rate);

// Where a driver who gets out comes to stand: on the buggy's left, as far as there is room.
Point buggy_door(const Mover *driver, const Maze *maze);
