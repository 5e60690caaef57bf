// Leaving and returning, the shore, and watching.
#include "tests/unit/game/stage.h"

#include "common/motion/shore.h"
#include "tests/support/test.h"

static PlayerId reconnect(Stage *stage, PlayerId id, int ticks_away) {
    Keepsake kept = world_leave(stage->world, id);
    stage_run(stage, ticks_away);
    return world_join(stage->world, &kept);
}

static Rules with_catching(Catching catching) {
    Rules rules = stage_rules();
    rules.shared.catching = catching;
    return rules;
}

static void walk_into_danger(Stage *stage, PlayerId id) {
    stage_run(stage, 3 * SECONDS);
    Point snowman = stage_find(stage, ENTITY_SNOWMAN).position;
    while (!point_is_near(stage_place(stage, id), snowman, FIXED(2.5))) {
        stage_approach(stage, id, snowman, 0);
        stage_run(stage, 1);
        snowman = stage_find(stage, ENTITY_SNOWMAN).position;
    }
}

static void press_use(Stage *stage, PlayerId id) {
    stage_hold(stage, id, (Input){.buttons = BUTTON_USE}, 5);
    stage_hold(stage, id, (Input){0}, 1);
}

static void board(Stage *stage, PlayerId id) {
    stage_walk(stage, id, stage_find(stage, ENTITY_BUGGY).position);
    press_use(stage, id);
}

TEST(a_returning_player_has_their_score_under_any_id_until_the_match_ends) {
    Rules rules = with_catching(CAUGHT_NEVER);
    rules.maze.token_percent = 10;
    Stage stage = stage_open(rules, 1, 1);
    stage_collect(&stage, 1, 3);
    Keepsake kept = world_leave(stage.world, 1);
    stage_clear_level(&stage, world_join(stage.world, NULL));
    stage_await(&stage, EVENT_LEVEL);
    assert_int_equal(world_join(stage.world, &kept), 2);
    assert_int_equal(stage_self(&stage, 2).score, 3);

    kept = world_leave(stage.world, 2);
    world_restart(stage.world, &rules, 1);
    Self self = stage_self(&stage, world_join(stage.world, &kept));
    assert_int_equal(self.score, 0);
    assert_int_equal(self.tokens_taken, 3);
    stage_close(&stage);
}

TEST(a_short_absence_gives_no_shield_and_no_trip) {
    Stage stage = stage_open(stage_rules(), 1, 1);
    Self start = stage_self(&stage, 1);
    assert_int_equal(stage_self(&stage, reconnect(&stage, 1, SECONDS)).shield_ends,
                     start.shield_ends);
    assert_false(stage_self(&stage, reconnect(&stage, 1, 2 * SECONDS)).shielded);
    world_request(stage.world, 1, REQUEST_SHORE);
    stage_run(&stage, SECONDS);
    world_request(stage.world, 1, REQUEST_PLAY);
    assert_false(stage_self(&stage, 1).shielded);
    assert_true(point_equal(stage_place(&stage, 1), start.mover.position));
    assert_true(stage_self(&stage, reconnect(&stage, 1, 10 * SECONDS)).shielded);
    stage_close(&stage);
}

TEST(nobody_returns_on_top_of_a_snowman) {
    Stage stage = stage_open(with_catching(CAUGHT_NEVER), 1, 1);
    walk_into_danger(&stage, 1);
    Point place = stage_place(&stage, reconnect(&stage, 1, 0));
    assert_false(point_is_near(place, stage_find(&stage, ENTITY_SNOWMAN).position, CELL_SIZE));
    stage_close(&stage);
}

TEST(nothing_but_the_next_level_undoes_being_out) {
    Stage stage = stage_open(with_catching(CAUGHT_OUT), 1, 2);
    stage_get_caught(&stage, 1);
    assert_int_equal(stage_self(&stage, reconnect(&stage, 1, 11 * SECONDS)).status, STATUS_OUT);
    for (RequestKind kind = REQUEST_PLAY; kind <= REQUEST_SHORE; kind++) {
        world_request(stage.world, 1, REQUEST_WATCH);
        assert_int_equal(stage_self(&stage, 1).followed, 2);
        world_request(stage.world, 1, kind);
        assert_int_equal(stage_self(&stage, 1).status, STATUS_OUT);
    }
    world_request(stage.world, 1, REQUEST_WATCH);
    stage_get_caught(&stage, 2);
    stage_await(&stage, EVENT_LEVEL);
    assert_int_equal(stage_self(&stage, 1).status, STATUS_PLAYING);
    assert_int_equal(stage_self(&stage, 1).followed, NOBODY);
    stage_close(&stage);
}

TEST(vanishing_is_no_way_to_dodge) {
    for (Catching catching = CAUGHT_OUT; catching <= CAUGHT_FROZEN; catching++) {
        Stage stage = stage_open(with_catching(catching), 1, 2);
        walk_into_danger(&stage, 1);
        world_request(stage.world, 1, REQUEST_SHORE);
        world_request(stage.world, 1, REQUEST_WATCH);
        assert_int_equal(stage_self(&stage, 1).status, STATUS_PLAYING);
        assert_int_equal(stage_self(&stage, reconnect(&stage, 1, SECONDS)).status,
                         catching == CAUGHT_OUT ? STATUS_OUT : STATUS_FROZEN);
        stage_close(&stage);
    }
}

TEST(a_watcher_has_no_body_and_is_told_what_the_followed_player_is_told) {
    Stage stage = stage_open(stage_rules(), 1, 3);
    world_request(stage.world, 2, REQUEST_WATCH);
    stage_hold(&stage, 2, (Input){.forward = AXIS_MAX}, 5);
    assert_int_equal(stage_count(&stage, ENTITY_PLAYER), 2);
    Snapshot watched;
    Snapshot watcher;
    world_observe(stage.world, 1, &watched);
    world_observe(stage.world, 2, &watcher);
    assert_int_equal(watcher.self.status, STATUS_WATCHING);
    assert_int_equal(watcher.self.followed, 1);
    assert_memory_equal(&watcher.tokens, &watched.tokens, sizeof(CellWindow));
    assert_int_equal(watcher.entities[0].id, 1);
    assert_int_equal(watcher.entity_count, watched.entity_count + 1);
    stage_close(&stage);
}

TEST(a_watcher_goes_round_the_players_in_the_maze) {
    Rules rules = stage_rules();
    Stage stage = stage_open(rules, 1, 4);
    world_request(stage.world, 4, REQUEST_SHORE);
    const PlayerId turns[] = {1, 3, 1};
    for (int turn = 0; turn < 3; turn++) {
        world_request(stage.world, 2, REQUEST_WATCH);
        assert_int_equal(stage_self(&stage, 2).followed, turns[turn]);
    }
    world_leave(stage.world, 1);
    assert_int_equal(stage_self(&stage, 2).followed, NOBODY);
    world_restart(stage.world, &rules, 1);
    stage_run(&stage, 1);
    assert_int_equal(stage_self(&stage, 2).followed, 3);
    world_request(stage.world, 2, REQUEST_PLAY);
    assert_int_equal(stage_self(&stage, 2).mover.stance, STANCE_WALKING);
    assert_int_equal(stage_count(&stage, ENTITY_PLAYER), 3);
    stage_close(&stage);
}

TEST(sandbox_starts_on_the_shore_and_only_its_gate_leads_in) {
    const Point before_gate = cell_centre(cell_step(MAZE_GATE_CELL, WEST));
    const Input east = {.forward = AXIS_MAX, .yaw = QUARTER_TURN};
    for (int has_gate = 0; has_gate <= 1; has_gate++) {
        Rules rules = rules_of_mode(MODE_SANDBOX);
        rules.maze.has_gate = rules.maze.has_gate && has_gate;
        Stage stage = stage_open(rules, 1, 1);
        assert_int_equal(stage_self(&stage, 1).status, STATUS_ASHORE);
        stage_walk(&stage, 1, before_gate);
        assert_int_equal(stage_self(&stage, 1).has_guide, has_gate);
        stage_hold(&stage, 1, east, SECONDS);
        assert_int_equal(stage_self(&stage, 1).status, has_gate ? STATUS_PLAYING : STATUS_ASHORE);
        stage_hold(&stage, 1, (Input){.forward = -AXIS_MAX, .yaw = QUARTER_TURN}, SECONDS);
        assert_int_equal(stage_self(&stage, 1).status, STATUS_ASHORE);
        stage_close(&stage);
    }
}

TEST(a_pushed_beach_ball_rolls_away_and_comes_to_rest_on_the_shore) {
    Stage stage = stage_open(rules_of_mode(MODE_SANDBOX), 1, 1);
    assert_int_equal(stage_count(&stage, ENTITY_BEACH_BALL), SHORE_BALLS);
    stage_walk(&stage, 1, shore_ball(0));
    stage_run(&stage, 10 * SECONDS);
    Point rest = stage_find(&stage, ENTITY_BEACH_BALL).position;
    assert_false(point_is_near(rest, shore_ball(0), FIXED(3)));
    assert_true(cell_is_ashore(cell_of(rest)));
    stage_run(&stage, SECONDS);
    assert_true(point_equal(stage_find(&stage, ENTITY_BEACH_BALL).position, rest));
    stage_close(&stage);
}

TEST(the_buggy_takes_one_driver_from_nearby_and_stays_where_it_is_left) {
    Stage stage = stage_open(rules_of_mode(MODE_SANDBOX), 1, 2);
    press_use(&stage, 1);
    assert_int_equal(stage_self(&stage, 1).mover.stance, STANCE_WALKING);
    board(&stage, 1);
    board(&stage, 2);
    assert_int_equal(stage_self(&stage, 1).mover.stance, STANCE_DRIVING);
    assert_int_equal(stage_self(&stage, 2).mover.stance, STANCE_WALKING);

    stage_hold(&stage, 1, (Input){.forward = AXIS_MAX, .right = 3}, SECONDS);
    Entity buggy = stage_find(&stage, ENTITY_BUGGY);
    assert_int_equal(buggy.flags, BUGGY_DRIVEN);
    assert_true(buggy.tilt > 0);
    assert_true(point_equal(buggy.position, stage_place(&stage, 1)));
    assert_false(point_is_near(buggy.position, shore_parking().position, FIXED(3)));

    press_use(&stage, 1);
    assert_int_equal(stage_self(&stage, 1).mover.stance, STANCE_WALKING);
    assert_int_equal(stage_find(&stage, ENTITY_BUGGY).flags, 0);
    assert_true(point_is_near(stage_find(&stage, ENTITY_BUGGY).position, buggy.position, FIXED(1)));
    stage_close(&stage);
}

TEST(the_buggy_pushes_balls) {
    Stage stage = stage_open(rules_of_mode(MODE_SANDBOX), 1, 1);
    board(&stage, 1);
    for (int tick = 0; point_equal(stage_find(&stage, ENTITY_BEACH_BALL).position, shore_ball(0));
         tick++) {
        assert_true(tick < 30 * SECONDS);
        Mover mover = stage_self(&stage, 1).mover;
        Angle wanted = point_yaw(point_subtract(shore_ball(0), mover.position));
        int steer = int_clamp(angle_between(mover.heading, wanted) / 256, -AXIS_MAX, AXIS_MAX);
        stage_hold(&stage, 1, (Input){.forward = 5, .right = (int8_t)steer}, 1);
    }
    assert_false(point_is_near(stage_place(&stage, 1), shore_ball(0), FIXED(2.5)));
    stage_close(&stage);
}

TEST(a_driver_who_leaves_plays_watches_or_idles_frees_the_buggy) {
    for (int way = 0; way < 4; way++) {
        Stage stage = stage_open(rules_of_mode(MODE_SANDBOX), 1, 2);
        board(&stage, 1);
        if (way == 0) {
            world_leave(stage.world, 1);
        } else if (way == 1) {
            stage_run(&stage, 21 * SECONDS);
        } else {
            world_request(stage.world, 1, way == 2 ? REQUEST_PLAY : REQUEST_WATCH);
        }
        board(&stage, 2);
        assert_int_equal(stage_self(&stage, 2).mover.stance, STANCE_DRIVING);
        stage_close(&stage);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_returning_player_has_their_score_under_any_id_until_the_match_ends),
        cmocka_unit_test(a_short_absence_gives_no_shield_and_no_trip),
        cmocka_unit_test(nobody_returns_on_top_of_a_snowman),
        cmocka_unit_test(nothing_but_the_next_level_undoes_being_out),
        cmocka_unit_test(vanishing_is_no_way_to_dodge),
        cmocka_unit_test(a_watcher_has_no_body_and_is_told_what_the_followed_player_is_told),
        cmocka_unit_test(a_watcher_goes_round_the_players_in_the_maze),
        cmocka_unit_test(sandbox_starts_on_the_shore_and_only_its_gate_leads_in),
        cmocka_unit_test(a_pushed_beach_ball_rolls_away_and_comes_to_rest_on_the_shore),
        cmocka_unit_test(the_buggy_takes_one_driver_from_nearby_and_stays_where_it_is_left),
        cmocka_unit_test(the_buggy_pushes_balls),
        cmocka_unit_test(a_driver_who_leaves_plays_watches_or_idles_frees_the_buggy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
