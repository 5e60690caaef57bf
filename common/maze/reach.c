#include "common/maze/reach.h"

#include "common/base/memory.h"
#include "common/maze/route.h"

#include <limits.h>

// A cell's Reach is the number of states of the doors in which it is reached.
uint8_t *reach_from(const Maze *maze, Cell start, Traveller traveller) {
    uint8_t *reach = memory_allocate((size_t)maze->width * maze->height, 1);
    Maze state = *maze;
    RouteField *field = route_field_create_for(&state, traveller);
    for (int swapped = 0; swapped <= 1; swapped++) {
        state.doors_swapped = swapped;
        route_field_spread(field, &start, 1, INT_MAX);
        for (int index = 0; index < maze->width * maze->height; index++) {
            if (route_steps(field, maze_cell(maze, index)) != ROUTE_UNREACHED) {
                reach[index]++;
            }
        }
    }
    route_field_destroy(field);
    return reach;
}
