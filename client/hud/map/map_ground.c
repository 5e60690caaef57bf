// The grounds on the maps: floors, fences, doors, levers, tunnels and landmarks.
#include "client/hud/map/map_layers.h"
#include "client/view/ground_colours.h"

#define COLOUR_MAP_ICE ((Colour)0x2F93B8FF)
#define COLOUR_MAP_DEEP_SNOW ((Colour)0x8C93B4FF)
#define COLOUR_FENCE ((Colour)0xE0A566FF)

Colour map_floor_colour(Floor floor, bool was_walked) {
    static const Colour colours[FLOOR_COUNT][2] = {
        [FLOOR_PLAIN] = {COLOUR_MAP_FLOOR, COLOUR_MAP_WALKED},
        [FLOOR_ICE] = {COLOUR_MAP_ICE, 0x45AACEFF},
        [FLOOR_DEEP_SNOW] = {COLOUR_MAP_DEEP_SNOW, 0x9DA5C6FF},
    };
    return colours[floor][was_walked];
}

static bool shows_cell(const Map *map, Cell cell) {
    return (map_known(map, cell) & EXPLORED_SEEN) != 0;
}

// Draws a part of a cell's east or south side, between two shares of its length.
static void draw_stretch(const Map *map, Cell cell, Direction side, float from, float to,
                         float thickness, Colour colour) {
    Canvas *canvas = map->frame->canvas;
    Rect square = map_place_cells(map, cell.x, cell.z, 1, 1);
    float start = canvas_snap(canvas, from * map->cell);
    float length = canvas_snap(canvas, to * map->cell) - start;
    float across = map->cell - canvas_snap(canvas, thickness * 0.49F);
    Rect rect = side == EAST ? (Rect){square.x + across, square.y + start, thickness, length}
                             : (Rect){square.x + start, square.y + across, length, thickness};
    canvas_rect(canvas, rect, colour);
}

// A fence is dashed. A shut door fills its side, and an open one leaves only its posts.
static void draw_barrier(const Map *map, Cell cell, Direction side) {
    Barrier barrier = ground_barrier(map->maze, cell, side);
    if (barrier == BARRIER_NONE ||
        !(shows_cell(map, cell) || shows_cell(map, cell_step(cell, side)))) {
        return;
    }
    Colour door = colour_from_rgb(barrier == BARRIER_RED_DOOR ? RED_DOOR_COLOUR : BLUE_DOOR_COLOUR);
    if (barrier == BARRIER_FENCE) {
        for (int dash = 0; dash < 3; dash++) {
            float from = 0.11F + 0.3F * (float)dash;
            draw_stretch(map, cell, side, from, from + 0.18F, 1.5F * map->wall, COLOUR_FENCE);
        }
    } else if (barrier_is_shut_door(barrier, map->maze->doors_swapped)) {
        draw_stretch(map, cell, side, 0, 1, 3 * map->wall, COLOUR_SNOW);
        draw_stretch(map, cell, side, 0, 1, 2 * map->wall, door);
    } else {
        draw_stretch(map, cell, side, 0, 0.22F, 2 * map->wall, door);
        draw_stretch(map, cell, side, 0.78F, 1, 2 * map->wall, door);
    }
}

// It lies against its wall, and leaves the middle of the cell to a token.
static void draw_fitting(const Map *map, TunnelCounts *tunnels, Cell cell, Ground ground) {
    Cell way = cell_step(cell_at(0, 0), (Direction)ground.fitting_side);
    Vec2 at = map_place(map, (float)cell.x + 0.5F + 0.27F * (float)way.x,
                        (float)cell.z + 0.5F + 0.27F * (float)way.z);
    bool is_lever = ground.fitting == FITTING_LEVER;
    Colour colour =
        is_lever ? COLOUR_SNOW : colour_from_rgb(tunnel_colour(tunnels, map->maze, cell));
    icon_draw(map->frame->canvas, is_lever ? ICON_LEVER : ICON_TUNNEL, at,
              (IconStyle){0.9F * map->icon, colour, .edged = true});
}

static void draw_fixtures(const Map *map, TunnelCounts *tunnels, Cell cell) {
    Ground ground = ground_at(map->maze, cell);
    if (ground.landmark != LANDMARK_NONE) {
        Vec2 joint = map_place(map, (float)cell.x + 1, (float)cell.z + 1);
        icon_draw(map->frame->canvas, ground.landmark == LANDMARK_FIR ? ICON_TREE : ICON_TOWER,
                  joint, (IconStyle){0.9F * map->icon, COLOUR_MIST, .edged = true});
    }
    if (ground.fitting != FITTING_NONE) {
        draw_fitting(map, tunnels, cell, ground);
    }
}

void map_draw_ground(const Map *map) {
    TunnelCounts tunnels = {0};
    for (int z = map->range.first.z; z <= map->range.last.z; z++) {
        for (int x = map->range.first.x; x <= map->range.last.x; x++) {
            draw_barrier(map, cell_at(x, z), EAST);
            draw_barrier(map, cell_at(x, z), SOUTH);
            if (shows_cell(map, cell_at(x, z))) {
                draw_fixtures(map, &tunnels, cell_at(x, z));
            }
        }
    }
}

int map_ground_legend(const HudFrame *frame, MapArea area, MapMark rows[MAP_GROUND_LEGEND_ROWS]) {
    static const MapMark all[MAP_GROUND_LEGEND_ROWS] = {
        {.icon = ICON_DOT, .colour = COLOUR_MAP_ICE, .legend = "Ice"},
        {.icon = ICON_DOT, .colour = COLOUR_MAP_DEEP_SNOW, .legend = "Deep snow"},
        {.icon = ICON_FENCE, .colour = COLOUR_FENCE, .legend = "Fence: jump it"},
        {.icon = ICON_TUNNEL, .colour = COLOUR_VIOLET, .legend = "Tunnel, by colour"},
        {.icon = ICON_LEVER, .colour = COLOUR_SNOW, .legend = "Swaps the doors"},
    };
    const Maze *maze = &frame->view->level->maze;
    CellRange range = map_area_cells(area, maze);
    bool shows[MAP_GROUND_LEGEND_ROWS] = {0};
    for (int z = range.first.z; z <= range.last.z; z++) {
        for (int x = range.first.x; x <= range.last.x; x++) {
            Cell cell = cell_at(x, z);
            bool is_seen = explored_has_seen(&frame->hud->explored, maze, cell);
            Ground ground = is_seen ? ground_at(maze, cell) : (Ground){0};
            shows[0] |= ground.floor == FLOOR_ICE;
            shows[1] |= ground.floor == FLOOR_DEEP_SNOW;
            shows[2] |= ground.east == BARRIER_FENCE || ground.south == BARRIER_FENCE;
            shows[3] |= ground.fitting == FITTING_TUNNEL;
            shows[4] |= ground.fitting == FITTING_LEVER;
        }
    }
    int count = 0;
    for (int i = 0; i < MAP_GROUND_LEGEND_ROWS; i++) {
        if (shows[i]) {
            rows[count++] = all[i];
        }
    }
    return count;
}
