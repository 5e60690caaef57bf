#include "common/maze/generate.h"
#include "common/maze/route.h"
#include "tests/support/test.h"

#include <limits.h>
#include <stdlib.h>

enum { SIDE = 16 };

// A route is shortest if it is as long as the field says, and no step anywhere saves more than one.
static void check_route(const Maze *maze, const RouteField *field, Cell from) {
    for (Direction side = NORTH; side <= WEST; side++) {
        if (maze_is_open(maze, from, side)) {
            assert_true(abs(route_steps(field, from) - route_steps(field, cell_step(from, side))) <=
                        1);
        }
    }
    Cell cell = from;
    for (int steps = route_steps(field, from); steps > 0; steps--) {
        assert_true(maze_is_open(maze, cell, route_direction(field, cell)));
        cell = cell_step(cell, route_direction(field, cell));
    }
    assert_true(cell_equal(cell, route_goal(field, from)));
}

TEST(routes_are_shortest_and_end_at_a_goal) {
    Random random = {1};
    Maze maze = maze_generate(MAZE_LOOPS, SIDE, SIDE, &random);
    RouteField *field = route_field_create(&maze);
    for (int round = 0; round < 50; round++) {
        Cell goals[] = {maze_cell(&maze, random_below(&random, SIDE * SIDE)),
                        maze_cell(&maze, random_below(&random, SIDE * SIDE)), cell_at(-1, 0)};
        route_field_spread(field, goals, 3, INT_MAX);
        for (int index = 0; index < SIDE * SIDE; index++) {
            Cell goal = route_goal(field, maze_cell(&maze, index));
            assert_true(cell_equal(goal, goals[0]) || cell_equal(goal, goals[1]));
            check_route(&maze, field, maze_cell(&maze, index));
        }
    }
    route_field_destroy(field);
    maze_destroy(&maze);
}

TEST(a_limited_search_forgets_the_last_and_stops_on_time) {
    Maze maze = maze_generate(MAZE_LOOPS, SIDE, SIDE, &(Random){2});
    RouteField *whole = route_field_create(&maze);
    RouteField *near = route_field_create(&maze);
    route_field_spread(whole, &(Cell){8, 8}, 1, INT_MAX);
    route_field_spread(near, &(Cell){0, 0}, 1, INT_MAX);
    route_field_spread(near, &(Cell){8, 8}, 1, 4);
    for (int index = 0; index < SIDE * SIDE; index++) {
        int steps = route_steps(whole, maze_cell(&maze, index));
        assert_int_equal(route_steps(near, maze_cell(&maze, index)),
                         steps <= 4 ? steps : ROUTE_UNREACHED);
    }
    assert_int_equal(route_steps(whole, cell_at(-1, 1)), ROUTE_UNREACHED);
    route_field_destroy(whole);
    route_field_destroy(near);
    maze_destroy(&maze);
}

TEST(a_search_past_a_cell_knows_its_neighbours_and_little_more) {
    Maze maze = maze_generate(MAZE_LOOPS, SIDE, SIDE, &(Random){3});
    RouteField *whole = route_field_create(&maze);
    RouteField *part = route_field_create(&maze);
    route_field_spread(whole, &(Cell){8, 8}, 1, INT_MAX);
    for (int index = 0; index < SIDE * SIDE; index++) {
        Cell past = maze_cell(&maze, index);
        route_field_spread_past(part, cell_at(8, 8), past, INT_MAX);
        for (Direction side = NORTH; side <= WEST; side++) {
            Cell cell = maze_is_open(&maze, past, side) ? cell_step(past, side) : past;
            assert_int_equal(route_steps(part, cell), route_steps(whole, cell));
        }
        int count = 0;
        const Cell *reached = route_reached(part, &count);
        assert_true(route_steps(part, reached[count - 1]) <= route_steps(whole, past) + 1);
    }
    route_field_destroy(whole);
    route_field_destroy(part);
    maze_destroy(&maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(routes_are_shortest_and_end_at_a_goal),
        cmocka_unit_test(a_limited_search_forgets_the_last_and_stops_on_time),
        cmocka_unit_test(a_search_past_a_cell_knows_its_neighbours_and_little_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
