// A bit for every cell of the island. It is kept in strips of 32 columns, so that a CellWindow lies
// in two stretches of memory and the compiler can read several of its rows at once.
#pragma once

#include "common/maze/cell_window.h"

// The margin covers the shore, the area in which one can fly, and a CellWindow's reach beyond both.
enum { GRID_MARGIN = 32, GRID_SIDE = MAZE_MAX_SIDE + 2 * GRID_MARGIN };

typedef struct {
    uint32_t strips[GRID_SIDE / 32 + 1][GRID_SIDE];
} CellBits;

// Returns the bits of the 32 cells that run east from that place, which is bit 0.
static inline uint32_t cell_bits_run(const CellBits *bits, int x, int z) {
    unsigned strip = (x + GRID_MARGIN) / 32U, shift = (x + GRID_MARGIN) % 32U;
    uint32_t west = bits->strips[strip][z + GRID_MARGIN];
    uint32_t east = bits->strips[strip + 1][z + GRID_MARGIN];
    return west >> shift | (east << 1) << (31 - shift); // C allows no single shift by 32.
}

static inline bool cell_bits_has(const CellBits *bits, Cell cell) {
    unsigned column = cell.x + GRID_MARGIN;
    return (bits->strips[column / 32][cell.z + GRID_MARGIN] >> column % 32 & 1) != 0;
}

static inline void cell_bits_put(CellBits *bits, Cell cell, bool present) {
    unsigned column = cell.x + GRID_MARGIN;
    uint32_t *word = &bits->strips[column / 32][cell.z + GRID_MARGIN];
    *word = (*word & ~(1U << column % 32)) | (uint32_t)present << column % 32;
}

// Finds those cells of a window whose bit is set. At -O2, gcc uses vectors only for a loop whose
// length is a multiple of four, so the last row is done apart.
static inline void cell_bits_select(const CellBits *restrict bits,
                                    const CellWindow *restrict window, CellWindow *restrict out) {
    enum { LAST = WINDOW_SIDE - 1 };
    Cell corner = window_cell(window, 0, 0);
    out->centre = window->centre;
    for (int row = 0; row < LAST; row++) {
        out->rows[row] = window->rows[row] & cell_bits_run(bits, corner.x, corner.z + row);
    }
    out->rows[LAST] = window->rows[LAST] & cell_bits_run(bits, corner.x, corner.z + LAST);
}
