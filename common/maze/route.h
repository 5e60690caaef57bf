// Shortest routes, by breadth-first search.
#pragma once

#include "common/maze/ground.h"

// For every cell of a maze, the way to the nearest of some goals.
typedef struct RouteField RouteField;

enum { ROUTE_UNREACHED = -1 };

// The maze must outlive the field. A search meets the doors as they are at the time.
RouteField *route_field_create_for(const Maze *maze, Traveller traveller);

static inline RouteField *route_field_create(const Maze *maze) {
    return route_field_create_for(maze, TRAVELLER_RUNNER);
}

void route_field_destroy(RouteField *field);

// Forgets the last search and spreads from the goals for up to `max_steps`. The cost is that of
// the cells reached, whatever the maze's size. Goals outside the maze are ignored.
void route_field_spread(RouteField *field, const Cell *goals, int goal_count, int max_steps);

// The same for one goal, but it stops once it has reached `past` and the cells one step from there.
void route_field_spread_past(RouteField *field, Cell goal, Cell past, int max_steps);

// Steps to the nearest goal, or ROUTE_UNREACHED.
int route_steps(const RouteField *field, Cell from);

// The cells that the last search reached, nearest first.
const Cell *route_reached(const RouteField *field, int *count);

// The nearest goal, for a cell that was reached.
Cell route_goal(const RouteField *field, Cell from);

// The first step toward that goal, for a reached cell that is not a goal itself. It may lead into
// a tunnel, so take it with ground_step.
Direction route_direction(const RouteField *field, Cell from);

// Brings the routes of all the cells into the processor's cache.
void route_field_preload(const RouteField *field);
