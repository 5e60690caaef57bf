// A maze's walls and ground as version 2 of the protocol sends them: cell by cell, through a range
// coder whose contexts are the neighbouring cells. That takes about 1.35 bits a cell for the walls,
// and up to 3 with the ground.
#pragma once

#include "common/maze/maze.h"

#include <stddef.h>

// Far more than the largest maze needs, even if all of its ground is random.
enum { MAX_PACKED_MAZE_BYTES = 1 << 20 };

// The caller frees the result.
uint8_t *maze_pack(const Maze *maze, bool has_ground, size_t *length);

// Opens the sides of a maze that has only walls, and lays its ground. Returns false if a side opens
// outward, or if the ground has an unknown value or does not fit the walls.
bool maze_unpack(Maze *maze, bool has_ground, const uint8_t *bytes, size_t length);
