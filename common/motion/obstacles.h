// Collision of circles with the parts of a maze's ground that stand in the way: fences, shut doors
// and landmarks.
#pragma once

#include "common/motion/dimensions.h"

// The nearest place at which a circle is clear of them. It stays in its cell, so a door that shuts
// on it leaves it on the side where its centre was.
Point obstacles_clear_place(const Maze *maze, Point centre, Fixed radius, bool is_above_fences);

// Whether a straight step passes through the solid core of a landmark.
bool obstacles_stop_throw(const Maze *maze, Point from, Point to);
