// What the files that draw the layers of a map share: where the map lies on the canvas.
#pragma once

#include "client/hud/hud_state.h"
#include "common/motion/dimensions.h"

// Every length here is a whole number of pixels, so that the picture slides without shimmering.
typedef struct {
    const HudFrame *frame;
    const Maze *maze;
    bool from_memory;
    CellRange range;
    Rect inside;
    Vec2 origin; // Where the maze's north-west corner falls.
    float cell, wall;
    float icon; // The usual size of an icon.
} Map;

// `x` and `z` are in cells.
static inline Vec2 map_place(const Map *map, float x, float z) {
    return (Vec2){map->origin.x + x * map->cell, map->origin.y + z * map->cell};
}

static inline Rect map_place_cells(const Map *map, int x, int z, int width, int height) {
    Vec2 corner = map_place(map, (float)x, (float)z);
    return (Rect){corner.x, corner.y, (float)width * map->cell, (float)height * map->cell};
}

// The EXPLORED_ flags by which the map draws that cell.
static inline uint8_t map_known(const Map *map, Cell cell) {
    if (!maze_contains(map->maze, cell)) {
        return 0;
    }
    uint8_t remembered = map->frame->hud->explored.cells[maze_index(map->maze, cell)];
    const View *view = map->frame->view;
    if (map->from_memory || view->level->rules.unexplored_map) {
        return view_way_out_is_open(view) ? remembered & ~EXPLORED_TOKEN : remembered;
    }
    bool has_token = window_has(&view->tokens, cell);
    return (uint8_t)((remembered & EXPLORED_WALKED) | EXPLORED_SEEN |
                     (has_token ? EXPLORED_TOKEN : 0));
}

void map_draw_shore(const Map *map);

Colour map_floor_colour(Floor floor, bool was_walked);

// Draws what stands on the floors.
void map_draw_ground(const Map *map);

enum { MAP_GROUND_LEGEND_ROWS = 5 };

// Writes the legend's keys to the grounds that have been seen in that area, and returns how many.
int map_ground_legend(const HudFrame *frame, MapArea area, MapMark rows[MAP_GROUND_LEGEND_ROWS]);
