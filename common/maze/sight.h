// Which cells can be seen from where.
#pragma once

#include "common/maze/cell_window.h"

enum { MINIMAP_SIDE = 7 }; // Cells across the minimap, which stops at the maze's edges.

// Every cell that could be in sight from anywhere in `from`, below the top of the walls. It may
// hold a few hidden cells and never misses a visible one.
CellWindow sight_from_cell(const Maze *maze, Cell from);

// The cells that a player in `from` is told about: those of the minimap and those in sight. It
// allows for one more step by the viewer and one by what is seen, so that nothing comes round a
// corner before its snapshot arrives. On the shore it is all of the shore, and what shows through
// the gate.
CellWindow sight_interest(const Maze *maze, Cell from);

typedef struct {
    Direction way;
    int cells; // Up to the next wall or shut door.
} StraightView;

// The longest of the four views from a cell.
StraightView sight_longest_view(const Maze *maze, Cell from);
