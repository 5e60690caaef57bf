// Shortest routes, by breadth-first search.
#pragma once

#include "common/maze/maze.h"

// For every cell of a maze, the way to the nearest of some goals.
typedef struct RouteField RouteField;

enum { ROUTE_UNREACHED = -1 };

// The maze must outlive the field.
RouteField *route_field_create(const Maze *maze);
void route_field_destroy(RouteField *field);

// Forgets the last search and spreads from the goals for up to `max_steps`. The cost is that of
// the cells reached, whatever the maze's size. Goals outside the maze are ignored.
void route_field_spread(RouteField *field, const Cell *goals, int goal_count, int max_steps);

// Steps to the nearest goal, or ROUTE_UNREACHED.
int route_steps(const RouteField *field, Cell from);

// The nearest goal, for a cell that was reached.
Cell route_goal(const RouteField *field, Cell from);

// The first step toward that goal, for a reached cell that is not a goal itself.
Direction route_direction(const RouteField *field, Cell from);
