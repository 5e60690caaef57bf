#include "common/base/integer.h"
#include "common/base/memory.h"
#include "common/maze/compose/draft.h"
#include "common/maze/sight.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>

enum { CELLS_PER_PRIZE = 128, DEEPEST_PRIZE = 4, START_VIEW = 2 };

// clang-format off
static const Layout layouts[MAZE_THEME_COUNT] = {
    // Long streets between squares, with yards to cut through.
    [MAZE_THEME_VILLAGE] = {
        .straight_percent = 65, .loop_percent = 80,
        .area = AREA_PLAZA, .least_room_side = 2, .greatest_room_side = 3,
        .landmarks = {LANDMARK_CLOCK_TOWER, LANDMARK_FIR, LANDMARK_WELL, LANDMARK_WINDMILL},
        .cells_per_room = 48, .cells_per_ice = 96, .cells_per_snow = 64,
        .cells_per_fence = 28, .cells_per_tunnel = 192, .cells_per_door_pair = 192},
    // Many small chambers, winding passages and doors.
    [MAZE_THEME_DUNGEON] = {
        .straight_percent = 0, .loop_percent = 50,
        .area = AREA_ROOM, .least_room_side = 2, .greatest_room_side = 2,
        .landmarks = {LANDMARK_STATUE, LANDMARK_WELL, LANDMARK_LAMP_POST, LANDMARK_FOUNTAIN},
        .cells_per_room = 28, .cells_per_ice = 160, .cells_per_snow = 192,
        .cells_per_fence = 128, .cells_per_tunnel = 128, .cells_per_door_pair = 48},
    // Ragged caverns with frozen lakes, joined by tunnels.
    [MAZE_THEME_ICE_CAVE] = {
        .straight_percent = 25, .loop_percent = 50,
        .area = AREA_ROOM, .room_floor = FLOOR_ICE, .least_room_side = 3, .greatest_room_side = 4,
        .has_ragged_rooms = true,
        .landmarks = {LANDMARK_SPIRE, LANDMARK_STATUE, LANDMARK_FOUNTAIN, LANDMARK_LAMP_POST},
        .cells_per_room = 64, .cells_per_ice = 36, .cells_per_snow = 128,
        .cells_per_fence = 160, .cells_per_tunnel = 48, .cells_per_door_pair = 256},
    // Two mirrored halves round a fountain, deep in snow.
    [MAZE_THEME_GARDEN] = {
        .straight_percent = 45, .loop_percent = 70, .is_symmetric = true,
        .area = AREA_PLAZA, .least_room_side = 2, .greatest_room_side = 2,
        .landmarks = {LANDMARK_FOUNTAIN, LANDMARK_STATUE, LANDMARK_FIR, LANDMARK_LAMP_POST},
        .cells_per_room = 56, .cells_per_ice = 192, .cells_per_snow = 32,
        .cells_per_fence = 40, .cells_per_tunnel = 160, .cells_per_door_pair = 96},
};
// clang-format on

// How many cells of corridor end in this one, up to DEEPEST_PRIZE; 0 if it is no dead end.
static int dead_end_depth(const Maze *maze, Cell cell) {
    int depth = 0;
    unsigned onward = maze_sides(maze, cell);
    while (depth < DEEPEST_PRIZE && __builtin_popcount(onward) == 1) {
        Direction way = (Direction)__builtin_ctz(onward);
        cell = cell_step(cell, way);
        onward = maze_sides(maze, cell) & ~(1U << direction_opposite(way));
        depth++;
    }
    return depth;
}

// They are placed before the loops and the shortcuts, which would leave few dead ends. A lesson
// will open the row below its own.
static void place_prizes(Draft *draft) {
    int wanted = int_max(1, draft->cell_count / CELLS_PER_PRIZE);
    for (int depth = DEEPEST_PRIZE; depth > 0; depth--) {
        for (int i = 0; i < draft->cell_count && wanted > 0; i++) {
            Cell cell = draft->cells[i];
            if (draft_can_open(draft, cell) && !draft_is_reserved(draft, cell_step(cell, NORTH)) &&
                dead_end_depth(&draft->blueprint.maze, cell) == depth) {
                blueprint_put(&draft->blueprint, cell, CONTENT_PRIZE);
                wanted--;
            }
        }
    }
}

// Only cells that have a view of at least so many cells count.
static Cell farthest_from(Draft *draft, Cell from, int least_view) {
    Cell farthest = from;
    route_field_spread(draft->field, &from, 1, INT_MAX);
    for (int i = 0; i < draft->cell_count; i++) {
        Cell cell = draft->cells[i];
        if (draft_can_open(draft, cell) &&
            ground_at(&draft->blueprint.maze, cell).fitting == FITTING_NONE &&
            route_steps(draft->field, cell) > route_steps(draft->field, farthest) &&
            sight_longest_view(&draft->blueprint.maze, cell).cells >= least_view) {
            farthest = cell;
        }
    }
    return farthest;
}

static void place_start_and_way_out(Draft *draft) {
    Cell start =
        draft->has_lesson ? cell_at(0, 0) : farthest_from(draft, MAZE_GATE_CELL, START_VIEW);
    blueprint_put(&draft->blueprint, start, CONTENT_START);
    blueprint_put(&draft->blueprint, farthest_from(draft, start, 0), CONTENT_WAY_OUT);
}

static void compose(Draft *draft, const ComposeDef *def) {
    draft_shuffle(draft);
    carve_passages(draft, def->style);
    if (def->has_prizes) {
        place_prizes(draft);
    }
    if (def->style == MAZE_LOOPS) {
        carve_loops(draft);
    }
    if (draft->has_lesson) {
        lesson_lay_out(draft, def->lesson);
    }
    shortcuts_add(draft);
    if (def->has_way_out) {
        place_start_and_way_out(draft);
    }
    floors_add(draft);
}

Blueprint maze_compose(const ComposeDef *def) {
    assert(def->width >= 4 && def->height >= 4 && def->theme < MAZE_THEME_COUNT);
    bool has_blocks = def->style == MAZE_BLOCKS;
    Draft draft = {
        .layout = &layouts[def->theme != MAZE_THEME_NONE ? def->theme : MAZE_THEME_VILLAGE],
        .grounds = def->grounds,
        .has_lesson = compose_has_lesson(def),
        .random = {def->seed},
        .cell_count = def->width * def->height,
    };
    draft.is_mirrored = draft.layout->is_symmetric && !draft.has_lesson && !has_blocks;
    Maze *maze = &draft.blueprint.maze;
    *maze = has_blocks ? maze_generate(MAZE_BLOCKS, def->width, def->height, &draft.random)
                       : maze_create(def->width, def->height);
    maze->theme = def->theme;
    draft.cells = memory_allocate(draft.cell_count, sizeof(Cell));
    draft.field = route_field_create_for(maze, TRAVELLER_SOUND);
    compose(&draft, def);
    route_field_destroy(draft.field);
    free(draft.cells);
    return draft.blueprint;
}
