// Where in a text file a drawing of posts and walls lies, and how wide its cells are.
#pragma once

#include "common/maze/maze.h"
#include "common/maze_files/text_grid.h"

typedef struct {
    int width, height; // In cells.
    int left;          // The column of the first posts.
    int pitch;         // The columns from one post to the next.
    // The lines of walls, with those of the cells between them. The drawing may skip empty lines.
    int lines[2 * MAZE_MAX_SIDE + 1];
} DrawingOutline;

// Returns the first line of the drawing, or -1 if the file has none.
int drawing_find_top(const TextGrid *grid);

bool drawing_outline_find(const TextGrid *grid, DrawingOutline *outline, Problem *problem);

bool drawing_is_post(char character);

// The line of the walls to the north of row `z`, which may be the row past the last.
static inline int outline_wall_line(const DrawingOutline *outline, int z) {
    return outline->lines[2 * z];
}

static inline int outline_cell_line(const DrawingOutline *outline, int z) {
    return outline->lines[2 * z + 1];
}

// The column of the walls to the west of cell `x`, which may be the cell past the last.
static inline int outline_column(const DrawingOutline *outline, int x) {
    return outline->left + x * outline->pitch;
}
