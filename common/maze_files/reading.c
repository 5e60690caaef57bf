#include "common/maze_files/reading.h"

#include "common/base/integer.h"
#include "common/base/memory.h"

#include <stdlib.h>

Blueprint reading_create_blueprint(int width, int height) {
    return (Blueprint){.maze = maze_create(int_max(width, 2), int_max(height, 2))};
}

void reading_join_floor(Blueprint *blueprint, const bool *is_floor) {
    Maze *maze = &blueprint->maze;
    for (int index = 0; index < maze->width * maze->height; index++) {
        Cell cell = maze_cell(maze, index);
        for (Direction side = EAST; side <= SOUTH && is_floor[index]; side++) {
            Cell next = cell_step(cell, side);
            if (maze_contains(maze, next) && is_floor[maze_index(maze, next)]) {
                maze_open(maze, cell, side);
            }
        }
    }
}

// Cells that are connected if every door is open.
typedef struct {
    int label, size;
    bool has_start;
} Part;

// Gives the label to each cell of the part. `queue` has room for every cell.
static Part label_part(const Blueprint *blueprint, Cell first, int label, int *labels,
                       Cell *queue) {
    const Maze *maze = &blueprint->maze;
    Part part = {.label = label, .size = 1};
    queue[0] = first;
    labels[maze_index(maze, first)] = label;
    for (int next = 0; next < part.size; next++) {
        Cell cell = queue[next];
        part.has_start |= blueprint_content(blueprint, cell) == CONTENT_START;
        for (Direction way = NORTH; way <= WEST; way++) {
            Cell to = ground_step(maze, cell, way);
            if ((maze_is_open(maze, cell, way) || ground_has_tunnel(maze, cell, way)) &&
                labels[maze_index(maze, to)] == 0) {
                labels[maze_index(maze, to)] = label;
                queue[part.size++] = to;
            }
        }
    }
    return part;
}

static void make_solid(Blueprint *blueprint, int index) {
    blueprint->maze.sides[index] = 0;
    if (blueprint->maze.ground != NULL) {
        blueprint->maze.ground[index] = (Ground){0};
    }
    if (blueprint->contents != NULL) {
        blueprint->contents[index] = CONTENT_NONE;
    }
}

bool reading_fill_pockets(Blueprint *blueprint) {
    const Maze *maze = &blueprint->maze;
    int cell_count = maze->width * maze->height;
    int *labels = memory_allocate(cell_count, sizeof(int));
    Cell *queue = memory_allocate(cell_count, sizeof(Cell));
    Part kept = {0};
    for (int index = 0; index < cell_count; index++) {
        if (labels[index] == 0 && maze->sides[index] != 0) {
            Part part = label_part(blueprint, maze_cell(maze, index), index + 1, labels, queue);
            bool is_better =
                part.has_start != kept.has_start ? part.has_start : part.size > kept.size;
            kept = is_better ? part : kept;
        }
    }
    for (int index = 0; index < cell_count; index++) {
        if (labels[index] != kept.label) {
            make_solid(blueprint, index);
        }
    }
    free(queue);
    free(labels);
    return kept.size > 0;
}
