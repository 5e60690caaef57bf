#include "common/maze/generate.h"
#include "tests/support/test.h"
#include "tests/unit/motion/ground.h"

enum { SIDE = 8, HALF_WAY = SIDE * CELL_SIZE / 2, GRAZE = FIXED_ONE / 8 };

static const Point middle = {HALF_WAY, HALF_WAY};

TEST(a_clear_place_is_clear_and_is_only_sought_when_needed) {
    Random random = {1};
    for (int round = 0; round < 60; round++) {
        Maze maze = maze_generate((MazeStyle)(round % 3), SIDE, 2 + round % SIDE, &random);
        maze.has_gate = round % 2 == 0;
        for (int i = 0; i < 1500; i++) {
            Point from = point_around(middle, (i % 2 == 0 ? 4 : 20) * CELL_SIZE, &random);
            Fixed radius = random_between(&random, 1, WALLS_MAX_RADIUS);
            Point to = walls_clear_place(&maze, from, radius);
            assert_false(overlaps_wall(&maze, to, radius));
            assert_int_equal(point_equal(from, to), !overlaps_wall(&maze, from, radius));
        }
        maze_destroy(&maze);
    }
}

// Whether a line goes deeper into a wall than grazing it, or touches one at all.
static bool line_enters_wall(const Maze *maze, Point from, Point to, Fixed depth) {
    for (int i = 0; i <= 200; i++) {
        Point at = point_add(from, point_scale(point_subtract(to, from), i, 200));
        bool deep = true;
        for (int corner = 0; corner < 4 && deep; corner++) {
            Point offset = {corner & 1 ? depth : -depth, corner & 2 ? depth : -depth};
            deep = overlaps_wall(maze, point_add(at, offset), depth > 0 ? 1 : GRAZE);
        }
        if (deep) {
            return true;
        }
    }
    return false;
}

TEST(sight_and_sweeps_stop_at_walls_and_nowhere_else) {
    Random random = {2};
    Maze maze = maze_generate(MAZE_LOOPS, SIDE, SIDE, &random);
    int seen = 0;
    for (int round = 0; round < 1000; round++) {
        Point from = walls_clear_place(&maze, point_around(middle, HALF_WAY, &random), FIXED_ONE);
        Point to = point_around(from, 2 * CELL_SIZE, &random);
        bool visible = walls_allow_sight(&maze, from, to);
        seen += visible;
        assert_int_equal(line_enters_wall(&maze, from, to, visible ? GRAZE : 0), !visible);

        Point end = walls_sweep(&maze, from, to, FIXED(0.5));
        assert_false(overlaps_wall(&maze, end, FIXED(0.5)));
        assert_true(point_equal(end, to) || overlaps_wall(&maze, end, FIXED(0.5) + 4));
    }
    assert_in_range(seen, 50, 500);
    maze_destroy(&maze);
}

TEST(a_camera_on_the_shore_is_stopped_by_the_maze_but_not_by_the_sea) {
    Maze maze = maze_generate(MAZE_PERFECT, 4, 4, &(Random){3});
    Point gate = cell_centre(MAZE_GATE_CELL);
    Point beach = {FIXED(-30), gate.z};
    Point sea = {FIXED(-100), FIXED(-50)};
    assert_true(point_equal(walls_sweep(&maze, beach, sea, FIXED_ONE), sea));
    assert_int_equal(walls_sweep(&maze, beach, gate, FIXED_ONE).x,
                     -WALL_HALF_THICKNESS - FIXED_ONE);
    maze.has_gate = true;
    assert_true(walls_allow_sight(&maze, beach, gate));
    maze_destroy(&maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clear_place_is_clear_and_is_only_sought_when_needed),
        cmocka_unit_test(sight_and_sweeps_stop_at_walls_and_nowhere_else),
        cmocka_unit_test(a_camera_on_the_shore_is_stopped_by_the_maze_but_not_by_the_sea),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
