#include "common/maze/ground.h"

#include "common/base/memory.h"

#include <assert.h>

Ground *ground_edit(Maze *maze, Cell cell) {
    assert(maze_contains(maze, cell));
    if (maze->ground == NULL) {
        maze->ground = memory_allocate((size_t)maze->width * maze->height, sizeof(Ground));
    }
    return &maze->ground[maze_index(maze, cell)];
}

bool ground_equal(Ground a, Ground b) {
    return a.floor == b.floor && a.area == b.area && a.landmark == b.landmark && a.east == b.east &&
           a.south == b.south && a.fitting == b.fitting && a.fitting_side == b.fitting_side &&
           cell_equal(a.far_end, b.far_end);
}

// A side's barrier is kept by the cell to its west or north.
static Cell keeper_of(Cell cell, Direction side) {
    return side == EAST || side == SOUTH ? cell : cell_step(cell, side);
}

Barrier ground_barrier(const Maze *maze, Cell cell, Direction side) {
    Ground ground = ground_at(maze, keeper_of(cell, side));
    return (Barrier)(side == EAST || side == WEST ? ground.east : ground.south);
}

void ground_put_barrier(Maze *maze, Cell cell, Direction side, Barrier barrier) {
    maze_open(maze, cell, side);
    Ground *ground = ground_edit(maze, keeper_of(cell, side));
    *(side == EAST || side == WEST ? &ground->east : &ground->south) = (uint8_t)barrier;
}

static void put_mouth(Maze *maze, Cell cell, Direction side, Cell far_end) {
    Ground *ground = ground_edit(maze, cell);
    ground->fitting = FITTING_TUNNEL;
    ground->fitting_side = (uint8_t)side;
    ground->far_end = far_end;
}

void ground_put_tunnel(Maze *maze, Cell from, Direction side, Cell to) {
    put_mouth(maze, from, side, to);
    put_mouth(maze, to, direction_opposite(side), from);
}

bool ground_joint_is_free(const Maze *maze, Cell cell) {
    Cell across = cell_at(cell.x + 1, cell.z + 1);
    return maze_is_open(maze, cell, EAST) && maze_is_open(maze, cell, SOUTH) &&
           maze_is_open(maze, across, WEST) && maze_is_open(maze, across, NORTH);
}

uint8_t ground_ways(const Maze *maze, Cell cell, Traveller traveller) {
    unsigned ways = maze_sides(maze, cell);
    if (maze->ground == NULL || traveller == TRAVELLER_SOUND || ways == 0) {
        return (uint8_t)ways;
    }
    // Every search asks this of every cell, so the four sides are tested at once. No side opens
    // outward, so an open one has a neighbour.
    const Ground *ground = &maze->ground[maze_index(maze, cell)];
    const Ground *north = ways >> NORTH & 1 ? ground - maze->width : ground;
    const Ground *west = ground - (ways >> WEST & 1);
    unsigned stops = 1U << (maze->doors_swapped ? BARRIER_BLUE_DOOR : BARRIER_RED_DOOR) |
                     (unsigned)(traveller != TRAVELLER_RUNNER) << BARRIER_FENCE;
    ways &= ~((stops >> north->south & 1) << NORTH | (stops >> ground->east & 1) << EAST |
              (stops >> ground->south & 1) << SOUTH | (stops >> west->east & 1) << WEST);
    if (ground->fitting == FITTING_TUNNEL && traveller != TRAVELLER_SNOWMAN) {
        ways |= 1U << ground->fitting_side;
    }
    return (uint8_t)ways;
}

static bool has_room_for_landmark(const Maze *maze, Cell cell) {
    Cell across = cell_at(cell.x + 1, cell.z + 1);
    return ground_joint_is_free(maze, cell) && ground_barrier(maze, cell, EAST) == BARRIER_NONE &&
           ground_barrier(maze, cell, SOUTH) == BARRIER_NONE &&
           ground_barrier(maze, across, WEST) == BARRIER_NONE &&
           ground_barrier(maze, across, NORTH) == BARRIER_NONE;
}

static bool has_far_end(const Maze *maze, Cell cell, Ground mouth) {
    return ground_has_tunnel(maze, mouth.far_end, direction_opposite(mouth.fitting_side)) &&
           cell_equal(ground_at(maze, mouth.far_end).far_end, cell);
}

static const char *fault_of(const Maze *maze, Cell cell) {
    Ground ground = ground_at(maze, cell);
    if ((ground.east != BARRIER_NONE && !maze_is_open(maze, cell, EAST)) ||
        (ground.south != BARRIER_NONE && !maze_is_open(maze, cell, SOUTH))) {
        return "A fence or a door must stand between two cells that have no wall between them.";
    }
    if (ground.landmark != LANDMARK_NONE && !has_room_for_landmark(maze, cell)) {
        return "A landmark must stand where four cells meet with nothing between them.";
    }
    if (ground.fitting != FITTING_NONE &&
        (maze_sides(maze, cell) == 0 || maze_is_open(maze, cell, ground.fitting_side))) {
        return "A lever or a tunnel must be in a wall of a passage.";
    }
    if (ground.fitting == FITTING_TUNNEL && !has_far_end(maze, cell, ground)) {
        return "A tunnel must have two mouths, in walls that face opposite ways.";
    }
    return NULL;
}

const char *ground_find_fault(const Maze *maze, Cell *where) {
    for (int index = 0; maze->ground != NULL && index < maze->width * maze->height; index++) {
        *where = maze_cell(maze, index);
        const char *fault = fault_of(maze, *where);
        if (fault != NULL) {
            return fault;
        }
    }
    return NULL;
}
