// The range coder, and the mazes that go through it.
#include "common/maze/compose/compose.h"
#include "common/maze/ground.h"
#include "common/protocol/packed_maze.h"
#include "common/protocol/range_coder.h"
#include "tests/support/drawn_maze.h"

#include <stdlib.h>

// Codes the same seeded symbols in either direction. Most are 0, so that the odds grow long.
static void code_sample(RangeCoder *coder, int seed, bool is_writing) {
    Random random = {(uint64_t)seed};
    BitCounts contexts[2][1 << 5] = {0};
    for (int i = 0; i < seed * seed; i++) {
        unsigned symbol = random_chance(&random, seed % 101) ? random_below(&random, 1 << 5) : 0;
        assert_int_equal(range_code(coder, contexts[i % 2], 5, is_writing ? symbol : 0), symbol);
    }
}

TEST(symbols_round_trip_at_any_odds_and_length) {
    for (int seed = 0; seed <= 120; seed++) {
        RangeCoder writer = range_coder_for_writing();
        code_sample(&writer, seed, true);
        size_t length = 0;
        uint8_t *bytes = range_coder_finish(&writer, &length);
        RangeCoder reader = range_coder_for_reading(bytes, length);
        code_sample(&reader, seed, false);
        free(bytes);
    }
}

// Returns the packed length, or 0 if the maze is refused.
static size_t round_trip(const Maze *maze, bool has_ground) {
    size_t length = 0;
    uint8_t *bytes = maze_pack(maze, has_ground, &length);
    Maze received = maze_create(maze->width, maze->height);
    bool is_accepted = maze_unpack(&received, has_ground, bytes, length);
    for (int i = 0; is_accepted && i < maze->width * maze->height; i++) {
        Cell cell = maze_cell(maze, i);
        assert_int_equal(received.sides[i], maze->sides[i]);
        assert_true(ground_equal(ground_at(&received, cell),
                                 has_ground ? ground_at(maze, cell) : (Ground){0}));
    }
    maze_destroy(&received);
    free(bytes);
    return is_accepted ? length : 0;
}

TEST(mazes_of_every_shape_and_theme_round_trip) {
    Random random = {1};
    for (int seed = 0; seed < 60; seed++) {
        ComposeDef def = {.seed = (uint64_t)seed,
                          .style = seed % 2 == 0 ? MAZE_LOOPS : MAZE_BLOCKS,
                          .theme = (MazeTheme)(seed % MAZE_THEME_COUNT),
                          .grounds = GROUND_ALL};
        def.width = seed == 0 ? MAZE_MAX_SIDE : random_between(&random, 4, 40);
        def.height = seed == 1 ? MAZE_MAX_SIDE : random_between(&random, 4, 40);
        Blueprint composed = maze_compose(&def);
        assert_true(round_trip(&composed.maze, false) > 0 && round_trip(&composed.maze, true) > 0);
        blueprint_destroy(&composed);
    }
}

TEST(a_large_maze_takes_few_bits_for_each_cell) {
    enum { SIDE = 160, CELLS = SIDE * SIDE };
    Blueprint composed = maze_compose(
        &(ComposeDef){1, SIDE, SIDE, MAZE_LOOPS, MAZE_THEME_VILLAGE, .grounds = GROUND_ALL});
    assert_in_range(800 * round_trip(&composed.maze, false) / CELLS, 100, 150);
    assert_in_range(800 * round_trip(&composed.maze, true) / CELLS, 200, 300);
    blueprint_destroy(&composed);
}

TEST(ground_that_is_unknown_or_does_not_fit_the_walls_is_refused) {
    static const Ground faults[] = {
        {.floor = FLOOR_COUNT},
        {.area = AREA_COUNT},
        {.landmark = LANDMARK_COUNT},
        {.fitting = FITTING_COUNT},
        {.fitting = FITTING_TUNNEL, .far_end = {200, 0}},
        {.fitting = FITTING_TUNNEL, .far_end = {1, 1}},
        {.east = BARRIER_RED_DOOR},
    };
    Blueprint drawn = drawn_maze("+---+---+---+\n"
                                 "| @ | ~   . |\n"
                                 "+   +   +   +\n"
                                 "|           |\n"
                                 "+---+---+---+\n");
    assert_true(round_trip(&drawn.maze, true) > 0);
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        *ground_edit(&drawn.maze, cell_at(0, 0)) = faults[i];
        assert_int_equal(round_trip(&drawn.maze, true), 0);
    }
    assert_true(round_trip(&drawn.maze, false) > 0);
    drawn.maze.sides[2] |= 1 << EAST;
    assert_int_equal(round_trip(&drawn.maze, false), 0);
    blueprint_destroy(&drawn);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(symbols_round_trip_at_any_odds_and_length),
        cmocka_unit_test(mazes_of_every_shape_and_theme_round_trip),
        cmocka_unit_test(a_large_maze_takes_few_bits_for_each_cell),
        cmocka_unit_test(ground_that_is_unknown_or_does_not_fit_the_walls_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
