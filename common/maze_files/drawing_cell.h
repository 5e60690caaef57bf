// The marks inside one cell of a drawing, which may stand in any order.
#pragma once

#include "common/maze/blueprint.h"
#include "common/maze_files/text_grid.h"

enum { MAX_TUNNEL_NUMBER = MAZE_MAX_SIDE * MAZE_MAX_SIDE / 2 };

typedef struct {
    bool is_solid;
    Content content;
    Ground ground; // Its floor, area and fitting.
    int tunnel;    // The number that a tunnel's two mouths share.
} DrawingCell;

// Reads the `width` characters that begin at that place.
bool drawing_cell_read(const TextGrid *grid, int line, int column, int width, DrawingCell *out,
                       Problem *problem);
