// The corridor in which a player first meets a ground. It runs east along the north row from the
// start (S), and the rest of the maze lies below it.
//
//     +---+---+---+---+---+    A floor lies across the only way on. A fence, a door or a
//     | S     :           |    tunnel stands at the colon, with a longer way round by the first
//     +---+   +---+---+   +    opening.
#include "common/maze/compose/draft.h"

static void lay_floor(Maze *maze, Floor floor) {
    for (int x = 1; x < LESSON_LENGTH; x++) {
        ground_edit(maze, cell_at(x, 0))->floor = (uint8_t)floor;
    }
}

// Pulling the lever opens the door ahead and shuts the one at the side, both in plain view.
static void lay_doors(Maze *maze, Cell cell) {
    ground_put_barrier(maze, cell, EAST, BARRIER_RED_DOOR);
    ground_put_barrier(maze, cell, SOUTH, BARRIER_BLUE_DOOR);
    ground_edit(maze, cell)->fitting = FITTING_LEVER;
    ground_edit(maze, cell)->fitting_side = NORTH;
}

void lesson_lay_out(Draft *draft, unsigned lesson) {
    Maze *maze = &draft->blueprint.maze;
    Cell ahead = cell_at(1, 0);
    for (int x = 0; x < LESSON_LENGTH - 1; x++) {
        maze_open(maze, cell_at(x, 0), EAST);
    }
    maze_open(maze, cell_at(LESSON_LENGTH - 1, 0), SOUTH);
    if (lesson == GROUND_ICE || lesson == GROUND_DEEP_SNOW) {
        lay_floor(maze, lesson == GROUND_ICE ? FLOOR_ICE : FLOOR_DEEP_SNOW);
    } else if (lesson == GROUND_DOORS) {
        lay_doors(maze, ahead);
    } else if (lesson == GROUND_FENCES) {
        maze_open(maze, ahead, SOUTH);
        ground_put_barrier(maze, ahead, EAST, BARRIER_FENCE);
    } else if (lesson == GROUND_TUNNELS) {
        maze_open(maze, ahead, SOUTH);
        maze_close(maze, ahead, EAST);
        shortcuts_dig_tunnel(draft, ahead, EAST);
    }
}
