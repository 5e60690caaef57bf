// Balls and the buggy, as clients see them.
#include "tests/integration/agreement.h"
#include "tests/support/test.h"

#include <math.h>

static ViewEntity first_of_kind(const View *view, EntityKind kind) {
    for (int i = 0; i < view->entity_count; i++) {
        if (view->entities[i].kind == kind) {
            return view->entities[i];
        }
    }
    fail_msg("No entity of kind %d is in view.", kind);
    return (ViewEntity){0};
}

static float distance(ViewEntity a, ViewEntity b) {
    return hypotf(a.position[0] - b.position[0], a.position[2] - b.position[2]);
}

static SimGame *start_ashore(void) {
    SimDef def = sim_defaults(MODE_SANDBOX);
    def.link.round_trip_ms = 100;
    SimGame *game = sim_create(&def);
    sim_join(game, "Doer")->by_hand = true;
    sim_join(game, "Onlooker")->by_hand = true;
    sim_run(game, 2);
    return game;
}

static void walk_to(SimGame *game, SimPlayer *player, ViewEntity goal, float near) {
    for (int step = 0; distance(player->view->subject, goal) > near; step++) {
        const float *from = player->view->subject.position;
        Point way = {(Fixed)((goal.position[0] - from[0]) * FIXED_ONE),
                     (Fixed)((goal.position[2] - from[2]) * FIXED_ONE)};
        player->input = (Input){.forward = AXIS_MAX, .yaw = point_yaw(way)};
        sim_step(game);
        assert_true(step < 30 * 60);
    }
    player->input = (Input){0};
}

TEST(two_clients_agree_on_a_ball_that_one_pushed) {
    SimGame *game = start_ashore();
    SimPlayer *pusher = game->players[0];
    ViewEntity before = first_of_kind(pusher->view, ENTITY_BEACH_BALL);
    walk_to(game, pusher, before, 0.5F);
    sim_run(game, 30);
    ViewEntity after = first_of_kind(pusher->view, ENTITY_BEACH_BALL);
    assert_true(distance(before, after) > 3);
    assert_true(distance(after, first_of_kind(game->players[1]->view, ENTITY_BEACH_BALL)) == 0);
    sim_destroy(game);
}

TEST(the_driver_needs_no_correction_and_frees_the_buggy_by_leaving) {
    SimGame *game = start_ashore();
    SimPlayer *driver = game->players[0];
    const View *onlooker = game->players[1]->view;
    ViewEntity parked = first_of_kind(driver->view, ENTITY_BUGGY);
    walk_to(game, driver, parked, 3.2F);
    driver->input.buttons = BUTTON_USE;
    SIM_UNTIL(game, 2, driver->view->stance == STANCE_DRIVING);
    uint32_t exact_before = client_stats(driver->client)->corrections[0];
    driver->input = (Input){.forward = AXIS_MAX, .right = 6};
    for (int step = 0; step < 300; step++) {
        sim_step(game);
        assert_true(distance(first_of_kind(driver->view, ENTITY_BUGGY), driver->view->subject) ==
                    0);
    }
    assert_int_equal(client_stats(driver->client)->corrections[0] - exact_before, 150);
    assert_true(distance(first_of_kind(onlooker, ENTITY_BUGGY), parked) > 3);
    assert_true(first_of_kind(onlooker, ENTITY_BUGGY).flags & BUGGY_DRIVEN);
    sim_leave(game, driver);
    SIM_UNTIL(game, 1, (first_of_kind(onlooker, ENTITY_BUGGY).flags & BUGGY_DRIVEN) == 0);
    sim_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_clients_agree_on_a_ball_that_one_pushed),
        cmocka_unit_test(the_driver_needs_no_correction_and_frees_the_buggy_by_leaving),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
