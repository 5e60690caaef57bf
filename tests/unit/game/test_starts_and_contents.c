// Where a level puts its players and its things, with and without a blueprint that says so.
#include "tests/unit/game/scenario.h"

#include "common/maze/reach.h"
#include "common/maze/route.h"
#include "tests/support/drawn_maze.h"

#include <limits.h>
#include <stdlib.h>

enum { MAX_LISTED = 512, CROWD = 8 };

static Scenario open_for_crowd(Rules rules, uint64_t seed, int players) {
    Scenario scenario = scenario_open(rules, seed, players);
    scenario_run(&scenario, 1);
    world_restart(scenario.world, &rules, 1);
    return scenario;
}

static int list_cells(const Scenario *scenario, EntityKind kind, Cell *out) {
    Entity all[MAX_LISTED];
    int total = world_entities(scenario->world, all, MAX_LISTED);
    assert_in_range(total, 0, MAX_LISTED);
    int count = 0;
    for (int i = 0; i < total; i++) {
        if (all[i].kind == kind) {
            out[count++] = cell_of(all[i].position);
        }
    }
    return count;
}

static void assert_only_in(const Scenario *scenario, EntityKind kind, int x, int z) {
    Cell cells[MAX_LISTED];
    int count = list_cells(scenario, kind, cells);
    assert_true(count > 0);
    for (int i = 0; i < count; i++) {
        assert_true(cell_equal(cells[i], cell_at(x, z)));
    }
}

TEST(what_a_blueprint_has_stands_where_it_says_and_the_rules_add_no_more_of_it) {
    Blueprint maze = drawn_maze("+---+---+---+---+---+---+---+---+---+\n"
                                "| @       .       B       ?       @ |\n"
                                "+   +   +   +   +   +   +   +   +   +\n"
                                "|                                   |\n"
                                "+   +   +   +   +   +   +   +   +   +\n"
                                "|                                   |\n"
                                "+   +   +   +   +   +   +   +   +---+\n"
                                "| .       S   K   A           Z   % |\n"
                                "+---+---+---+---+---+---+---+---+---+\n");
    Scenario scenario = scenario_open_in(&maze, rules_of_mode(MODE_PARTY), 1, 2);
    assert_int_equal(world_level(scenario.world)->token_total, 2);
    assert_true(world_has_token(scenario.world, cell_at(2, 0)));
    assert_true(world_has_token(scenario.world, cell_at(0, 3)));
    assert_int_equal(cell_of(scenario_place(&scenario, 1)).x, 0);
    assert_int_equal(cell_of(scenario_place(&scenario, 2)).x, 8);
    assert_only_in(&scenario, ENTITY_BONFIRE, 4, 0);
    assert_only_in(&scenario, ENTITY_GIFT_BOX, 6, 0);
    assert_only_in(&scenario, ENTITY_SNOWMAN, 2, 3);
    assert_only_in(&scenario, ENTITY_STALKER, 3, 3);
    assert_only_in(&scenario, ENTITY_AMBUSHER, 4, 3);
    assert_only_in(&scenario, ENTITY_SLEEPER, 7, 3);
    assert_only_in(&scenario, ENTITY_SPILLED_TOKEN, 8, 3);
    scenario_close(&scenario);
    blueprint_destroy(&maze);
}

TEST(a_maze_with_no_room_to_spare_is_played_all_the_same) {
    static const char *const drawings[] = {
        "+---+---+\n| @   . |\n+---+---+\n", "+---+---+\n| B   B |\n+---+---+\n",
        "+---+---+\n| Z x % |\n+---+---+\n", "+---+---+\n| @   @ |\n+---+---+\n",
        "+---+---+\n|   x   |\n+---+---+\n", "+---+---+\n|<1   1>|\n+---+---+\n"};
    for (int i = 0; i < 6 * MODE_COUNT; i++) {
        Blueprint maze = drawn_maze(drawings[i % 6]);
        Scenario scenario = scenario_open_in(&maze, rules_of_mode((Mode)(i / 6)), i, 2);
        assert_int_equal(world_progress(scenario.world).tokens_left, 1);
        assert_int_equal(scenario_count(&scenario, ENTITY_BONFIRE),
                         rules_of_mode((Mode)(i / 6)).shared.carry > 0);
        scenario_hold(&scenario, 1, (Input){.forward = AXIS_MAX, .yaw = QUARTER_TURN},
                      10 * SECONDS);
        scenario_close(&scenario);
        blueprint_destroy(&maze);
    }
}

// No cell of it is free for a bonfire. Searching all of it for each one would take minutes.
TEST(the_largest_maze_gets_a_bonfire_even_if_it_is_a_single_corridor) {
    enum { LAST = MAZE_MAX_SIDE - 1 };
    Blueprint snake = {.maze = maze_create(MAZE_MAX_SIDE, MAZE_MAX_SIDE)};
    for (int z = 0; z <= LAST; z++) {
        for (int x = 0; x < LAST; x++) {
            maze_open(&snake.maze, cell_at(x, z), EAST);
        }
        if (z < LAST) {
            maze_open(&snake.maze, cell_at(z % 2 == 0 ? LAST : 0, z), SOUTH);
        }
    }
    blueprint_put(&snake, cell_at(0, 0), CONTENT_START);
    blueprint_put(&snake, cell_at(0, LAST), CONTENT_WAY_OUT);
    Rules rules = scenario_empty_rules();
    rules.shared.carry = 10;
    rules.maze.cells_per_bonfire = 16;
    Scenario scenario = scenario_open_in(&snake, rules, 1, 1);
    assert_int_equal(scenario_count(&scenario, ENTITY_BONFIRE), 1);
    scenario_close(&scenario);
    blueprint_destroy(&snake);
}

static int count_fences(const Maze *maze) {
    int count = 0;
    for (int index = 0; index < maze->width * maze->height; index++) {
        Ground ground = ground_at(maze, maze_cell(maze, index));
        count += (ground.east == BARRIER_FENCE) + (ground.south == BARRIER_FENCE);
    }
    return count;
}

TEST(there_are_no_fences_where_the_rules_let_nobody_jump_one) {
    Blueprint pen = drawn_maze("+---+---+\n"
                               "| @ x . |\n"
                               "+   +xxx+\n"
                               "|       |\n"
                               "+---+---+\n");
    for (int can_jump = 0; can_jump <= 1; can_jump++) {
        Rules rules = rules_of_mode(MODE_PARTY);
        rules.shared.move.jump_speed = can_jump ? FIXED(7) : FIXED(5);
        Scenario given = scenario_open_in(&pen, rules, 1, 1);
        Scenario generated = open_for_crowd(rules, 1, CROWD);
        assert_int_equal(count_fences(scenario_maze(&given)), can_jump ? 2 : 0);
        assert_true(maze_is_open(scenario_maze(&given), cell_at(0, 0), EAST));
        assert_int_equal(count_fences(scenario_maze(&generated)) > 0, can_jump);
        scenario_close(&given);
        scenario_close(&generated);
    }
    blueprint_destroy(&pen);
}

TEST(an_expedition_sets_out_together_from_a_maze_with_many_starts_or_no_free_cell) {
    static const char *const drawings[] = {"+---+---+---+---+---+\n"
                                           "| @   @   .   @   E |\n"
                                           "+---+---+---+---+---+\n",
                                           "+---+---+---+---+---+\n"
                                           "| .   .   .   .   . |\n"
                                           "+---+---+---+---+---+\n"};
    Rules rules = rules_of_mode(MODE_EXPEDITION);
    rules.snowmen.least = rules.snowmen.cells_each = 0;
    for (uint64_t seed = 0; seed < 8; seed++) {
        Blueprint maze = drawn_maze(drawings[seed % 2]);
        Scenario scenario = scenario_open_in(&maze, rules, seed, 2);
        assert_true(point_equal(scenario_place(&scenario, 1), scenario_place(&scenario, 2)));
        assert_false(point_equal(scenario_place(&scenario, 1),
                                 scenario_find(&scenario, ENTITY_WAY_OUT).position));
        scenario_close(&scenario);
        blueprint_destroy(&maze);
    }
}

TEST(everything_in_a_round_can_be_reached_without_a_jump_whatever_the_doors_do) {
    for (uint64_t seed = 0; seed < 120; seed++) {
        Rules rules = rules_of_mode(MODE_PARTY);
        rules.maze.theme = (int32_t)(MAZE_THEME_VILLAGE + seed % 4);
        Scenario scenario = open_for_crowd(rules, seed, 1 + (int)(seed % 7));
        const Maze *maze = scenario_maze(&scenario);
        uint8_t *reach = reach_from(maze, cell_of(scenario_place(&scenario, 1)), TRAVELLER_SNOWMAN);
        for (int index = 0; index < maze->width * maze->height; index++) {
            assert_int_equal(reach[index], REACH_ALWAYS);
        }
        Cell prizes[MAX_LISTED];
        int count =
            blueprint_list(world_blueprint(scenario.world), CONTENT_PRIZE, prizes, MAX_LISTED);
        assert_true(count > 0 || maze->width < 10);
        Cell sleepers[MAX_LISTED];
        RouteField *field = route_field_create(maze);
        route_field_spread(field, sleepers, list_cells(&scenario, ENTITY_SLEEPER, sleepers), 1);
        for (int i = 0; i < count && maze->width > 5; i++) {
            assert_int_equal(route_steps(field, prizes[i]), 1);
        }
        assert_true(scenario_count(&scenario, ENTITY_BONFIRE) > 0);
        route_field_destroy(field);
        free(reach);
        scenario_close(&scenario);
    }
}

static int cells_ahead(Scenario *scenario, PlayerId id) {
    Mover mover = scenario_self(scenario, id).mover;
    Direction way = direction_of(mover.yaw);
    int cells = 0;
    for (Cell cell = cell_of(mover.position); maze_is_open(scenario_maze(scenario), cell, way);
         cell = cell_step(cell, way)) {
        cells++;
    }
    return cells;
}

TEST(in_every_mode_players_start_facing_down_a_corridor) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        int long_views = 0;
        for (uint64_t seed = 0; seed < 50; seed++) {
            Rules rules = rules_of_mode(mode);
            rules.start_ashore = false;
            Scenario scenario = open_for_crowd(rules, seed, 4);
            for (PlayerId id = 1; id <= 4; id++) {
                assert_true(cells_ahead(&scenario, id) >= 1);
                long_views += cells_ahead(&scenario, id) >= 2;
            }
            scenario_close(&scenario);
        }
        print_message("# %s: %d of 200 starts look down two cells or more\n", mode_names[mode],
                      long_views);
        assert_true(long_views >= 190);
    }
}

typedef struct {
    int least, most;
} Range;

static void widen(Range *range, int value) {
    *range = (Range){int_min(range->least, value), int_max(range->most, value)};
}

static int tokens_within_three_steps(const Scenario *scenario, RouteField *field, Cell cell) {
    route_field_spread(field, &cell, 1, 3);
    int count = 0;
    const Cell *near = route_reached(field, &count);
    int tokens = 0;
    for (int i = 0; i < count; i++) {
        tokens += world_has_token(scenario->world, near[i]);
    }
    return tokens;
}

// Adds the differences between the best start and the worst.
static void add_gaps(Rules rules, uint64_t seed, int *token_gaps, int *bonfire_gaps) {
    Scenario scenario = open_for_crowd(rules, seed, CROWD);
    RouteField *field = route_field_create(scenario_maze(&scenario));
    Range tokens = {INT_MAX, 0};
    Range steps = {INT_MAX, 0};
    for (int id = 1; id <= CROWD; id++) {
        Self self = scenario_self(&scenario, (PlayerId)id);
        Cell start = cell_of(self.mover.position);
        widen(&tokens, tokens_within_three_steps(&scenario, field, start));
        route_field_spread(field, &self.bonfire, 1, INT_MAX);
        widen(&steps, route_steps(field, start));
    }
    *token_gaps += tokens.most - tokens.least;
    *bonfire_gaps += steps.most - steps.least;
    route_field_destroy(field);
    scenario_close(&scenario);
}

TEST(the_starts_of_a_round_are_far_more_alike_than_those_of_a_level) {
    enum { SEEDS = 80 };
    int token_gaps[2] = {0};
    int bonfire_gaps[2] = {0};
    for (int i = 0; i < 2 * SEEDS; i++) {
        Rules rules = rules_of_mode(MODE_PARTY);
        rules.maze.theme = MAZE_THEME_VILLAGE + i / 2 % 4;
        rules.shared.round_ms = i % 2 == 0 ? rules.shared.round_ms : 0;
        add_gaps(rules, i / 2, &token_gaps[i % 2], &bonfire_gaps[i % 2]);
    }
    for (int i = 0; i < 2; i++) {
        print_message(
            "# %s: the best and the worst of %d starts differ by %.1f tokens and %.1f steps\n",
            i == 0 ? "rounds" : "levels", CROWD, (double)token_gaps[i] / SEEDS,
            (double)bonfire_gaps[i] / SEEDS);
    }
    assert_true(token_gaps[0] <= 3 * SEEDS && 2 * token_gaps[0] < token_gaps[1]);
    assert_true(bonfire_gaps[0] <= 3 * SEEDS && 2 * bonfire_gaps[0] < bonfire_gaps[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_a_blueprint_has_stands_where_it_says_and_the_rules_add_no_more_of_it),
        cmocka_unit_test(a_maze_with_no_room_to_spare_is_played_all_the_same),
        cmocka_unit_test(the_largest_maze_gets_a_bonfire_even_if_it_is_a_single_corridor),
        cmocka_unit_test(there_are_no_fences_where_the_rules_let_nobody_jump_one),
        cmocka_unit_test(
            an_expedition_sets_out_together_from_a_maze_with_many_starts_or_no_free_cell),
        cmocka_unit_test(everything_in_a_round_can_be_reached_without_a_jump_whatever_the_doors_do),
        cmocka_unit_test(in_every_mode_players_start_facing_down_a_corridor),
        cmocka_unit_test(the_starts_of_a_round_are_far_more_alike_than_those_of_a_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
