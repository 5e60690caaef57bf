// Splits a maze's ground into pieces that each fit a message. A piece holds runs of cells that have
// the same ground, row by row, and goes on where the last piece ended.
#pragma once

#include "common/protocol/maze_piece.h"

// Cuts the piece that begins at the cell with the index `*next`, and moves `*next` past it.
MazePiece ground_piece_cut(const Maze *maze, int *next);

// The reverse. Returns false if the piece is malformed, or if it is the last and the ground does
// not fit the walls.
bool ground_piece_apply(Maze *maze, int *next, const MazePiece *piece);
