// Ice and deep snow, in stretches along the corridors.
#include "common/maze/compose/draft.h"

enum { SHORTEST_STRETCH = 2, LONGEST_STRETCH = 5 };

// Beside a fence or a door the floor stays plain, so that a jump needs no run-up.
static bool can_cover(const Draft *draft, Cell cell) {
    const Maze *maze = &draft->blueprint.maze;
    for (Direction side = NORTH; side <= WEST; side++) {
        if (ground_barrier(maze, cell, side) != BARRIER_NONE) {
            return false;
        }
    }
    return draft_is_usable(draft, cell) && ground_at(maze, cell).floor == FLOOR_PLAIN;
}

// Turns `*way` as little as it must to lead to a cell of corridor that can be covered.
static bool find_onward(const Draft *draft, Cell cell, Direction *way) {
    static const int turns[] = {0, 1, 3, 2};
    const Maze *maze = &draft->blueprint.maze;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        Direction side = (Direction)((*way + turns[i]) % DIRECTION_COUNT);
        Cell next = cell_step(cell, side);
        if (maze_is_open(maze, cell, side) && can_cover(draft, next) &&
            ground_at(maze, next).area == AREA_CORRIDOR) {
            *way = side;
            return true;
        }
    }
    return false;
}

static bool try_stretch(Draft *draft, Cell cell, Floor floor) {
    Maze *maze = &draft->blueprint.maze;
    Direction way = (Direction)random_below(&draft->random, DIRECTION_COUNT);
    if (!can_cover(draft, cell) || ground_at(maze, cell).area != AREA_CORRIDOR ||
        !find_onward(draft, cell, &way)) {
        return false;
    }
    int left = random_between(&draft->random, SHORTEST_STRETCH, LONGEST_STRETCH);
    ground_edit(maze, cell)->floor = (uint8_t)floor;
    while (--left > 0 && find_onward(draft, cell, &way)) {
        cell = cell_step(cell, way);
        ground_edit(maze, cell)->floor = (uint8_t)floor;
    }
    return true;
}

static void add_stretches(Draft *draft, int wanted, Floor floor) {
    for (int i = 0; i < draft->cell_count && wanted > 0; i++) {
        wanted -= try_stretch(draft, draft->cells[i], floor);
    }
}

// Whether the cell is a room's and has the room's own floor, which may be a ground that is off.
static bool takes_room_floor(const Draft *draft, Cell cell) {
    Floor floor = draft->layout->room_floor;
    return ground_at(&draft->blueprint.maze, cell).area != AREA_CORRIDOR &&
           can_cover(draft, cell) &&
           (draft->grounds & (floor == FLOOR_ICE ? GROUND_ICE : GROUND_DEEP_SNOW)) != 0;
}

void floors_add(Draft *draft) {
    const Layout *layout = draft->layout;
    draft_shuffle(draft);
    for (int i = 0; i < draft->cell_count; i++) {
        Cell cell = draft->cells[i];
        if (takes_room_floor(draft, cell)) {
            ground_edit(&draft->blueprint.maze, cell)->floor = (uint8_t)layout->room_floor;
        }
        // The way to a prize is slow, and slow to flee by.
        if (blueprint_content(&draft->blueprint, cell) == CONTENT_PRIZE &&
            (draft->grounds & GROUND_DEEP_SNOW)) {
            try_stretch(draft, cell, FLOOR_DEEP_SNOW);
        }
    }
    add_stretches(draft, draft_count(draft, GROUND_ICE, layout->cells_per_ice), FLOOR_ICE);
    add_stretches(draft, draft_count(draft, GROUND_DEEP_SNOW, layout->cells_per_snow),
                  FLOOR_DEEP_SNOW);
}
