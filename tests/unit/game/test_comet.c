// The comet: who is told of it, taking, dropping and banking it.
#include "common/base/memory.h"
#include "tests/support/drawn_maze.h"
#include "tests/support/test.h"
#include "tests/unit/game/scenario.h"

enum { POINTS_EACH = 6 };

static Rules comet_rules(void) {
    Rules rules = scenario_empty_rules();
    rules.maze.first_side = 16;
    rules.shared.round_ms = 900000;
    rules.shared.carry = 1;
    rules.shared.snowballs = 3;
    rules.comet_points = POINTS_EACH;
    return rules;
}

static Scenario open_with_comet(int players) {
    Scenario scenario = scenario_open(comet_rules(), 1, players);
    scenario_await(&scenario, EVENT_COMET_FALLING);
    return scenario;
}

static Entity comet_of(const Scenario *scenario) {
    return scenario_find(scenario, ENTITY_COMET);
}

static void fetch(Scenario *scenario, PlayerId id) {
    while (!scenario_self(scenario, id).carries_comet) {
        scenario_approach(scenario, id, comet_of(scenario).position, 0);
        scenario_run(scenario, 1);
    }
}

TEST(everybody_is_told_of_it_and_its_worth_grows_up_to_twelve_players) {
    const int cases[][2] = {{1, 6}, {4, 24}, {12, 72}, {20, 72}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Scenario scenario = open_with_comet(cases[i][0]);
        for (PlayerId id = 1; id <= cases[i][0]; id++) {
            Entity told = scenario_told_of(&scenario, id, comet_of(&scenario).id);
            assert_true(told.flags == COMET_FALLING && told.load == cases[i][1]);
        }
        scenario_close(&scenario);
    }
}

TEST(it_is_taken_only_once_it_has_landed_and_pays_once_at_a_bonfire) {
    Scenario scenario = open_with_comet(2);
    int appeared = scenario.ticks;
    fetch(&scenario, 2);
    assert_true(scenario.ticks - appeared > COMET_FALL_MS * SECONDS / 1000);
    assert_false(scenario_self(&scenario, 1).carries_comet);
    Self before = scenario_self(&scenario, 2);
    for (; scenario.counts[EVENT_COMET_BANKED] == 0; scenario_run(&scenario, 1)) {
        before = scenario_self(&scenario, 2);
        scenario_approach(&scenario, 2, cell_centre(before.bonfire), 0);
    }
    assert_int_equal(scenario_self(&scenario, 2).score,
                     before.score + rules_pay(before.load) + 2 * POINTS_EACH);
    scenario_run(&scenario, 10 * SECONDS);
    assert_int_equal(scenario_count(&scenario, ENTITY_COMET), 0);
    scenario_close(&scenario);
}

TEST(a_hit_drops_it_unless_it_has_only_just_been_taken) {
    Scenario scenario = open_with_comet(2);
    fetch(&scenario, 2);
    scenario_face_off(&scenario, 2, 1, comet_of(&scenario).position);
    scenario_run(&scenario, 2 * SECONDS);
    scenario_throw(&scenario, 1, scenario_place(&scenario, 2));
    Event drop = scenario.last[EVENT_COMET_DROPPED];
    assert_true(drop.actor == 2 && drop.other == 1 && !scenario_self(&scenario, 2).carries_comet);
    fetch(&scenario, 1);
    scenario_throw(&scenario, 2, scenario_place(&scenario, 1));
    assert_true(scenario.last[EVENT_HIT].actor == 2 && scenario_self(&scenario, 1).carries_comet);
    scenario_close(&scenario);
}

TEST(a_carrier_who_leaves_the_maze_or_the_game_leaves_it_behind) {
    Scenario scenario = open_with_comet(2);
    fetch(&scenario, 1);
    Cell cell = cell_of(comet_of(&scenario).position);
    world_request(scenario.world, 1, REQUEST_SHORE);
    scenario_run(&scenario, 2);
    assert_true(comet_of(&scenario).flags == 0 &&
                cell_equal(cell_of(comet_of(&scenario).position), cell));
    fetch(&scenario, 2);
    world_leave(scenario.world, 2);
    scenario_run(&scenario, 2);
    assert_int_equal(comet_of(&scenario).flags, 0);
    scenario_close(&scenario);
}

TEST(it_goes_through_a_tunnel_with_its_carrier) {
    Blueprint maze = drawn_maze("+---+---+---+---+---+---+---+---+\n"
                                "|<1   B   .                  @1>|\n"
                                "+---+---+---+---+---+---+---+---+\n");
    Scenario scenario = scenario_open_in(&maze, comet_rules(), 1, 1);
    scenario_await(&scenario, EVENT_COMET_FALLING);
    fetch(&scenario, 1);
    scenario_hold(&scenario, 1, (Input){.forward = AXIS_MAX, .yaw = QUARTER_TURN}, 5 * SECONDS);
    assert_true(scenario.counts[EVENT_TUNNEL] == 1 && scenario.counts[EVENT_COMET_BANKED] == 1);
    scenario_close(&scenario);
    blueprint_destroy(&maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everybody_is_told_of_it_and_its_worth_grows_up_to_twelve_players),
        cmocka_unit_test(it_is_taken_only_once_it_has_landed_and_pays_once_at_a_bonfire),
        cmocka_unit_test(a_hit_drops_it_unless_it_has_only_just_been_taken),
        cmocka_unit_test(a_carrier_who_leaves_the_maze_or_the_game_leaves_it_behind),
        cmocka_unit_test(it_goes_through_a_tunnel_with_its_carrier),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
