#include "server/game/level/given_mazes.h"

#include <stdlib.h>

int given_mazes_next_index(const World *world) {
    if (world->given.count == 0) {
        return -1;
    }
    uint64_t matches = world->podiums - world->podiums_at_restart;
    uint64_t turn = matches * world->rules.shared.match_levels + world->plan.number - 1;
    return (int)(turn % world->given.count);
}

static int steps_from_gate(Cell cell) {
    return abs(cell.x - MAZE_GATE_CELL.x) + abs(cell.z - MAZE_GATE_CELL.z);
}

static Cell passage_nearest_to_gate(const Maze *maze) {
    Cell nearest = cell_at(2 * MAZE_MAX_SIDE, 0);
    for (int index = 0; index < maze->width * maze->height; index++) {
        Cell cell = maze_cell(maze, index);
        if (maze->sides[index] != 0 && steps_from_gate(cell) < steps_from_gate(nearest)) {
            nearest = cell;
        }
    }
    return nearest;
}

static Direction way_to_gate(Cell from) {
    if (from.z != MAZE_GATE_CELL.z) {
        return from.z < MAZE_GATE_CELL.z ? SOUTH : NORTH;
    }
    return WEST;
}

// The cells on the way are nearer to the gate than any passage, so they are all solid. It returns
// false, and digs nothing, if the first wall holds a lever or a tunnel.
static bool dig_to_gate(Maze *maze) {
    Cell cell = passage_nearest_to_gate(maze);
    Ground ground = ground_at(maze, cell);
    if (ground.fitting != FITTING_NONE && ground.fitting_side == way_to_gate(cell)) {
        return false;
    }
    for (; !cell_equal(cell, MAZE_GATE_CELL); cell = cell_step(cell, way_to_gate(cell))) {
        maze_open(maze, cell, way_to_gate(cell));
    }
    return true;
}

static void remove_fences(Maze *maze) {
    for (int index = 0; index < maze->width * maze->height; index++) {
        Cell cell = maze_cell(maze, index);
        for (Direction side = EAST; side <= SOUTH; side++) {
            if (ground_barrier(maze, cell, side) == BARRIER_FENCE) {
                ground_put_barrier(maze, cell, side, BARRIER_NONE);
            }
        }
    }
}

Blueprint given_mazes_copy(const World *world, int index, MazeTheme theme) {
    Blueprint copy = blueprint_copy(&world->given.all[index]);
    copy.maze.theme = copy.maze.theme != MAZE_THEME_NONE ? copy.maze.theme : theme;
    copy.maze.has_gate = world->rules.maze.has_gate && dig_to_gate(&copy.maze);
    if (!move_clears_fences(&world->rules.shared.move)) {
        remove_fences(&copy.maze);
    }
    return copy;
}
