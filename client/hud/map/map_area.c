#include "client/hud/map/map_area.h"

#include "client/view/proximity.h"
#include "common/maze/sight.h"
#include "common/motion/dimensions.h"
#include "common/motion/walls.h"

#include <math.h>

// How many cells of sea, and of the maze, the minimap shows beside the shore.
#define SHORE_SURROUND 1.5F

static float area_start(float units, int side, int length) {
    float spare = (float)(length - side);
    float centred = units / fixed_to_units(CELL_SIZE) - (float)side / 2;
    return spare < 0 ? spare / 2 : fminf(fmaxf(centred, 0), spare);
}

MapArea map_area_around(const Maze *maze, const float position[3], int most_cells) {
    int side = int_min(most_cells, int_max(maze->width, maze->height));
    return (MapArea){area_start(position[0], side, maze->width),
                     area_start(position[2], side, maze->height), (float)side};
}

bool map_is_ashore(const float position[3]) {
    return position[0] < 0;
}

MapArea map_area_of_minimap(const Maze *maze, const float position[3]) {
    if (!map_is_ashore(position)) {
        return map_area_around(maze, position, MINIMAP_SIDE);
    }
    float side = SHORE_WIDTH + 2 * SHORE_SURROUND;
    return (MapArea){SHORE_WEST - SHORE_SURROUND, SHORE_NORTH + (SHORE_DEPTH - side) / 2, side};
}

CellRange map_area_cells(MapArea area, const Maze *maze) {
    return (CellRange){
        cell_at(int_max(0, (int)floorf(area.west)), int_max(0, (int)floorf(area.north))),
        cell_at(int_min(maze->width, (int)ceilf(area.west + area.side)) - 1,
                int_min(maze->height, (int)ceilf(area.north + area.side)) - 1),
    };
}

bool map_area_shows_token(MapArea area, const CellWindow *tokens) {
    Cell first = cell_at((int)lroundf(area.west), (int)lroundf(area.north));
    for (int z = 0; z < (int)area.side; z++) {
        for (int x = 0; x < (int)area.side; x++) {
            if (window_has(tokens, cell_at(first.x + x, first.z + z))) {
                return true;
            }
        }
    }
    return false;
}

static void note_cell(ExploredCells *explored, const View *view, Cell cell) {
    uint8_t *known = &explored->cells[maze_index(&view->level->maze, cell)];
    explored->seen_count += (*known & EXPLORED_SEEN) == 0;
    bool has_token = window_has(&view->tokens, cell);
    *known =
        (uint8_t)((*known & EXPLORED_WALKED) | EXPLORED_SEEN | (has_token ? EXPLORED_TOKEN : 0));
}

// A cell is in sight when its centre is, whichever way the player faces.
static void note_cells_in_sight(ExploredCells *explored, const View *view) {
    const Maze *maze = &view->level->maze;
    Point eye = point_under(view->subject.position);
    CellWindow candidates = sight_from_cell(maze, cell_of(eye));
    for (int row = 0; row < WINDOW_SIDE; row++) {
        for (uint32_t bits = candidates.rows[row]; bits != 0; bits &= bits - 1) {
            Cell cell = window_cell(&candidates, row, __builtin_ctz(bits));
            if (maze_contains(maze, cell) && walls_allow_sight(maze, eye, cell_centre(cell))) {
                note_cell(explored, view, cell);
            }
        }
    }
}

static void note_way_out(ExploredCells *explored, const View *view) {
    const Maze *maze = &view->level->maze;
    for (const ViewEntity *it = view->entities; it < view->entities + view->entity_count; it++) {
        Cell cell = cell_of(point_under(it->position));
        if (it->kind == ENTITY_WAY_OUT && explored_has_seen(explored, maze, cell)) {
            explored->knows_way_out = true;
            explored->way_out = cell;
        }
    }
    if (view_way_out_is_open(view) && view->has_guide) {
        explored->knows_way_out = true;
        explored->way_out = view->guide;
    }
}

void explored_cells_update(ExploredCells *explored, const View *view) {
    const Maze *maze = &view->level->maze;
    Cell own = cell_of(point_under(view->subject.position));
    if (!maze_contains(maze, own)) {
        return;
    }
    explored->cells[maze_index(maze, own)] |= EXPLORED_WALKED;
    bool starts_blank = view->level->rules.unexplored_map;
    if (starts_blank) {
        note_cells_in_sight(explored, view);
    }
    // A token that a friend takes nearby leaves even a map that started blank.
    CellRange range = map_area_cells(map_area_of_minimap(maze, view->subject.position), maze);
    for (int z = range.first.z; z <= range.last.z; z++) {
        for (int x = range.first.x; x <= range.last.x; x++) {
            if (!starts_blank || explored_has_seen(explored, maze, cell_at(x, z))) {
                note_cell(explored, view, cell_at(x, z));
            }
        }
    }
    note_way_out(explored, view);
}
