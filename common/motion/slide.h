// Moving a circle among the walls, the obstacles of the ground and the props.
#pragma once

#include "common/motion/dimensions.h"

typedef struct {
    Fixed radius;
    Fixed height; // It passes over props that are no higher. Walls stop it at any height.
    bool passes_gate;
    bool is_above_fences;
} Body;

// Where a body ends up after `step`, sliding along whatever it meets. No step is long enough to
// pass through anything. A body that starts in a wall or out of bounds comes to the nearest clear
// place.
Point body_slide(Body body, const Maze *maze, Point from, Point step);
