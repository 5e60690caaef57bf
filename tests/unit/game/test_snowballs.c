// Throwing and scooping snowballs, what they do to what they hit, and what lying about it gains.
#include "common/motion/snowball.h"
#include "common/motion/walls.h"
#include "tests/support/test.h"
#include "tests/unit/game/scenario.h"

static Rules with_snowballs(Rules rules) {
    rules.shared.snowballs = 3;
    return rules;
}

static Scenario open_duel(Rules rules) {
    Scenario scenario = scenario_open(with_snowballs(rules), 1, 2);
    scenario_face_off(&scenario, 1, 2, scenario_place(&scenario, 1));
    scenario_run(&scenario, SECONDS);
    return scenario;
}

TEST(a_hit_staggers_once_and_then_the_victim_is_immune_for_a_while) {
    Scenario scenario = open_duel(scenario_empty_rules());
    Point victim = scenario_place(&scenario, 2);
    const int staggers[] = {1, 0, 1};
    for (int i = 0; i < 3; i++) {
        scenario_throw(&scenario, 1, victim);
        Event hit = scenario.last[EVENT_HIT];
        assert_int_equal(scenario.counts[EVENT_HIT], i + 1);
        assert_true(hit.actor == 1 && hit.other == 2 && hit.value == staggers[i]);
        assert_true(scenario_told_of(&scenario, 1, 2).flags & PLAYER_IMMUNE);
        scenario_run(&scenario, i * 3 * SECONDS);
    }
    Input sprint = {.buttons = BUTTON_SPRINT, .forward = AXIS_MAX};
    scenario_hold(&scenario, 2, sprint, SECONDS / 2);
    assert_true(point_is_near(scenario_place(&scenario, 2), victim, FIXED_ONE));
    scenario_close(&scenario);
}

TEST(no_pressing_throws_faster_than_the_reload_or_more_than_is_scooped) {
    for (int period = 1; period <= 2; period++) {
        Scenario scenario = scenario_open(with_snowballs(scenario_empty_rules()), 1, 1);
        for (int tick = 0; tick < 10 * SECONDS; tick++) {
            scenario_hold(&scenario, 1, (Input){.buttons = tick % period == 0 ? BUTTON_THROW : 0},
                          1);
            assert_int_equal(scenario.counts[EVENT_THROW],
                             int_min(3, 1 + tick * 1000 / SECONDS / RELOAD_MS));
        }
        scenario_hold(&scenario, 1, (Input){.buttons = BUTTON_CREEP}, SECONDS - 1);
        assert_int_equal(scenario_self(&scenario, 1).kit.snowballs, 0);
        scenario_hold(&scenario, 1, (Input){.buttons = BUTTON_CREEP}, 1);
        assert_int_equal(scenario_self(&scenario, 1).kit.snowballs, 1);
        scenario_hold(&scenario, 1, (Input){.buttons = BUTTON_CREEP}, 10 * SECONDS);
        assert_int_equal(scenario_self(&scenario, 1).kit.snowballs, 3);
        scenario_close(&scenario);
    }
}

static void throw_every_way(Rules game) {
    Scenario scenario = scenario_open(game, 1, 1);
    const Maze *maze = scenario_maze(&scenario);
    Random random = {1};
    int at_walls = 0;
    for (int i = 0; i < 2000; i++) {
        Mover thrower = {.position = cell_centre(maze_cell(maze, i % 64))};
        Input input = {.forward = INT8_MAX, .buttons = BUTTON_SPRINT};
        input.yaw = (Angle)random_next(&random);
        input.pitch = (int16_t)random_next(&random);
        MoveRules rules = world_level(scenario.world)->rules.move;
        rules.tick_rate = i % 2 == 0 ? MIN_TICK_RATE : MAX_TICK_RATE;
        mover_step(&thrower, input, maze, &rules);
        Snowball ball = snowball_throw(&thrower);
        SnowballFlight flight = SNOWBALL_IN_FLIGHT;
        bool was_lobbed = false;
        while (flight == SNOWBALL_IN_FLIGHT) {
            Point from = ball.position;
            flight = snowball_step(&ball, maze, rules.tick_rate);
            was_lobbed |= ball.height >= WALL_HEIGHT;
            Point moved = point_subtract(ball.position, from);
            assert_true(point_length(moved) <= SNOWBALL_SPEED / rules.tick_rate + 2);
            assert_true(was_lobbed ||
                        point_length(point_subtract(walls_sweep(maze, from, ball.position, 1),
                                                    ball.position)) < FIXED_ONE / 4);
        }
        at_walls += flight == SNOWBALL_AT_WALL;
        assert_true(point_is_near(ball.position, thrower.position, 12 * CELL_SIZE));
    }
    assert_true(at_walls > 100);
    scenario_close(&scenario);
}

TEST(no_input_throws_farther_or_through_a_wall) {
    throw_every_way(scenario_empty_rules());
    Rules rules = rules_of_mode(MODE_PARTY);
    rules.maze.first_side = 8;
    for (rules.maze.theme = MAZE_THEME_VILLAGE; rules.maze.theme < MAZE_THEME_COUNT;
         rules.maze.theme++) {
        throw_every_way(rules);
    }
}

TEST(a_wall_shelters_a_player_who_stands_against_it) {
    Scenario scenario = scenario_open(with_snowballs(scenario_empty_rules()), 1, 2);
    Cell cell = {0, 0};
    while (maze_is_open(scenario_maze(&scenario), cell, SOUTH)) {
        cell.x++;
    }
    scenario_walk(&scenario, 1, cell_centre(cell));
    scenario_walk(&scenario, 2, cell_centre(cell_step(cell, SOUTH)));
    scenario_hold(&scenario, 1, (Input){.forward = AXIS_MAX, .yaw = HALF_TURN}, SECONDS);
    scenario_hold(&scenario, 2, (Input){.forward = AXIS_MAX}, SECONDS);
    scenario_throw(&scenario, 1, scenario_place(&scenario, 2));
    assert_true(scenario.counts[EVENT_SPLAT] == 1 && scenario.counts[EVENT_HIT] == 0);
    scenario_close(&scenario);
}

// The victim steps aside, and so many ticks later the thrower throws at where they had stood.
static bool hits_the_past(int ticks_later, int claimed_lag) {
    Scenario scenario = open_duel(scenario_empty_rules());
    Point old_place = scenario_place(&scenario, 2);
    Angle yaw = point_yaw(point_subtract(old_place, scenario_place(&scenario, 1)));
    scenario.lag = claimed_lag;
    for (int tick = -SECONDS; tick < ticks_later; tick++) {
        Input aside = {
            .yaw = yaw, .buttons = BUTTON_SPRINT, .right = tick >= 0 && tick < 9 ? AXIS_MAX : 0};
        scenario_send(&scenario, 2, aside);
        scenario_hold(&scenario, 1, (Input){0}, 1);
    }
    // It is aimed a little to the other side, since a corridor leaves little room to dodge in.
    scenario_throw(&scenario, 1,
                   point_add(old_place, point_toward((Angle)(yaw - QUARTER_TURN), FIXED_ONE / 2)));
    bool hit = scenario.counts[EVENT_HIT] > 0;
    scenario_close(&scenario);
    return hit;
}

TEST(a_hit_is_judged_by_what_the_thrower_saw_but_only_so_far_back) {
    assert_false(hits_the_past(12, 0));
    assert_true(hits_the_past(12, 24));
    assert_false(hits_the_past(MAX_REWIND_MS * SECONDS / 1000 + 2, 10 * SECONDS));
}

TEST(a_snowball_thaws_a_frozen_player) {
    Rules rules = with_snowballs(scenario_rules());
    rules.freeze_ms = 100000;
    Scenario scenario = scenario_open(rules, 1, 2);
    scenario_get_caught(&scenario, 2);
    Point frozen = scenario_place(&scenario, 2);
    scenario_run(&scenario, 40 * SECONDS);
    while (!point_is_near(scenario_place(&scenario, 1), frozen, 4 * FIXED_ONE)) {
        scenario_approach(&scenario, 1, frozen, 0);
        scenario_run(&scenario, 1);
    }
    assert_int_equal(scenario.counts[EVENT_THAW], 0);
    scenario_throw(&scenario, 1, frozen);
    assert_true(scenario.last[EVENT_THAW].actor == 1 && scenario.counts[EVENT_HIT] == 0);
    scenario_close(&scenario);
}

static Scenario open_near_snowman(void) {
    Scenario scenario = scenario_open(with_snowballs(scenario_rules()), 1, 1);
    for (;;) {
        Point snowman = scenario_find(&scenario, ENTITY_SNOWMAN).position;
        Point place = scenario_place(&scenario, 1);
        if (point_is_near(place, snowman, CELL_SIZE) &&
            walls_allow_sight(scenario_maze(&scenario), place, snowman)) {
            return scenario;
        }
        scenario_approach(&scenario, 1, snowman, 0);
        scenario_run(&scenario, 1);
    }
}

TEST(a_snowman_is_stunned_and_then_comes_for_the_thrower) {
    Scenario scenario = open_near_snowman();
    scenario_throw(&scenario, 1, scenario_find(&scenario, ENTITY_SNOWMAN).position);
    Entity snowman = scenario_find(&scenario, ENTITY_SNOWMAN);
    assert_true((snowman.flags & SNOWMAN_STUNNED) && snowman.player == 1);
    assert_in_range(scenario_await(&scenario, EVENT_CAUGHT), SECONDS / 2, 3 * SECONDS);
    scenario_close(&scenario);
}

TEST(a_snowball_against_a_wall_draws_a_snowman) {
    Scenario scenario = open_near_snowman();
    Point place = scenario_place(&scenario, 1);
    Direction wall =
        (Direction)__builtin_ctz(~(unsigned)maze_sides(scenario_maze(&scenario), cell_of(place)));
    assert_int_equal(scenario_find(&scenario, ENTITY_SNOWMAN).flags, 0);
    scenario_throw(&scenario, 1, cell_centre(cell_step(cell_of(place), wall)));
    assert_int_equal(scenario_find(&scenario, ENTITY_SNOWMAN).flags, SNOWMAN_ANGRY);
    scenario_close(&scenario);
}

TEST(snowballs_work_on_the_shore) {
    Rules rules = with_snowballs(scenario_empty_rules());
    rules.start_ashore = true;
    Scenario scenario = scenario_open(rules, 1, 2);
    scenario_run(&scenario, SECONDS);
    scenario_throw(&scenario, 1, scenario_place(&scenario, 2));
    assert_int_equal(scenario.last[EVENT_HIT].value, 1);
    scenario_close(&scenario);
}

TEST(a_hit_after_the_round_neither_pays_nor_spills) {
    Rules rules = with_snowballs(scenario_empty_rules());
    rules.shared.carry = 10;
    rules.shared.round_ms = 60000;
    Scenario scenario = scenario_open(rules, 1, 2);
    scenario_collect(&scenario, 2, 3);
    scenario_face_off(&scenario, 2, 1, scenario_place(&scenario, 2));
    scenario_await(&scenario, EVENT_ROUND_OVER);
    int load = scenario_self(&scenario, 2).load;
    int score = scenario_self(&scenario, 1).score;
    scenario_throw(&scenario, 1, scenario_place(&scenario, 2));
    assert_true(load > 0 && scenario.last[EVENT_HIT].value == 1);
    assert_int_equal(scenario_self(&scenario, 1).score, score);
    assert_int_equal(scenario_self(&scenario, 2).load, load);
    scenario_close(&scenario);
}

TEST(leaving_and_coming_back_ends_neither_a_stagger_nor_stillness) {
    for (int reconnects = 0; reconnects <= 1; reconnects++) {
        Rules rules = scenario_empty_rules();
        rules.snowmen.stillness_ms = 6000;
        Scenario scenario = open_duel(rules);
        scenario_run(&scenario, 6 * SECONDS);
        scenario_throw(&scenario, 1, scenario_place(&scenario, 2));
        Self before = scenario_self(&scenario, 2);
        assert_true(before.mover.stagger > 0 && before.draws_snowmen);
        if (reconnects) {
            SavedPlayer saved = world_leave(scenario.world, 2);
            world_join(scenario.world, &saved);
        } else {
            world_request(scenario.world, 2, REQUEST_SHORE);
            scenario_run(&scenario, 1);
            world_request(scenario.world, 2, REQUEST_PLAY);
        }
        scenario_run(&scenario, 1);
        assert_int_equal(scenario_self(&scenario, 2).mover.stagger, before.mover.stagger);
        assert_true(scenario_self(&scenario, 2).draws_snowmen);
        scenario_close(&scenario);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hit_staggers_once_and_then_the_victim_is_immune_for_a_while),
        cmocka_unit_test(no_pressing_throws_faster_than_the_reload_or_more_than_is_scooped),
        cmocka_unit_test(no_input_throws_farther_or_through_a_wall),
        cmocka_unit_test(a_wall_shelters_a_player_who_stands_against_it),
        cmocka_unit_test(a_hit_is_judged_by_what_the_thrower_saw_but_only_so_far_back),
        cmocka_unit_test(a_snowball_thaws_a_frozen_player),
        cmocka_unit_test(a_snowman_is_stunned_and_then_comes_for_the_thrower),
        cmocka_unit_test(a_snowball_against_a_wall_draws_a_snowman),
        cmocka_unit_test(snowballs_work_on_the_shore),
        cmocka_unit_test(a_hit_after_the_round_neither_pays_nor_spills),
        cmocka_unit_test(leaving_and_coming_back_ends_neither_a_stagger_nor_stillness),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
