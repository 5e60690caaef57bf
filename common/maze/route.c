#include "common/maze/route.h"

#include "common/base/memory.h"
#include "common/base/prefetch.h"

#include <assert.h>
#include <stdlib.h>

typedef struct {
    Cell goal;
    uint16_t steps;
    uint8_t way;
    bool reached;
} RouteNode;

struct RouteField {
    const Maze *maze;
    Traveller traveller;
    RouteNode *nodes; // One for each cell.
    Cell *reached;    // The search's queue, nearest first. The next search clears these cells.
    int reached_count;
};

RouteField *route_field_create_for(const Maze *maze, Traveller traveller) {
    RouteField *field = memory_allocate(1, sizeof(RouteField));
    field->maze = maze;
    field->traveller = traveller;
    field->nodes = memory_allocate(maze->width * maze->height, sizeof(RouteNode));
    field->reached = memory_allocate(maze->width * maze->height, sizeof(Cell));
    return field;
}

void route_field_destroy(RouteField *field) {
    if (field != NULL) {
        free(field->nodes);
        free(field->reached);
        free(field);
    }
}

static RouteNode *node_at(const RouteField *field, Cell cell) {
    return &field->nodes[maze_index(field->maze, cell)];
}

static inline void reach(RouteField *field, Cell cell, Cell goal, int steps, Direction way) {
    RouteNode *node = node_at(field, cell);
    if (!node->reached) {
        *node = (RouteNode){goal, (uint16_t)steps, (uint8_t)way, true};
        field->reached[field->reached_count++] = cell;
    }
}

static void start_search(RouteField *field, const Cell *goals, int goal_count) {
    while (field->reached_count > 0) {
        node_at(field, field->reached[--field->reached_count])->reached = false;
    }
    for (int i = 0; i < goal_count; i++) {
        if (maze_contains(field->maze, goals[i])) {
            reach(field, goals[i], goals[i], 0, NORTH);
        }
    }
}

// The open sides of a cell that lead to cells which are reached already. Most do, but no processor
// can guess which, so they are all tested without a branch.
static inline unsigned sides_to_reached(const RouteNode *node, unsigned sides, ptrdiff_t width) {
    return sides & (node[-width * (int)(sides >> NORTH & 1)].reached << NORTH |
                    node[sides >> EAST & 1].reached << EAST |
                    node[width * (int)(sides >> SOUTH & 1)].reached << SOUTH |
                    node[-(int)(sides >> WEST & 1)].reached << WEST);
}

// Stops early once it has gone on from `last`, which may be NULL.
static void search(RouteField *field, int max_steps, const RouteNode *last) {
    const Maze *maze = field->maze;
    bool has_ground = maze->ground != NULL;
    for (int next = 0; next < field->reached_count; next++) {
        Cell cell = field->reached[next];
        const RouteNode *node = node_at(field, cell);
        if (node->steps >= max_steps) {
            return;
        }
        unsigned sides = maze->sides[maze_index(maze, cell)];
        unsigned ways = has_ground ? ground_ways(maze, cell, field->traveller) : sides;
        for (ways &= ~sides_to_reached(node, sides, maze->width); ways != 0; ways &= ways - 1) {
            Direction way = (Direction)__builtin_ctz(ways);
            Cell to = sides >> way & 1 ? cell_step(cell, way) : ground_step(maze, cell, way);
            reach(field, to, node->goal, node->steps + 1, direction_opposite(way));
        }
        if (node == last) {
            return;
        }
    }
}

void route_field_spread(RouteField *field, const Cell *goals, int goal_count, int max_steps) {
    start_search(field, goals, goal_count);
    search(field, max_steps, NULL);
}

void route_field_spread_past(RouteField *field, Cell goal, Cell past, int max_steps) {
    start_search(field, &goal, 1);
    search(field, max_steps, maze_contains(field->maze, past) ? node_at(field, past) : NULL);
}

int route_steps(const RouteField *field, Cell from) {
    bool reached = maze_contains(field->maze, from) && node_at(field, from)->reached;
    return reached ? node_at(field, from)->steps : ROUTE_UNREACHED;
}

const Cell *route_reached(const RouteField *field, int *count) {
    *count = field->reached_count;
    return field->reached;
}

Cell route_goal(const RouteField *field, Cell from) {
    assert(route_steps(field, from) != ROUTE_UNREACHED);
    return node_at(field, from)->goal;
}

Direction route_direction(const RouteField *field, Cell from) {
    assert(route_steps(field, from) > 0);
    return (Direction)node_at(field, from)->way;
}

void route_field_preload(const RouteField *field) {
    preload(field->nodes, sizeof(RouteNode) * field->maze->width * field->maze->height);
}
