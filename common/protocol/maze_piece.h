// Splits a maze into pieces that each fit a message, for version 1 of the protocol. A cell takes
// two bits, for its east and south sides. Its neighbours give the other two, so the walls that
// arrive are always consistent.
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

// A cell's two bits: 1 if its east side is open, and 2 for its south side.
static inline uint8_t maze_own_sides(const Maze *maze, int index) {
    return maze->sides[index] >> EAST & 3;
}

// Opens the sides that those bits name. Returns false if one leads out of the maze.
bool maze_open_own_sides(Maze *maze, Cell cell, unsigned bits);

int maze_piece_count(const Maze *maze);
MazePiece maze_piece_cut(const Maze *maze, int index);

// Opens the sides that the piece has. False if its length is wrong or a side opens outward.
bool maze_piece_apply(Maze *maze, int index, const MazePiece *piece);
