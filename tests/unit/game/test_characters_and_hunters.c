// The stalker, the ambusher and the sleeper, keeping still, and players who are snowmen.
#include "common/autopilot/autopilot.h"
#include "common/motion/walls.h"
#include "tests/support/test.h"
#include "tests/unit/game/scenario.h"

enum { JUST_ONE = 1000 }; // Cells for each snowman.

static Rules harmless_rules(void) {
    Rules rules = scenario_empty_rules();
    rules.shared.catching = CAUGHT_NEVER;
    rules.shared.round_ms = 900000;
    return rules;
}

TEST(a_stalker_follows_only_whom_he_sees_and_soon_forgets) {
    Rules rules = harmless_rules();
    rules.snowmen.cells_per_stalker = JUST_ONE;
    rules.shared.snowman_speed = FIXED(5);
    Scenario scenario = scenario_open(rules, 1, 1);
    Entity stalker = {0};
    while ((stalker.flags & SNOWMAN_STALKING) == 0) {
        scenario_run(&scenario, 1);
        stalker = scenario_find(&scenario, ENTITY_STALKER);
    }
    assert_true(stalker.player == 1 && (stalker.flags & SNOWMAN_ANGRY));
    assert_true(walls_allow_sight(scenario_maze(&scenario), cell_centre(cell_of(stalker.position)),
                                  scenario_place(&scenario, 1)));
    world_request(scenario.world, 1, REQUEST_SHORE);
    scenario_run(&scenario, 2 * SECONDS);
    assert_int_equal(scenario_find(&scenario, ENTITY_STALKER).flags, 0);
    scenario_close(&scenario);
}

TEST(an_ambusher_heads_for_where_a_walker_was_going) {
    Rules rules = harmless_rules();
    rules.snowmen.cells_per_ambusher = JUST_ONE;
    rules.shared.snowman_speed = FIXED(20);
    rules.maze.first_side = 4;
    int ambushes = 0;
    for (int seed = 0; seed < 10; seed++) {
        Scenario scenario = scenario_open(rules, seed, 1);
        scenario_run(&scenario, 5 * SECONDS);
        assert_int_equal(scenario_find(&scenario, ENTITY_AMBUSHER).flags, 0);
        Mover start = scenario_self(&scenario, 1).mover; // They face the longest corridor.
        scenario_hold(&scenario, 1, (Input){.forward = AXIS_MAX, .yaw = start.yaw}, SECONDS / 4);
        assert_int_equal(scenario_find(&scenario, ENTITY_AMBUSHER).flags, SNOWMAN_AMBUSHING);
        scenario_run(&scenario, 7 * SECONDS / 2);
        Point ambusher = scenario_find(&scenario, ENTITY_AMBUSHER).position;
        Point ahead = point_add(start.position, point_toward(start.yaw, CELL_SIZE));
        ambushes += scenario_steps(&scenario, ambusher, ahead) <= 3 &&
                    scenario_steps(&scenario, ambusher, start.position) >= 1;
        scenario_close(&scenario);
    }
    assert_true(ambushes >= 9);
}

TEST(a_sleeper_lets_a_creeper_take_his_prize_but_wakes_for_a_walker_and_goes_back) {
    for (int creeps = 0; creeps <= 1; creeps++) {
        Rules rules = harmless_rules();
        rules.snowmen.cells_per_sleeper = JUST_ONE;
        rules.shared.snowman_speed = FIXED(5);
        Scenario scenario = scenario_open(rules, 1, 1);
        Point post = scenario_find(&scenario, ENTITY_SLEEPER).position;
        Point prize = scenario_find(&scenario, ENTITY_SPILLED_TOKEN).position;
        assert_int_equal(scenario_steps(&scenario, post, prize), 1);
        int flags = 0;
        while (scenario.counts[EVENT_PICK_UP] == 0) {
            scenario_approach(&scenario, 1, prize, creeps ? BUTTON_CREEP : 0);
            scenario_run(&scenario, 1);
            flags |= scenario_find(&scenario, ENTITY_SLEEPER).flags;
        }
        assert_int_equal(flags, SNOWMAN_ASLEEP | (creeps ? 0 : SNOWMAN_ANGRY));
        scenario_run(&scenario, 20 * SECONDS);
        Entity sleeper = scenario_find(&scenario, ENTITY_SLEEPER);
        assert_true(sleeper.flags == SNOWMAN_ASLEEP &&
                    point_is_near(sleeper.position, post, FIXED_ONE));
        scenario_close(&scenario);
    }
}

TEST(a_player_who_keeps_still_in_a_corner_is_found) {
    for (int seed = 0; seed < 10; seed++) {
        Rules rules = scenario_rules();
        rules.shared.snowman_speed = FIXED(5);
        rules.snowmen.stillness_ms = 6000;
        Scenario scenario = scenario_open(rules, seed, 1);
        Point corner = point_add(scenario_place(&scenario, 1), (Point){FIXED(1.38), FIXED(1.38)});
        scenario_walk(&scenario, 1, corner);
        assert_in_range(scenario_await(&scenario, EVENT_CAUGHT), 5 * SECONDS, 40 * SECONDS);
        scenario_close(&scenario);
    }
}

static Rules hunt_rules(void) {
    Rules rules = scenario_empty_rules();
    rules.shared.players_per_hunter = 8;
    rules.shared.round_ms = 900000;
    rules.maze.regrow_ms = 1000;
    return rules;
}

static void hunt_down(Scenario *scenario, PlayerId hunter, PlayerId runner) {
    while (scenario_self(scenario, runner).mover.side == SIDE_RUNNER) {
        scenario_approach(scenario, hunter, scenario_place(scenario, runner), 0);
        scenario_run(scenario, 1);
    }
}

TEST(the_caught_change_sides_and_the_last_catch_ends_the_round) {
    Scenario scenario = scenario_open(hunt_rules(), 1, 3);
    scenario_await(&scenario, EVENT_HUNTER);
    hunt_down(&scenario, 1, 2);
    assert_true(scenario.last[EVENT_CAUGHT].actor == 2 && scenario.last[EVENT_CAUGHT].other == 1);
    SavedPlayer saved = world_leave(scenario.world, 2);
    world_join(scenario.world, &saved);
    assert_int_equal(scenario_self(&scenario, 2).mover.side, SIDE_SMALL_HUNTER);
    hunt_down(&scenario, 2, 3);
    assert_int_equal(scenario.counts[EVENT_ROUND_OVER], 1);
    assert_true(scenario_self(&scenario, 1).score > 0 &&
                scenario_self(&scenario, 1).tokens_taken == 0);
    scenario_close(&scenario);
}

TEST(the_hunters_role_goes_round_and_passes_on_when_he_leaves) {
    Rules rules = hunt_rules();
    Scenario scenario = scenario_open(rules, 1, 3);
    scenario_await(&scenario, EVENT_HUNTER);
    for (int round = 0; round < 4; round++) {
        assert_int_equal(scenario.last[EVENT_HUNTER].actor, 1 + round % 3);
        world_restart(scenario.world, &rules, 1);
        scenario_run(&scenario, 10 * SECONDS);
    }
    world_leave(scenario.world, 2);
    scenario_await(&scenario, EVENT_HUNTER);
    assert_int_equal(scenario.last[EVENT_HUNTER].actor, 3);
    scenario_close(&scenario);
}

// Whether a place can be seen from anywhere within half a cell of `eye`.
static bool is_almost_in_sight(const Maze *maze, Point eye, Point place) {
    for (Direction way = NORTH; way <= WEST; way++) {
        Point step = point_toward((Angle)(way * QUARTER_TURN), 5 * FIXED_ONE / 2);
        if (walls_allow_sight(maze, place,
                              walls_sweep(maze, eye, point_add(eye, step), FIXED_ONE / 2))) {
            return true;
        }
    }
    return walls_allow_sight(maze, place, eye);
}

TEST(a_hunter_is_told_only_of_runners_in_sight_and_of_their_traces) {
    Scenario scenario = scenario_open(hunt_rules(), 2, 2);
    scenario_await(&scenario, EVENT_HUNTER);
    world_request(scenario.world, 1, REQUEST_WATCH);
    int kinds[ENTITY_KIND_COUNT] = {0};
    int hidden_nearby = 0;
    Point hunter = scenario_place(&scenario, 1);
    for (int tick = 0; tick < 60 * SECONDS; tick++) {
        Point goal = tick % (20 * SECONDS) < 10 * SECONDS
                         ? hunter
                         : cell_centre(scenario_self(&scenario, 2).guide);
        scenario_approach(&scenario, 2, goal, 0);
        scenario_run(&scenario, 1);
        Point runner = scenario_place(&scenario, 2);
        bool is_hidden = !is_almost_in_sight(scenario_maze(&scenario), hunter, runner);
        hidden_nearby += is_hidden && point_is_near(hunter, runner, 2 * CELL_SIZE);
        Snapshot known = scenario_observe(&scenario, 1);
        assert_true(!known.self.has_guide && known.self.followed == NOBODY);
        assert_memory_equal(known.tokens.rows, (uint32_t[WINDOW_SIDE]){0},
                            sizeof known.tokens.rows);
        for (int i = 0; i < known.entity_count; i++) {
            kinds[known.entities[i].kind]++;
            assert_false(is_hidden && known.entities[i].id == 2);
        }
        PlayerId witness = NOBODY;
        Event throw = {.kind = EVENT_THROW, .actor = 2, .place = runner};
        assert_false(is_hidden && world_witnesses(scenario.world, &throw, &witness, 1) > 0);
        known = scenario_observe(&scenario, 2);
        for (int i = 0; i < known.entity_count; i++) {
            assert_int_not_equal(entity_traits(known.entities[i].kind).role, ROLE_TRACE);
        }
    }
    assert_true(hidden_nearby > 0 && kinds[ENTITY_PLAYER] > 0);
    assert_true(kinds[ENTITY_NOISE] > 0 && kinds[ENTITY_FOOTPRINT] > 0);
    scenario_close(&scenario);
}

// Returns how many runners within two cells the hunter cannot see, and so is not told of.
static int count_hidden_runners(Scenario *scenario, PlayerId hunter, PlayerId players) {
    Point eye = scenario_place(scenario, hunter);
    int hidden = 0;
    for (PlayerId id = 1; id <= players; id++) {
        Point place = scenario_place(scenario, id);
        if (world_player(scenario->world, id).side == SIDE_RUNNER &&
            !is_almost_in_sight(scenario_maze(scenario), eye, place)) {
            assert_int_equal(scenario_told_of(scenario, hunter, id).id, NOBODY);
            hidden += point_is_near(eye, place, 2 * CELL_SIZE);
        }
    }
    return hidden;
}

TEST(in_no_theme_is_a_hunter_told_of_a_runner_whom_he_cannot_see) {
    enum { MOST_PLAYERS = 6 };
    const PlayerId players = MOST_PLAYERS;
    for (int theme = MAZE_THEME_VILLAGE; theme < MAZE_THEME_COUNT; theme++) {
        Rules rules = rules_of_mode(MODE_HUNT);
        rules.maze.theme = theme;
        Scenario scenario = scenario_open(rules, 1, players);
        Autopilot *pilots[MOST_PLAYERS + 1];
        for (PlayerId id = 1; id <= players; id++) {
            pilots[id] = autopilot_create(SKILL_NORMAL, id);
        }
        int hidden = 0;
        for (int tick = 0; tick < 30 * SECONDS; tick++) {
            for (PlayerId id = 1; id <= players; id++) {
                Snapshot known;
                world_observe(scenario.world, id, &known);
                scenario_send(&scenario, id,
                              autopilot_steer(pilots[id], world_level(scenario.world), &known,
                                              &known.self.mover));
            }
            scenario_run(&scenario, 1);
            for (PlayerId id = 1; id <= players && tick % 4 == 0; id++) {
                if (world_player(scenario.world, id).side != SIDE_RUNNER) {
                    hidden += count_hidden_runners(&scenario, id, players);
                }
            }
        }
        assert_true(hidden > 0 && world_level(scenario.world)->has_ground);
        for (PlayerId id = 1; id <= players; id++) {
            autopilot_destroy(pilots[id]);
        }
        scenario_close(&scenario);
    }
}

TEST(a_hunter_who_was_replaced_comes_back_as_a_small_one) {
    for (int way = 0; way < 4; way++) {
        bool reconnects = way % 2 == 1;
        bool is_replaced = way >= 2;
        Scenario scenario = scenario_open(hunt_rules(), 1, 3);
        scenario_run(&scenario, 10 * SECONDS);
        SavedPlayer saved = {0};
        if (reconnects) {
            saved = world_leave(scenario.world, 1);
        } else {
            world_request(scenario.world, 1, REQUEST_SHORE);
        }
        scenario_run(&scenario, is_replaced ? SECONDS : 0);
        world_request(scenario.world, reconnects ? world_join(scenario.world, &saved) : 1,
                      REQUEST_PLAY);
        scenario_run(&scenario, SECONDS);
        assert_int_equal(scenario_self(&scenario, 1).mover.side,
                         is_replaced ? SIDE_SMALL_HUNTER : SIDE_HUNTER);
        scenario_close(&scenario);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stalker_follows_only_whom_he_sees_and_soon_forgets),
        cmocka_unit_test(an_ambusher_heads_for_where_a_walker_was_going),
        cmocka_unit_test(
            a_sleeper_lets_a_creeper_take_his_prize_but_wakes_for_a_walker_and_goes_back),
        cmocka_unit_test(a_player_who_keeps_still_in_a_corner_is_found),
        cmocka_unit_test(the_caught_change_sides_and_the_last_catch_ends_the_round),
        cmocka_unit_test(the_hunters_role_goes_round_and_passes_on_when_he_leaves),
        cmocka_unit_test(a_hunter_is_told_only_of_runners_in_sight_and_of_their_traces),
        cmocka_unit_test(in_no_theme_is_a_hunter_told_of_a_runner_whom_he_cannot_see),
        cmocka_unit_test(a_hunter_who_was_replaced_comes_back_as_a_small_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
