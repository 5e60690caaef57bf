#include "common/maze/generate.h"
#include "common/maze/sight.h"
#include "tests/support/test.h"

#include <math.h>
#include <stdlib.h>

enum { SIDE = 30, RAYS = 300 };

static Maze gated_maze(int seed) {
    Maze maze = maze_generate((MazeStyle)(seed % 3), SIDE, SIDE, &(Random){(uint64_t)seed});
    maze.has_gate = true;
    return maze;
}

static double fraction(Random *random) {
    return (random_next(random) + 0.5) / 4294967296.0;
}

// Follows a ray from somewhere in `cell` until a wall stops it, taking walls to have no thickness.
static void check_ray(const Maze *maze, const CellWindow *seen, Cell cell, Random *random) {
    double angle = 2 * M_PI * fraction(random);
    Direction across = cos(angle) < 0 ? WEST : EAST;
    Direction down = sin(angle) < 0 ? NORTH : SOUTH;
    double to_column = fraction(random) / fabs(cos(angle));
    double to_row = fraction(random) / fabs(sin(angle));
    while (abs(cell.x - seen->centre.x) <= SIGHT_RADIUS &&
           abs(cell.z - seen->centre.z) <= SIGHT_RADIUS) {
        assert_true(window_has(seen, cell));
        Direction way = to_column < to_row ? across : down;
        if ((maze_exits(maze, cell) >> way & 1) == 0) {
            return;
        }
        *(way == across ? &to_column : &to_row) +=
            1 / fabs(way == across ? cos(angle) : sin(angle));
        cell = cell_step(cell, way);
    }
}

static int cell_count(const CellWindow *window) {
    int count = 0;
    for (int row = 0; row < WINDOW_SIDE; row++) {
        count += __builtin_popcount(window->rows[row]);
    }
    return count;
}

TEST(sight_holds_every_cell_that_a_ray_reaches_and_few_others) {
    Random random = {1};
    for (int seed = 0; seed < 3; seed++) {
        Maze maze = gated_maze(seed);
        int total = 0;
        for (int z = SHORE_NORTH; z < SIDE; z++) {
            for (int x = SHORE_WEST; x < SIDE; x++) {
                CellWindow seen = sight_from_cell(&maze, cell_at(x, z));
                total += maze_contains(&maze, seen.centre) ? cell_count(&seen) : 0;
                for (int ray = 0; ray < RAYS; ray++) {
                    check_ray(&maze, &seen, seen.centre, &random);
                }
            }
        }
        assert_in_range(total / (SIDE * SIDE), 2, 20);
        maze_destroy(&maze);
    }
}

// Whatever is in sight from `viewer`, and every cell from which something could step into it.
static void check_covers_sight(const Maze *maze, const CellWindow *interest, Cell viewer) {
    CellWindow seen = sight_from_cell(maze, viewer);
    for (int index = 0; index < WINDOW_SIDE * WINDOW_SIDE; index++) {
        Cell cell = window_cell(interest, index / WINDOW_SIDE, index % WINDOW_SIDE);
        bool wanted = window_has(&seen, cell);
        for (Direction way = NORTH; way <= WEST; way++) {
            Cell next = cell_step(cell, way);
            wanted |= (maze_exits(maze, cell) >> way & 1) && window_has(&seen, next) &&
                      abs(next.x - interest->centre.x) <= SIGHT_RADIUS &&
                      abs(next.z - interest->centre.z) <= SIGHT_RADIUS;
        }
        assert_true(!wanted || window_has(interest, cell));
    }
}

// For a player at a place given in cells.
static void check_covers_minimap(const CellWindow *interest, double x, double z) {
    double west = fmin(fmax(x - MINIMAP_SIDE / 2.0, 0), SIDE - MINIMAP_SIDE);
    double north = fmin(fmax(z - MINIMAP_SIDE / 2.0, 0), SIDE - MINIMAP_SIDE);
    for (int row = (int)north; row < north + MINIMAP_SIDE; row++) {
        for (int column = (int)west; column < west + MINIMAP_SIDE; column++) {
            assert_true(window_has(interest, cell_at(column, row)));
        }
    }
}

TEST(interest_covers_sight_and_the_minimap_with_a_step_to_spare) {
    Maze maze = gated_maze(1);
    for (int index = 0; index < SIDE * SIDE; index++) {
        Cell from = maze_cell(&maze, index);
        CellWindow interest = sight_interest(&maze, from);
        check_covers_minimap(&interest, from.x + 0.01, from.z + 0.01);
        check_covers_minimap(&interest, from.x + 0.99, from.z + 0.99);
        check_covers_sight(&maze, &interest, from);
        for (Direction way = NORTH; way <= WEST; way++) {
            if (maze_exits(&maze, from) >> way & 1) {
                check_covers_sight(&maze, &interest, cell_step(from, way));
            }
        }
        assert_true(cell_count(&interest) < WINDOW_SIDE * WINDOW_SIDE / 2);
    }
    maze_destroy(&maze);
}

TEST(from_the_shore_the_maze_shows_only_through_the_gate) {
    Maze maze = maze_generate(MAZE_PERFECT, 4, 4, &(Random){1});
    for (int index = 0; index < SHORE_WIDTH * SHORE_DEPTH; index++) {
        Cell from = cell_at(SHORE_WEST + index % SHORE_WIDTH, SHORE_NORTH + index / SHORE_WIDTH);
        maze.has_gate = false;
        CellWindow closed = sight_interest(&maze, from);
        assert_int_equal(cell_count(&closed), SHORE_WIDTH * SHORE_DEPTH);
        assert_false(window_has(&closed, MAZE_GATE_CELL));
        maze.has_gate = true;
        CellWindow open = sight_interest(&maze, from);
        assert_true(window_has(&open, MAZE_GATE_CELL));
    }
    maze_destroy(&maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sight_holds_every_cell_that_a_ray_reaches_and_few_others),
        cmocka_unit_test(interest_covers_sight_and_the_minimap_with_a_step_to_spare),
        cmocka_unit_test(from_the_shore_the_maze_shows_only_through_the_gate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
