#include "tests/unit/game/stage.h"

#include "tests/support/test.h"

// Player 1 is frozen. The others stand where they started.
static Stage open_frozen(Rules rules, int players) {
    Stage stage = stage_open(rules, 5, players);
    stage_get_caught(&stage, 1);
    assert_int_equal(world_player(stage.world, 1).status, STATUS_FROZEN);
    return stage;
}

static Rules long_freeze(void) {
    Rules rules = stage_rules();
    rules.freeze_ms = 120 * 1000;
    rules.shared.catch_radius = FIXED(0.25);
    rules.shared.pickup_radius = 0;
    return rules;
}

static void rescue(Stage *stage, PlayerId rescuer, PlayerId frozen) {
    while (world_player(stage->world, frozen).status == STATUS_FROZEN) {
        assert_int_equal(world_player(stage->world, rescuer).status, STATUS_PLAYING);
        stage_approach(stage, rescuer, stage_place(stage, frozen), 0);
        stage_run(stage, 1);
    }
    assert_int_equal(stage->last[EVENT_THAW].actor, rescuer);
    assert_int_equal(stage->last[EVENT_THAW].other, frozen);
}

TEST(a_frozen_player_can_only_look_around) {
    Stage stage = open_frozen(stage_rules(), 2);
    Point place = stage_place(&stage, 1);
    stage_hold(&stage, 1, (Input){.buttons = BUTTON_JUMP, .forward = AXIS_MAX, .yaw = 123}, 20);
    world_request(stage.world, 1, REQUEST_SHORE);
    world_request(stage.world, 1, REQUEST_WATCH);
    Self self = stage_self(&stage, 1);
    assert_int_equal(self.status, STATUS_FROZEN);
    assert_true(point_equal(self.mover.position, place));
    assert_int_equal(self.mover.yaw, 123);
    assert_int_equal(stage_find(&stage, ENTITY_PLAYER).flags, PLAYER_FROZEN);
    stage_close(&stage);
}

TEST(after_ten_seconds_they_respawn_shielded_and_lose_half_of_the_levels_points) {
    Stage stage = stage_open(stage_rules(), 5, 2);
    stage_collect(&stage, 1, 5);
    stage_get_caught(&stage, 1);
    Self frozen = stage_self(&stage, 1);
    assert_int_equal(ticks_between(world_now(stage.world), frozen.freeze_ends), 10 * SECONDS - 1);
    assert_int_equal(stage_await(&stage, EVENT_RESPAWN), 10 * SECONDS - 1);
    Self after = stage_self(&stage, 1);
    assert_int_equal(after.status, STATUS_PLAYING);
    assert_int_equal(after.score, frozen.score - frozen.score / 2);
    assert_int_equal(after.tokens_taken, frozen.tokens_taken);
    assert_int_equal(after.placements, frozen.placements + 1);
    assert_true(after.shielded);
    assert_int_equal(ticks_between(world_now(stage.world), after.shield_ends), 3 * SECONDS);
    assert_int_equal(stage_find(&stage, ENTITY_PLAYER).flags, PLAYER_SHIELDED);
    stage_close(&stage);
}

TEST(the_points_of_earlier_levels_are_safe) {
    Rules rules = stage_rules();
    rules.maze.token_percent = 10;
    rules.shared.catch_radius = FIXED(0.25);
    rules.shield_ms = 60 * 1000;
    Stage stage = stage_open(rules, 5, 2);
    stage_clear_level(&stage, 1);
    stage_await(&stage, EVENT_LEVEL);
    int earlier = stage_self(&stage, 1).score;
    stage_collect(&stage, 1, 2);
    stage_get_caught(&stage, 1);
    int lately = stage_self(&stage, 1).score - earlier;
    stage_await(&stage, EVENT_RESPAWN);
    assert_int_equal(stage_self(&stage, 1).score, earlier + lately - lately / 2);
    stage_close(&stage);
}

TEST(a_touch_thaws_on_the_spot_with_a_shield) {
    Stage stage = open_frozen(long_freeze(), 2);
    Self frozen = stage_self(&stage, 1);
    rescue(&stage, 2, 1);
    Self after = stage_self(&stage, 1);
    assert_true(point_is_near(stage_place(&stage, 2), after.mover.position, 2 * PLAYER_RADIUS));
    assert_true(point_equal(after.mover.position, frozen.mover.position));
    assert_int_equal(after.placements, frozen.placements);
    assert_int_equal(after.epoch, frozen.epoch + 1);
    assert_int_equal(after.mover.stance, STANCE_WALKING);
    assert_true(after.shielded);
    stage_close(&stage);
}

TEST(a_thaw_pays_two_points_once_for_each_pair_in_a_level_even_after_reconnecting) {
    Stage stage = open_frozen(long_freeze(), 3);
    rescue(&stage, 2, 1);
    assert_int_equal(stage_self(&stage, 2).score, 2);

    Keepsake first = world_leave(stage.world, 1);
    Keepsake second = world_leave(stage.world, 2);
    assert_int_equal(world_join(stage.world, &second), 1);
    assert_int_equal(world_join(stage.world, &first), 2);
    stage_get_caught(&stage, 2);
    rescue(&stage, 1, 2);
    stage_get_caught(&stage, 1);
    rescue(&stage, 2, 1);
    assert_int_equal(stage_self(&stage, 1).score, 2);
    assert_int_equal(stage_self(&stage, 2).score, 0);

    stage_get_caught(&stage, 1);
    rescue(&stage, 3, 1);
    assert_int_equal(stage_self(&stage, 3).score, 2);
    stage_close(&stage);
}

TEST(a_new_level_pays_for_the_same_pair_again) {
    Keepsake rescuer = {.badge = 1};
    Keepsake rescued = {.badge = 2};
    assert_int_equal(keepsake_pay_rescue(&rescuer, &rescued, 2), 2);
    assert_int_equal(keepsake_pay_rescue(&rescuer, &rescued, 2), 0);
    keepsake_carry(&rescuer, 0, 1);
    for (rescued.badge = 2; rescued.badge < 100; rescued.badge++) {
        keepsake_pay_rescue(&rescuer, &rescued, 2);
    }
    assert_int_equal(rescuer.score, 2 + 2 * KEEPSAKE_MAX_RESCUES);
}

TEST(the_level_is_lost_when_all_are_frozen) {
    Rules rules = long_freeze();
    rules.snowmen.speed = FIXED(20);
    Stage stage = stage_open(rules, 5, 2);
    stage_await(&stage, EVENT_CAUGHT);
    assert_int_equal(stage.counts[EVENT_LOST], 0);
    stage_await(&stage, EVENT_CAUGHT);
    assert_int_equal(stage.counts[EVENT_LOST], 1);
    assert_int_equal(stage_self(&stage, 1).status, STATUS_FROZEN);
    assert_int_equal(stage_self(&stage, 2).status, STATUS_FROZEN);
    stage_await(&stage, EVENT_LEVEL);
    assert_int_equal(stage_self(&stage, 1).status, STATUS_PLAYING);
    assert_int_equal(stage_self(&stage, 2).mover.stance, STANCE_WALKING);
    stage_close(&stage);
}

TEST(reconnecting_does_not_melt_the_ice_or_waive_the_price) {
    Stage stage = stage_open(stage_rules(), 5, 2);
    stage_collect(&stage, 1, 4);
    stage_get_caught(&stage, 1);
    Self before = stage_self(&stage, 1);
    Keepsake kept = world_leave(stage.world, 1);
    stage_run(&stage, SECONDS);
    Self after = stage_self(&stage, world_join(stage.world, &kept));
    assert_int_equal(after.status, STATUS_FROZEN);
    assert_int_equal(after.freeze_ends, before.freeze_ends);
    assert_true(point_equal(after.mover.position, before.mover.position));

    kept = world_leave(stage.world, 1);
    stage_run(&stage, 20 * SECONDS);
    world_join(stage.world, &kept);
    assert_int_equal(stage_await(&stage, EVENT_RESPAWN), 1);
    assert_int_equal(stage_self(&stage, 1).score, before.score - before.score / 2);
    stage_close(&stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_frozen_player_can_only_look_around),
        cmocka_unit_test(
            after_ten_seconds_they_respawn_shielded_and_lose_half_of_the_levels_points),
        cmocka_unit_test(the_points_of_earlier_levels_are_safe),
        cmocka_unit_test(a_touch_thaws_on_the_spot_with_a_shield),
        cmocka_unit_test(
            a_thaw_pays_two_points_once_for_each_pair_in_a_level_even_after_reconnecting),
        cmocka_unit_test(a_new_level_pays_for_the_same_pair_again),
        cmocka_unit_test(the_level_is_lost_when_all_are_frozen),
        cmocka_unit_test(reconnecting_does_not_melt_the_ice_or_waive_the_price),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
