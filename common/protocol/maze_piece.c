#include "common/protocol/maze_piece.h"

#include "common/base/integer.h"

#include <assert.h>

enum { CELLS_PER_PIECE = MAZE_PIECE_BYTES * MAZE_CELLS_PER_BYTE };

static_assert(SOUTH == EAST + 1, "a cell's two bits are taken together");

static int cells_in_piece(const Maze *maze, int index) {
    return int_min(maze->width * maze->height - index * CELLS_PER_PIECE, CELLS_PER_PIECE);
}

static int bytes_for(int cells) {
    return (cells + MAZE_CELLS_PER_BYTE - 1) / MAZE_CELLS_PER_BYTE;
}

bool maze_open_own_sides(Maze *maze, Cell cell, unsigned bits) {
    for (Direction side = EAST; side <= SOUTH; side++) {
        if ((bits << EAST >> side & 1) == 0) {
            continue;
        }
        if (!maze_contains(maze, cell_step(cell, side))) {
            return false;
        }
        maze_open(maze, cell, side);
    }
    return true;
}

int maze_piece_count(const Maze *maze) {
    return (maze->width * maze->height + CELLS_PER_PIECE - 1) / CELLS_PER_PIECE;
}

MazePiece maze_piece_cut(const Maze *maze, int index) {
    int cells = cells_in_piece(maze, index);
    MazePiece piece = {.length = bytes_for(cells)};
    for (int i = 0; i < cells; i++) {
        piece.bytes[i / MAZE_CELLS_PER_BYTE] |=
            (uint8_t)(maze_own_sides(maze, index * CELLS_PER_PIECE + i)
                      << i % MAZE_CELLS_PER_BYTE * 2);
    }
    return piece;
}

bool maze_piece_apply(Maze *maze, int index, const MazePiece *piece) {
    if (index >= maze_piece_count(maze) ||
        piece->length != bytes_for(cells_in_piece(maze, index))) {
        return false;
    }
    for (int i = 0; i < cells_in_piece(maze, index); i++) {
        Cell cell = maze_cell(maze, index * CELLS_PER_PIECE + i);
        unsigned bits = piece->bytes[i / MAZE_CELLS_PER_BYTE] >> i % MAZE_CELLS_PER_BYTE * 2 & 3;
        if (!maze_open_own_sides(maze, cell, bits)) {
            return false;
        }
    }
    return true;
}
