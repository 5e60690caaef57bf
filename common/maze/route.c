#include "common/maze/route.h"

#include "common/base/memory.h"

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

static void reach(RouteField *field, Cell cell, Cell goal, int steps, Direction way) {
    RouteNode *node = node_at(field, cell);
    if (!node->reached) {
        *node = (RouteNode){goal, (uint16_t)steps, (uint8_t)way, true};
        field->reached[field->reached_count++] = cell;
    }
}

void route_field_spread(RouteField *field, const Cell *goals, int goal_count, int max_steps) {
    while (field->reached_count > 0) {
        node_at(field, field->reached[--field->reached_count])->reached = false;
    }
    for (int i = 0; i < goal_count; i++) {
        if (maze_contains(field->maze, goals[i])) {
            reach(field, goals[i], goals[i], 0, NORTH);
        }
    }
    const Maze *maze = field->maze;
    bool has_ground = maze->ground != NULL;
    for (int next = 0; next < field->reached_count; next++) {
        Cell cell = field->reached[next];
        RouteNode node = *node_at(field, cell);
        if (node.steps >= max_steps) {
            break;
        }
        unsigned ways =
            has_ground ? ground_ways(maze, cell, field->traveller) : maze_sides(maze, cell);
        for (; ways != 0; ways &= ways - 1) {
            Direction way = (Direction)__builtin_ctz(ways);
            Cell to = has_ground ? ground_step(maze, cell, way) : cell_step(cell, way);
            reach(field, to, node.goal, node.steps + 1, direction_opposite(way));
        }
    }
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
