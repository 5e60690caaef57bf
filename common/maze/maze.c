#include "common/maze/maze.h"

#include "common/base/memory.h"
#include "common/maze/ground.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

Maze maze_create(int width, int height) {
    assert(width > 0 && width <= MAZE_MAX_SIDE && height > 0 && height <= MAZE_MAX_SIDE);
    return (Maze){.width = width, .height = height, .sides = memory_allocate(width * height, 1)};
}

Maze maze_copy(const Maze *maze) {
    Maze copy = maze_create(maze->width, maze->height);
    memcpy(copy.sides, maze->sides, maze->width * maze->height);
    copy.has_gate = maze->has_gate;
    copy.doors_swapped = maze->doors_swapped;
    copy.theme = maze->theme;
    if (maze->ground != NULL) {
        copy.ground = memory_allocate((size_t)maze->width * maze->height, sizeof(Ground));
        memcpy(copy.ground, maze->ground, sizeof(Ground) * maze->width * maze->height);
    }
    return copy;
}

void maze_destroy(Maze *maze) {
    free(maze->sides);
    free(maze->ground);
    *maze = (Maze){0};
}

void maze_open(Maze *maze, Cell cell, Direction side) {
    Cell neighbour = cell_step(cell, side);
    assert(maze_contains(maze, cell) && maze_contains(maze, neighbour));
    maze->sides[maze_index(maze, cell)] |= (uint8_t)(1 << side);
    maze->sides[maze_index(maze, neighbour)] |= (uint8_t)(1 << direction_opposite(side));
}

void maze_close(Maze *maze, Cell cell, Direction side) {
    Cell neighbour = cell_step(cell, side);
    assert(maze_contains(maze, cell) && maze_contains(maze, neighbour));
    maze->sides[maze_index(maze, cell)] &= (uint8_t) ~(1U << side);
    maze->sides[maze_index(maze, neighbour)] &= (uint8_t) ~(1U << direction_opposite(side));
}

uint8_t maze_shore_exits(const Maze *maze, Cell cell) {
    if (!cell_is_ashore(cell)) {
        return 0;
    }
    bool gate = maze_is_gate(maze, cell_step(cell, EAST), WEST);
    return (uint8_t)((cell.z > SHORE_NORTH) << NORTH |
                     (cell.x < SHORE_WEST + SHORE_WIDTH - 1 || gate) << EAST |
                     (cell.z < SHORE_NORTH + SHORE_DEPTH - 1) << SOUTH |
                     (cell.x > SHORE_WEST) << WEST);
}
