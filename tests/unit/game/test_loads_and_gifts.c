// Carrying, banking and spilling tokens, the blizzard, and the three gifts.
#include "common/motion/walls.h"
#include "common/world/player_state.h"
#include "tests/support/test.h"
#include "tests/unit/game/scenario.h"

static Rules with_loads(Rules rules) {
    rules.shared.carry = 10;
    rules.shared.snowballs = 3;
    return rules;
}

static void carry(Scenario *scenario, PlayerId id, int load) {
    while (scenario_self(scenario, id).load < load) {
        scenario_collect(scenario, id, 1);
    }
}

static int32_t bank(Scenario *scenario, PlayerId id) {
    for (Self self = scenario_self(scenario, id); self.load > 0;
         self = scenario_self(scenario, id)) {
        scenario_approach(scenario, id, cell_centre(self.bonfire), 0);
        scenario_run(scenario, 1);
    }
    return scenario->last[EVENT_BANK].value;
}

TEST(tokens_score_only_at_a_bonfire_and_a_full_load_takes_no_more) {
    assert_true(rules_pay(1) == 1 && rules_pay(5) == 6 && rules_pay(10) == 15);
    Scenario scenario = scenario_open(with_loads(scenario_empty_rules()), 1, 1);
    carry(&scenario, 1, 10);
    Self full = scenario_self(&scenario, 1);
    scenario_run(&scenario, SECONDS);
    while (!scenario_approach(&scenario, 1, cell_centre(scenario_self(&scenario, 1).guide), 0)) {
        scenario_run(&scenario, 1);
    }
    assert_int_equal(scenario_self(&scenario, 1).tokens_taken, full.tokens_taken);
    assert_int_equal(bank(&scenario, 1), 15);
    assert_int_equal(scenario_self(&scenario, 1).score, full.score + 15);
    assert_int_equal(scenario.last[EVENT_BANK].other, scenario_find(&scenario, ENTITY_BONFIRE).id);
    scenario_close(&scenario);
}

static void spill_and_take(int load, int spilled) {
    Scenario scenario = scenario_open(with_loads(scenario_empty_rules()), 1, 2);
    carry(&scenario, 2, load);
    while (
        !point_is_near(scenario_place(&scenario, 1), scenario_place(&scenario, 2), 3 * FIXED_ONE)) {
        scenario_approach(&scenario, 1, scenario_place(&scenario, 2), 0);
        scenario_run(&scenario, 1);
    }
    scenario_throw(&scenario, 1, scenario_place(&scenario, 2));
    Event spill = scenario.last[EVENT_SPILL];
    assert_true(spill.actor == 2 && spill.other == 1 && spill.value == spilled);
    assert_int_equal(scenario_told_of(&scenario, 1, 2).load, load - spilled);
    while (scenario_count(&scenario, ENTITY_SPILLED_TOKEN) > 0) {
        if (scenario_self(&scenario, 1).load == 10) {
            bank(&scenario, 1);
        }
        scenario_approach(&scenario, 1, scenario_find(&scenario, ENTITY_SPILLED_TOKEN).position, 0);
        scenario_run(&scenario, 1);
    }
    assert_int_equal(scenario.counts[EVENT_PICK_UP], spilled);
    scenario_close(&scenario);
}

TEST(a_hit_spills_half_of_the_load_and_at_least_three_for_the_thrower_to_take) {
    spill_and_take(4, 3);
    spill_and_take(9, 5);
}

TEST(a_catch_drops_the_whole_load_and_costs_no_points) {
    Rules rules = with_loads(scenario_rules());
    rules.shared.round_ms = 900000;
    rules.shared.hearing_steps = 0;
    Scenario scenario = scenario_open(rules, 1, 1);
    carry(&scenario, 1, 2);
    bank(&scenario, 1);
    carry(&scenario, 1, 4);
    scenario_get_caught(&scenario, 1);
    Self caught = scenario_self(&scenario, 1);
    assert_true(caught.load == 0 && caught.score >= 2 && scenario.last[EVENT_SPILL].value >= 4);
    assert_int_equal(scenario_count(&scenario, ENTITY_SPILLED_TOKEN),
                     scenario.last[EVENT_SPILL].value);
    scenario_await(&scenario, EVENT_RESPAWN);
    assert_int_equal(scenario_self(&scenario, 1).score, caught.score);
    scenario_close(&scenario);
}

TEST(five_tokens_jingle_unless_their_carrier_creeps) {
    Rules rules = with_loads(scenario_rules());
    rules.shared.catching = CAUGHT_NEVER;
    rules.shared.hearing_steps = 12;
    rules.shared.snowman_hurried_speed = rules.shared.snowman_speed;
    rules.maze.first_side = 5;
    Scenario scenario = scenario_open(rules, 2, 1);
    carry(&scenario, 1, JINGLING_LOAD - 1);
    assert_int_equal(scenario_find(&scenario, ENTITY_SNOWMAN).flags, 0);
    carry(&scenario, 1, JINGLING_LOAD);
    scenario_run(&scenario, 4 * SECONDS);
    for (int creeps = 1; creeps >= 0; creeps--) {
        for (int tick = 0; tick < SECONDS; tick++) {
            scenario_hold(&scenario, 1,
                          (Input){.buttons = creeps ? BUTTON_CREEP : 0, .right = tick % 2 ? 9 : -9},
                          1);
        }
        assert_int_equal(scenario_find(&scenario, ENTITY_SNOWMAN).flags,
                         creeps ? 0 : SNOWMAN_ANGRY);
    }
    scenario_close(&scenario);
}

TEST(in_every_maze_snowmen_keep_out_of_the_firelight) {
    for (int seed = 0; seed < 12; seed++) {
        Rules rules = with_loads(scenario_rules());
        rules.maze.style = (MazeStyle)(seed % 3);
        rules.shared.snowman_speed = rules.shared.snowman_hurried_speed = FIXED(20);
        rules.shared.catching = CAUGHT_NEVER;
        rules.snowmen.stillness_ms = 1;
        Scenario scenario = scenario_open(rules, seed, 1);
        Point bonfire = scenario_find(&scenario, ENTITY_BONFIRE).position;
        for (int tick = 0; tick < 20 * SECONDS; tick++) {
            scenario_approach(&scenario, 1, bonfire, BUTTON_SPRINT);
            scenario_run(&scenario, 1);
            assert_false(point_is_near(scenario_find(&scenario, ENTITY_SNOWMAN).position, bonfire,
                                       FIRELIGHT_RADIUS));
        }
        assert_false(scenario_self(&scenario, 1).draws_snowmen);
        scenario_close(&scenario);
    }
}

TEST(tokens_grow_back_and_the_blizzard_pays_double_and_angers_everybody) {
    Rules rules = with_loads(scenario_rules());
    rules.shared.catching = CAUGHT_NEVER;
    rules.shared.round_ms = 120000;
    rules.shared.blizzard_ms = 60000;
    rules.maze.regrow_ms = 5000;
    Scenario scenario = scenario_open(rules, 1, 1);
    carry(&scenario, 1, 1);
    Cell taken = cell_of(scenario.last[EVENT_TOKEN].place);
    scenario_run(&scenario, 5 * SECONDS - 2);
    assert_false(world_has_token(scenario.world, taken));
    scenario_run(&scenario, 1);
    assert_true(world_has_token(scenario.world, taken));
    scenario_await(&scenario, EVENT_BLIZZARD);
    Progress progress = world_progress(scenario.world);
    assert_true(progress.blizzard);
    assert_int_equal(ticks_between(world_now(scenario.world), progress.round_ends), 60 * SECONDS);
    scenario_run(&scenario, 1);
    assert_int_equal(scenario_find(&scenario, ENTITY_SNOWMAN).flags, SNOWMAN_ANGRY);
    carry(&scenario, 1, 10);
    assert_int_equal(bank(&scenario, 1), 30);
    scenario_await(&scenario, EVENT_ROUND_OVER);
    assert_int_equal(world_now(scenario.world), progress.round_ends);
    scenario_close(&scenario);
}

static Rules with_gifts(Rules rules) {
    rules.shared.cells_per_gift = 1000;
    rules.shared.round_ms = 900000;
    return rules;
}

static Gift next_gift(Scenario *scenario, PlayerId id) {
    scenario_hold(scenario, id, (Input){.buttons = BUTTON_GIFT}, 1);
    while (scenario_self(scenario, id).kit.gift == GIFT_NONE) {
        scenario_approach(scenario, id, scenario_find(scenario, ENTITY_GIFT_BOX).position, 0);
        scenario_run(scenario, 1);
    }
    return (Gift)scenario_self(scenario, id).kit.gift;
}

TEST(the_leader_never_gets_a_torch_and_whoever_is_behind_mostly_does) {
    int torches[2] = {0};
    for (PlayerId id = 1; id <= 2; id++) {
        Scenario scenario = scenario_open(with_gifts(scenario_empty_rules()), 1, 2);
        scenario_collect(&scenario, 1, 20);
        for (int i = 0; i < 24; i++) {
            torches[id - 1] += next_gift(&scenario, id) == GIFT_TORCH;
        }
        scenario_close(&scenario);
    }
    assert_int_equal(torches[0], 0);
    assert_true(torches[1] > 8);
}

// Player 2, who is far behind, holds that gift.
static Scenario open_with_gift(Rules rules, Gift gift) {
    Scenario scenario = scenario_open(with_gifts(rules), 1, 2);
    scenario_collect(&scenario, 1, 12);
    while (next_gift(&scenario, 2) != gift) {
    }
    return scenario;
}

TEST(cocoa_is_faster_than_a_sprint_and_silent) {
    Rules rules = scenario_empty_rules();
    Scenario scenario = open_with_gift(rules, GIFT_COCOA);
    scenario_walk(&scenario, 2, cell_centre(cell_of(scenario_place(&scenario, 2))));
    scenario_hold(&scenario, 2, (Input){.buttons = BUTTON_GIFT}, 1);
    Point from = scenario_place(&scenario, 2);
    scenario_hold(&scenario, 2, (Input){.buttons = BUTTON_SPRINT, .forward = AXIS_MAX}, 1);
    assert_false(point_is_near(from, scenario_place(&scenario, 2),
                               rules.shared.move.sprint_speed / SECONDS + 10));
    scenario_walk(&scenario, 1, from);
    assert_int_equal(scenario_told_of(&scenario, 1, 2).flags, PLAYER_COCOA);
    scenario_hold(&scenario, 2, (Input){.buttons = BUTTON_SPRINT, .forward = AXIS_MAX},
                  COCOA_MS * SECONDS / 1000);
    assert_int_equal(scenario_told_of(&scenario, 1, 2).flags, PLAYER_SPRINTING);
    scenario_close(&scenario);
}

TEST(a_torch_puts_a_snowman_to_flight_and_melts_him_into_tokens) {
    Rules rules = scenario_rules();
    rules.shared.catching = CAUGHT_NEVER;
    Scenario scenario = open_with_gift(rules, GIFT_TORCH);
    int flags = 0;
    while (scenario.counts[EVENT_MELT] == 0) {
        Entity snowman = scenario_find(&scenario, ENTITY_SNOWMAN);
        bool is_near =
            scenario_steps(&scenario, snowman.position, scenario_place(&scenario, 2)) <= 2;
        scenario_approach(&scenario, 2, snowman.position, is_near ? BUTTON_GIFT : 0);
        scenario_run(&scenario, 1);
        flags |= snowman.flags;
    }
    assert_true(flags & SNOWMAN_FLEEING);
    assert_int_equal(scenario_count(&scenario, ENTITY_SNOWMAN), 0);
    assert_true(scenario_count(&scenario, ENTITY_SPILLED_TOKEN) >= scenario.last[EVENT_MELT].value);
    scenario_close(&scenario);
}

TEST(ice_sends_the_next_comer_sliding_and_is_then_gone) {
    Scenario scenario = open_with_gift(scenario_empty_rules(), GIFT_ICE);
    scenario_run(&scenario, 60 * SECONDS);
    scenario_hold(&scenario, 2, (Input){.buttons = BUTTON_GIFT}, 2 * SECONDS);
    Point ice = scenario_find(&scenario, ENTITY_ICE_PATCH).position;
    while (scenario_self(&scenario, 1).mover.slide == 0) {
        scenario_approach(&scenario, 1, ice, 0);
        scenario_run(&scenario, 1);
    }
    assert_true(scenario.last[EVENT_SLIP].actor == 1 && scenario.last[EVENT_SLIP].other == 2);
    assert_int_equal(scenario_count(&scenario, ENTITY_ICE_PATCH), 0);
    Point from = scenario_place(&scenario, 1);
    scenario_hold(&scenario, 1, (Input){0}, SECONDS / 2);
    assert_false(point_is_near(from, scenario_place(&scenario, 1), FIXED_ONE));
    scenario_close(&scenario);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tokens_score_only_at_a_bonfire_and_a_full_load_takes_no_more),
        cmocka_unit_test(a_hit_spills_half_of_the_load_and_at_least_three_for_the_thrower_to_take),
        cmocka_unit_test(a_catch_drops_the_whole_load_and_costs_no_points),
        cmocka_unit_test(five_tokens_jingle_unless_their_carrier_creeps),
        cmocka_unit_test(in_every_maze_snowmen_keep_out_of_the_firelight),
        cmocka_unit_test(tokens_grow_back_and_the_blizzard_pays_double_and_angers_everybody),
        cmocka_unit_test(the_leader_never_gets_a_torch_and_whoever_is_behind_mostly_does),
        cmocka_unit_test(cocoa_is_faster_than_a_sprint_and_silent),
        cmocka_unit_test(a_torch_puts_a_snowman_to_flight_and_melts_him_into_tokens),
        cmocka_unit_test(ice_sends_the_next_comer_sliding_and_is_then_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
