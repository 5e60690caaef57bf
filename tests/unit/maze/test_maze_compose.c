// What holds for every composed maze, over seeded choices of all that can be asked for.
#include "common/maze/compose/compose.h"
#include "common/maze/reach.h"
#include "common/maze/sight.h"
#include "tests/support/test.h"

#include <stdlib.h>

enum { CASES = 1500 };

static ComposeDef random_def(uint64_t seed) {
    Random random = {random_mix(seed)};
    ComposeDef def = {.seed = seed};
    def.width = random_between(&random, 4, 20);
    def.height = random_between(&random, 4, 20);
    def.style = (MazeStyle)random_between(&random, MAZE_PERFECT, MAZE_BLOCKS);
    def.theme = (MazeTheme)random_below(&random, MAZE_THEME_COUNT);
    def.grounds = random_chance(&random, 50) ? GROUND_ALL : random_below(&random, GROUND_ALL + 1);
    def.has_prizes = random_chance(&random, 50);
    def.has_way_out = random_chance(&random, 50);
    def.lesson = random_chance(&random, 50) ? (unsigned)GROUND_ICE << random_below(&random, 5) : 0;
    return def;
}

static ComposeDef full_def(MazeTheme theme, int side, uint64_t seed) {
    return (ComposeDef){seed, side, side, MAZE_LOOPS, theme, GROUND_ALL, .has_prizes = true};
}

static bool has_barrier(Ground ground, Barrier barrier) {
    return ground.east == barrier || ground.south == barrier;
}

static unsigned kinds_in(Ground ground) {
    return (ground.area != AREA_CORRIDOR ? GROUND_ROOMS : 0) |
           (ground.floor == FLOOR_ICE ? GROUND_ICE : 0) |
           (ground.floor == FLOOR_DEEP_SNOW ? GROUND_DEEP_SNOW : 0) |
           (has_barrier(ground, BARRIER_FENCE) ? GROUND_FENCES : 0) |
           (ground.fitting == FITTING_TUNNEL ? GROUND_TUNNELS : 0) |
           (has_barrier(ground, BARRIER_RED_DOOR) || has_barrier(ground, BARRIER_BLUE_DOOR)
                ? GROUND_DOORS
                : 0);
}

static int count_cells_with(const Maze *maze, unsigned kinds) {
    int count = 0;
    for (int index = 0; index < maze->width * maze->height; index++) {
        count += (kinds_in(ground_at(maze, maze_cell(maze, index))) & kinds) != 0;
    }
    return count;
}

static void assert_all_is_reached(const Blueprint *blueprint) {
    const Maze *maze = &blueprint->maze;
    int first = 0;
    while (maze->sides[first] == 0) {
        first++;
    }
    uint8_t *reach = reach_from(maze, maze_cell(maze, first), TRAVELLER_SNOWMAN);
    for (int index = 0; index < maze->width * maze->height; index++) {
        bool has_content = blueprint_content(blueprint, maze_cell(maze, index)) != CONTENT_NONE;
        assert_int_equal(reach[index],
                         maze->sides[index] != 0 || has_content ? REACH_ALWAYS : REACH_NEVER);
    }
    free(reach);
}

TEST(even_a_snowman_reaches_every_passage_in_both_states_of_the_doors) {
    for (uint64_t seed = 0; seed < CASES; seed++) {
        ComposeDef def = random_def(seed);
        Blueprint blueprint = maze_compose(&def);
        Cell where;
        assert_null(ground_find_fault(&blueprint.maze, &where));
        assert_all_is_reached(&blueprint);
        assert_int_equal(blueprint_list(&blueprint, CONTENT_START, NULL, 0), def.has_way_out);
        assert_int_equal(blueprint_list(&blueprint, CONTENT_WAY_OUT, NULL, 0), def.has_way_out);
        Cell prize;
        assert_true(blueprint_list(&blueprint, CONTENT_PRIZE, &prize, 1) == 0 ||
                    __builtin_popcount(maze_sides(&blueprint.maze, prize)) == 1);
        assert_int_equal(count_cells_with(&blueprint.maze, ~(def.grounds | def.lesson)), 0);
        blueprint_destroy(&blueprint);
    }
}

TEST(the_largest_maze_is_whole_too) {
    ComposeDef def = full_def(MAZE_THEME_GARDEN, MAZE_MAX_SIDE, 1);
    Blueprint blueprint = maze_compose(&def);
    assert_all_is_reached(&blueprint);
    blueprint_destroy(&blueprint);
}

TEST(a_maze_for_four_has_every_ground_and_a_lever_beside_every_door) {
    for (uint64_t seed = 0; seed < 200; seed++) {
        ComposeDef def = full_def((MazeTheme)(MAZE_THEME_VILLAGE + seed % 4), 10, seed);
        Blueprint blueprint = maze_compose(&def);
        const Maze *maze = &blueprint.maze;
        for (unsigned kind = 1; kind < GROUND_ALL; kind <<= 1) {
            assert_true(count_cells_with(maze, kind) > 0);
        }
        for (int index = 0; index < 2 * maze->width * maze->height; index++) {
            Cell cell = maze_cell(maze, index / 2);
            Direction side = index % 2 == 0 ? EAST : SOUTH;
            assert_true(ground_barrier(maze, cell, side) < BARRIER_RED_DOOR ||
                        ground_at(maze, cell).fitting == FITTING_LEVER ||
                        ground_at(maze, cell_step(cell, side)).fitting == FITTING_LEVER);
        }
        blueprint_destroy(&blueprint);
    }
}

TEST(each_theme_has_the_most_of_a_different_ground) {
    static const GroundKind hallmarks[MAZE_THEME_COUNT] = {[MAZE_THEME_VILLAGE] = GROUND_FENCES,
                                                           [MAZE_THEME_DUNGEON] = GROUND_DOORS,
                                                           [MAZE_THEME_ICE_CAVE] = GROUND_ICE,
                                                           [MAZE_THEME_GARDEN] = GROUND_DEEP_SNOW};
    Blueprint mazes[MAZE_THEME_COUNT];
    for (MazeTheme theme = MAZE_THEME_VILLAGE; theme < MAZE_THEME_COUNT; theme++) {
        ComposeDef def = full_def(theme, 20, 7);
        mazes[theme] = maze_compose(&def);
    }
    for (MazeTheme theme = MAZE_THEME_VILLAGE; theme < MAZE_THEME_COUNT; theme++) {
        for (MazeTheme other = MAZE_THEME_VILLAGE; other < MAZE_THEME_COUNT; other++) {
            assert_true(other == theme ||
                        count_cells_with(&mazes[theme].maze, hallmarks[theme]) >
                            count_cells_with(&mazes[other].maze, hallmarks[theme]));
        }
    }
    for (MazeTheme theme = MAZE_THEME_VILLAGE; theme < MAZE_THEME_COUNT; theme++) {
        blueprint_destroy(&mazes[theme]);
    }
}

TEST(a_lesson_lies_straight_ahead_of_the_start) {
    for (uint64_t seed = 0; seed < 600; seed++) {
        ComposeDef def =
            full_def((MazeTheme)(seed / 5 % MAZE_THEME_COUNT), 6 + (int)(seed % 7), seed);
        def.has_way_out = true;
        def.lesson = (unsigned)GROUND_ICE << seed % 5;
        def.grounds = seed % 11 < 5 ? 0 : GROUND_ALL;
        Blueprint blueprint = maze_compose(&def);
        Cell cell;
        blueprint_list(&blueprint, CONTENT_START, &cell, 1);
        StraightView view = sight_longest_view(&blueprint.maze, cell);
        unsigned seen = 0;
        for (int steps = 0; steps < view.cells && steps < 2; steps++) {
            cell = cell_step(cell, view.way);
            seen |= kinds_in(ground_at(&blueprint.maze, cell));
        }
        assert_int_equal(seen, def.lesson);
        blueprint_destroy(&blueprint);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(even_a_snowman_reaches_every_passage_in_both_states_of_the_doors),
        cmocka_unit_test(the_largest_maze_is_whole_too),
        cmocka_unit_test(a_maze_for_four_has_every_ground_and_a_lever_beside_every_door),
        cmocka_unit_test(each_theme_has_the_most_of_a_different_ground),
        cmocka_unit_test(a_lesson_lies_straight_ahead_of_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
