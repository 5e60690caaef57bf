// The steps that the readers share in making a blueprint.
#pragma once

#include "common/maze/blueprint.h"

#define TOO_LARGE "the maze is too large: it has %d %s, and the limit is %d cells a side"
#define NO_PASSAGE "the maze has no passage: at least two of its cells must be joined"

// A solid maze of up to MAZE_MAX_SIDE. It is at least two cells a side, as the protocol requires.
Blueprint reading_create_blueprint(int width, int height);

// Opens every wall between two cells of floor. `is_floor` is in the order of maze_index.
void reading_join_floor(Blueprint *blueprint, const bool *is_floor);

// Keeps the largest connected part that has a start, or else the largest, and makes every other
// cell solid and empty. Returns false if no two cells are joined. The ground must have no fault.
bool reading_fill_pockets(Blueprint *blueprint);
