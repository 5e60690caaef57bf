// Fences, doors and tunnels. Each only adds a way where there was a wall, so none can cut a place
// off.
#include "common/base/integer.h"
#include "common/maze/compose/draft.h"

#include <stdlib.h>

// The steps that a fence or a door must save. A small maze may have to do with the least.
enum { AMPLE_DETOUR = 12, LEAST_DETOUR = 4, DETOUR_DECREMENT = 4 };

// In a large maze the dead ends run out, and a search of every cell for each tunnel would be slow.
enum { TRIES_FOR_DEAD_END = 256 };

static bool has_fitting(const Draft *draft, Cell cell) {
    return ground_at(&draft->blueprint.maze, cell).fitting != FITTING_NONE;
}

// The gate takes a wall of its cell, if the rules have one.
static bool can_take_fitting(const Draft *draft, Cell cell) {
    return draft_can_open(draft, cell) && !has_fitting(draft, cell) &&
           !cell_equal(cell, MAZE_GATE_CELL);
}

// It goes beside the door if a wall is there, where whoever stands at the door sees it.
static void put_lever(Maze *maze, Cell cell, Direction door) {
    Direction side = (Direction)((door + 1) % DIRECTION_COUNT);
    side = maze_is_open(maze, cell, side) ? direction_opposite(side) : side;
    Ground *ground = ground_edit(maze, cell);
    ground->fitting = FITTING_LEVER;
    ground->fitting_side =
        (uint8_t)(maze_is_open(maze, cell, side) ? direction_opposite(door) : side);
}

static bool try_barrier(Draft *draft, Cell cell, int detour, Barrier barrier) {
    Direction side;
    if (!can_take_fitting(draft, cell) || draft_exit_count(draft, cell) > 2 ||
        !draft_find_detour(draft, cell, detour, &side) ||
        has_fitting(draft, cell_step(cell, side))) {
        return false;
    }
    ground_put_barrier(&draft->blueprint.maze, cell, side, barrier);
    if (barrier != BARRIER_FENCE) {
        put_lever(&draft->blueprint.maze, cell, side);
    }
    return true;
}

// Makes `even` and `odd` barriers in turn.
static void add_barriers(Draft *draft, int wanted, Barrier even, Barrier odd) {
    int made = 0;
    for (int detour = AMPLE_DETOUR; detour >= LEAST_DETOUR; detour -= DETOUR_DECREMENT) {
        for (int i = 0; i < draft->cell_count && made < wanted; i++) {
            made += try_barrier(draft, draft->cells[i], detour, made % 2 == 0 ? even : odd);
        }
    }
}

// A corridor must run straight at the mouth, so that nobody comes out facing a wall.
static bool can_take_mouth(const Draft *draft, Cell cell, Direction side) {
    const Maze *maze = &draft->blueprint.maze;
    return can_take_fitting(draft, cell) && !maze_is_open(maze, cell, side) &&
           maze_is_open(maze, cell, direction_opposite(side));
}

// Far dead ends are preferred, then any far cell, then any cell.
bool shortcuts_dig_tunnel(Draft *draft, Cell cell, Direction side) {
    Maze *maze = &draft->blueprint.maze;
    int first = random_below(&draft->random, draft->cell_count);
    for (int i = -int_min(draft->cell_count, TRIES_FOR_DEAD_END); i < 2 * draft->cell_count; i++) {
        Cell end = draft->cells[(first + draft->cell_count + i) % draft->cell_count];
        int pass = (draft->cell_count + i) / draft->cell_count;
        int least_apart = pass < 2 ? (maze->width + maze->height) / 3 : 1;
        if (abs(end.x - cell.x) + abs(end.z - cell.z) >= least_apart &&
            can_take_mouth(draft, end, direction_opposite(side)) &&
            (pass > 0 || draft_exit_count(draft, end) == 1)) {
            ground_put_tunnel(maze, cell, side, end);
            return true;
        }
    }
    return false;
}

static void add_tunnels(Draft *draft, int wanted) {
    for (int i = 0; i < 2 * draft->cell_count && wanted > 0; i++) {
        Cell cell = draft->cells[i % draft->cell_count];
        bool is_suitable = i >= draft->cell_count || draft_exit_count(draft, cell) == 1;
        for (Direction side = NORTH; is_suitable && side <= WEST; side++) {
            if (can_take_mouth(draft, cell, side)) {
                wanted -= shortcuts_dig_tunnel(draft, cell, side);
            }
        }
    }
}

void shortcuts_add(Draft *draft) {
    const Layout *layout = draft->layout;
    draft_shuffle(draft);
    add_barriers(draft, 2 * draft_count(draft, GROUND_DOORS, layout->cells_per_door_pair),
                 BARRIER_RED_DOOR, BARRIER_BLUE_DOOR);
    add_barriers(draft, draft_count(draft, GROUND_FENCES, layout->cells_per_fence), BARRIER_FENCE,
                 BARRIER_FENCE);
    add_tunnels(draft, draft_count(draft, GROUND_TUNNELS, layout->cells_per_tunnel));
}
