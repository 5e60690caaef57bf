// Moving a circle among the walls and the props.
#pragma once

#include "common/motion/dimensions.h"

typedef struct {
    Fixed radius;
    Fixed height; // It passes over props that are no higher. Walls stop it at any height.
    bool passes_gate;
} Body;

// Where a body that is clear of the walls ends up after `step`, sliding along whatever it meets.
// No step is long enough to pass through anything.
Point body_slide(Body body, const Maze *maze, Point from, Point step);
