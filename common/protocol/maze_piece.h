// Splits a maze into pieces that each fit a message. A cell takes two bits, for its east and south
// sides. Its neighbours give the other two, so the walls that arrive are always consistent.
#pragma once

#include "common/maze/maze.h"

enum {
    MAZE_PIECE_BYTES = 1024,
    MAZE_CELLS_PER_BYTE = 4,
};

typedef struct {
    int length;
    uint8_t bytes[MAZE_PIECE_BYTES];
} MazePiece;

int maze_piece_count(const Maze *maze);
MazePiece maze_piece_cut(const Maze *maze, int index);

// Opens the sides that the piece has. False if its length is wrong or a side opens outward.
bool maze_piece_apply(Maze *maze, int index, const MazePiece *piece);
