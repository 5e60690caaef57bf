// Which area the maps show, and which cells of the maze the player has explored.
#pragma once

#include "client/view/view.h"

// A square of the ground, in cells.
typedef struct {
    float west, north, side;
} MapArea;

// An area up to `most_cells` across, centred on `position` as far as the maze's edges allow.
MapArea map_area_around(const Maze *maze, const float position[3], int most_cells);

// The minimap shows MINIMAP_SIDE cells of the maze, or the whole shore to someone who is on it.
MapArea map_area_of_minimap(const Maze *maze, const float position[3]);

bool map_is_ashore(const float position[3]);

// The cells from `first` to `last`, both included.
typedef struct {
    Cell first, last;
} CellRange;

// The cells of the maze that overlap the area.
CellRange map_area_cells(MapArea area, const Maze *maze);

// Whether the centre of a cell with a token is in the area.
bool map_area_shows_token(MapArea area, const CellWindow *tokens);

enum {
    EXPLORED_SEEN = 1 << 0, // The cell has been on the minimap, or, if that starts blank, in sight.
    EXPLORED_TOKEN = 1 << 1, // It held a token when it was last there.
    EXPLORED_WALKED = 1 << 2,
};

typedef struct {
    uint8_t cells[MAZE_MAX_SIDE * MAZE_MAX_SIDE]; // EXPLORED_ flags, by maze_index.
    int seen_count;
    bool knows_way_out; // It has been seen, or has opened.
    Cell way_out;
} ExploredCells;

static inline bool explored_has_seen(const ExploredCells *explored, const Maze *maze, Cell cell) {
    return maze_contains(maze, cell) && (explored->cells[maze_index(maze, cell)] & EXPLORED_SEEN);
}

// Records what the player can see now. The cost does not depend on the maze's size.
void explored_cells_update(ExploredCells *explored, const View *view);
