// What players get on links with delay, jitter and loss.
#include "common/motion/dimensions.h"
#include "common/motion/walls.h"
#include "tests/integration/agreement.h"
#include "tests/support/test.h"

#include <math.h>

enum { PLAYERS = 8, REMEMBERED_FRAMES = 90 };

static const LinkQuality poor = {.round_trip_ms = 200, .jitter_ms = 30, .loss_percent = 5};
static const LinkQuality dreadful = {
    .round_trip_ms = 500, .jitter_ms = 80, .loss_percent = 25, .duplicate_percent = 10};

static Point point_of(const ViewEntity *entity) {
    return (Point){(Fixed)lroundf(entity->position[0] * FIXED_ONE),
                   (Fixed)lroundf(entity->position[2] * FIXED_ONE)};
}

static float distance(Point a, Point b) {
    return fixed_to_units(point_length(point_subtract(a, b)));
}

static float nearest_snowman(const View *view) {
    float nearest = INFINITY;
    for (int i = 0; i < view->entity_count; i++) {
        if (view->entities[i].kind == ENTITY_SNOWMAN) {
            nearest =
                fminf(nearest, distance(point_of(&view->entities[i]), point_of(&view->subject)));
        }
    }
    return nearest;
}

static SimGame *start(Mode mode, LinkQuality link, int level, int players) {
    SimDef def = sim_defaults(mode);
    def.link = link;
    def.world.first_level = level;
    SimGame *game = sim_create(&def);
    assert_true(sim_gather(game, players));
    return game;
}

TEST(on_a_poor_link_nobody_drops_and_play_stays_smooth) {
    SimGame *game = start(MODE_ARENA, poor, 1, PLAYERS);
    sim_run(game, 240);
    assert_true(game->event_counts[EVENT_CLEARED] > 0);
    for (int i = 0; i < PLAYERS; i++) {
        const ClientStats *stats = client_stats(game->players[i]->client);
        print_message("# p99 correction %.3f, %.2f%% of frames interpolated, delay %.0f ms\n",
                      corrections_quantile(stats->corrections, 0.99),
                      100 - 100.0 * stats->starved_views / stats->views,
                      (double)game->players[i]->view->link.delay_ms);
        assert_int_equal(stats->drops, 0);
        assert_int_equal(stats->mistakes, 0);
        assert_true(corrections_quantile(stats->corrections, 0.99) <= 0.05);
        assert_true(stats->starved_views <= stats->views / 100);
    }
    sim_destroy(game);
}

typedef struct {
    Point place;
    float snowman;
} Frame;

// How near the snowman was drawn in the frames that showed the player at that place.
static float snowman_drawn_at(const Frame frames[REMEMBERED_FRAMES], Point place) {
    float nearest = INFINITY;
    for (int i = 0; i < REMEMBERED_FRAMES; i++) {
        nearest =
            distance(frames[i].place, place) < 0.15F ? fminf(nearest, frames[i].snowman) : nearest;
    }
    return nearest;
}

TEST(at_a_catch_the_snowman_was_drawn_close) {
    SimGame *game = start(MODE_ARENA, poor, 3, PLAYERS);
    Frame frames[PLAYERS + 1][REMEMBERED_FRAMES] = {0};
    float farthest = 0;
    for (int i = 0; i < PLAYERS; i++) {
        autopilot_destroy(game->players[i]->pilot);
        game->players[i]->pilot = autopilot_create(SKILL_EASY, i);
    }
    while (game->event_counts[EVENT_CAUGHT] < 50) {
        sim_step(game);
        assert_true(game->steps < 60 * 3600);
        for (const Event *event = game->events; event < game->events + game->event_count; event++) {
            farthest = event->kind == EVENT_CAUGHT
                           ? fmaxf(farthest, snowman_drawn_at(frames[event->actor], event->place))
                           : farthest;
        }
        for (int i = 0; i < PLAYERS; i++) {
            const View *view = game->players[i]->view;
            frames[view->own_id][game->steps % REMEMBERED_FRAMES] =
                (Frame){point_of(&view->subject), nearest_snowman(view)};
        }
    }
    print_message("# drawn at most %.2f units away\n", (double)farthest);
    assert_true(farthest <= 1.6F);
    sim_destroy(game);
}

// The corner of the cell that lies away from the only snowman.
static Point refuge(const View *view, Point home) {
    Point threat = point_subtract(point_of(&view->entities[0]), home);
    return point_add(home, (Point){threat.x > 0 ? -FIXED(1.39) : FIXED(1.39),
                                   threat.z > 0 ? -FIXED(1.39) : FIXED(1.39)});
}

// Waits in the middle of a cell, and makes for a corner so late that on the server the snowman is
// there already.
static Input dodge(const View *view, Point home, Point *goal) {
    if (nearest_snowman(view) > 5) {
        *goal = home;
    } else if (nearest_snowman(view) < 1.8F && point_equal(*goal, home)) {
        *goal = refuge(view, home);
    }
    Point step = point_subtract(*goal, point_of(&view->subject));
    return (Input){.yaw = point_yaw(step),
                   .forward = (int8_t)(point_length(step) > FIXED(0.15) ? AXIS_MAX : 0)};
}

TEST(a_squeeze_that_looked_clean_is_clean) {
    LinkQuality link = poor;
    link.round_trip_ms = 250;
    SimGame *game = start(MODE_CLASSIC, link, 1, 1);
    SimPlayer *player = game->players[0];
    player->by_hand = true;
    Point home = cell_centre(cell_of(point_of(&player->view->subject)));
    Point goal = home;
    for (int squeezes = 0; squeezes < 30; sim_step(game)) {
        bool was_dodging = !point_equal(goal, home);
        player->input = dodge(player->view, home, &goal);
        squeezes += was_dodging && point_equal(goal, home);
        assert_true(game->steps < 60 * 7200);
        assert_int_equal(game->event_counts[EVENT_CAUGHT], 0);
    }
    sim_destroy(game);
}

TEST(on_a_dreadful_link_sixteen_clients_finish_a_level_and_agree) {
    SimGame *game = start(MODE_CLASSIC, dreadful, 3, 16);
    SIM_UNTIL(game, 600, game->event_counts[EVENT_CLEARED] > 0);
    assert_all_agree(game);
    for (int i = 0; i < 16; i++) {
        assert_int_equal(client_stats(game->players[i]->client)->drops, 0);
        assert_int_equal(client_stats(game->players[i]->client)->mistakes, 0);
    }
    sim_destroy(game);
}

// Frame by frame the player moves no faster than a sprint, but for a cut to a new place or while a
// catch is faded in.
TEST(respawns_and_new_levels_never_pull_a_player_back) {
    SimGame *game = start(MODE_ARENA, poor, 1, 2);
    const View *view = game->players[0]->view;
    float stride = fixed_to_units(view->level->rules.move.sprint_speed) / 60;
    int cuts = 0;
    Micros caught_at = 0;
    while (cuts < 6) {
        Point before = point_of(&view->subject);
        sim_step(game);
        float moved = distance(before, point_of(&view->subject));
        cuts += view->placed;
        caught_at = view->status == STATUS_FROZEN ? game->now : caught_at;
        assert_true(view->placed ||
                    moved < (game->now - caught_at < SECOND / 4 ? 1.2F : 1.1F * stride));
    }
    sim_destroy(game);
}

TEST(inputs_that_were_on_their_way_do_not_move_a_player_from_a_new_place) {
    SimGame *game = start(MODE_CRAWL, (LinkQuality){.round_trip_ms = 400}, 1, 1);
    SimPlayer *player = game->players[0];
    player->by_hand = true;
    player->input.forward = AXIS_MAX;
    sim_run(game, 2);
    server_restart(game->server, &game->def.world.rules, 1);
    Point place = sim_on_server(game, player).summary.position;
    SIM_UNTIL(game, 1, player->view->placed);
    assert_true(distance(point_of(&player->view->subject), place) < 0.2F);
    assert_true(point_equal(sim_on_server(game, player).summary.position, place));
    sim_destroy(game);
}

// A player who is caught while running has predicted a round trip too far.
TEST(a_correction_fades_in) {
    SimGame *game = start(MODE_ARENA, poor, 3, 1);
    SimPlayer *player = game->players[0];
    const View *view = player->view;
    autopilot_destroy(player->pilot);
    player->pilot = autopilot_create(SKILL_EASY, 1);
    Point before = {0};
    while (view->link.correction < 0.8F) {
        before = point_of(&view->subject);
        sim_step(game);
        assert_true(game->steps < 60 * 3600);
    }
    assert_true(distance(before, point_of(&view->subject)) < view->link.correction / 3);
    sim_run(game, 0.4);
    assert_true(distance(point_of(&view->subject), sim_on_server(game, player).summary.position) <
                0.05F);
    sim_destroy(game);
}

static bool holds(const View *view, EntityId id) {
    for (int i = 0; i < view->entity_count; i++) {
        if (view->entities[i].id == id) {
            return true;
        }
    }
    return false;
}

TEST(a_client_learns_little_and_nothing_pops_into_sight) {
    SimGame *game = start(MODE_ARENA, poor, 40, 1);
    const View *view = game->players[0]->view;
    int arrivals = 0;
    Micros placed_at = game->now;
    while (arrivals < 150) {
        View before = *view;
        sim_step(game);
        assert_true(game->steps < 60 * 3600);
        placed_at = view->placed ? game->now : placed_at;
        assert_true(view->entity_count <= world_entities(sim_world(game), NULL, 0) / 4);
        for (int i = 0; i < view->entity_count && game->now - placed_at > SECOND; i++) {
            Point place = point_of(&view->entities[i]);
            if (!holds(&before, view->entities[i].id) &&
                distance(place, point_of(&view->subject)) < (SIGHT_RADIUS - 2) * 6) {
                arrivals++;
                assert_false(
                    walls_allow_sight(&view->level->maze, point_of(&view->subject), place));
            }
        }
    }
    sim_destroy(game);
}

static float settled_delay(SimGame *game, LinkQuality link) {
    game->players[0]->path.quality = link;
    sim_run(game, 20);
    float sum = 0;
    for (int frame = 0; frame < 300; frame++) {
        sim_step(game);
        sum += game->players[0]->view->link.delay_ms;
    }
    return sum / 300;
}

TEST(the_interpolation_delay_follows_the_jitter) {
    SimGame *game = start(MODE_CRAWL, (LinkQuality){0}, 1, 1);
    float calm = settled_delay(game, (LinkQuality){.round_trip_ms = 200});
    float rough = settled_delay(game, (LinkQuality){.round_trip_ms = 200, .jitter_ms = 60});
    float calm_again = settled_delay(game, (LinkQuality){.round_trip_ms = 200});
    assert_true(calm < 40);
    assert_true(rough > calm + 40);
    assert_float_equal(calm_again, calm, 5);
    sim_destroy(game);
}

static int inputs_waiting(const SimPlayer *player) {
    return client_replica(player->client)->current.ack.waiting;
}

TEST(the_clients_tick_follows_the_servers) {
    SimGame *game = start(MODE_CRAWL, (LinkQuality){.round_trip_ms = 400}, 1, 1);
    SimPlayer *player = game->players[0];
    sim_run(game, 10);
    player->path.quality.round_trip_ms = 0;
    SIM_UNTIL(game, 1, inputs_waiting(player) > 8);
    sim_run(game, 20);
    for (int frame = 0; frame < 600; frame++) {
        sim_step(game);
        assert_in_range(client_replica(player->client)->current.ack.fewest, 1, 4);
    }
    sim_destroy(game);
}

// From an input to the snapshot that shows it.
static Micros response_time(SimGame *game, SimPlayer *player) {
    Micros turned_at = game->now;
    player->by_hand = true;
    player->input.yaw += 12345;
    const Mover *confirmed = &client_replica(player->client)->current.snapshot.self.mover;
    SIM_UNTIL(game, 10, confirmed->yaw == player->input.yaw);
    return game->now - turned_at;
}

// Each is too short to end the connection. Meanwhile the player stands quite still, wherever a
// frame falls between two ticks.
TEST(no_lag_is_left_after_an_outage_or_a_stalled_server) {
    for (int run = 0; run < 4; run++) {
        bool stalls = run % 2 == 1;
        SimGame *game = start(MODE_CRAWL, (LinkQuality){.round_trip_ms = 100}, 1, 1);
        SimPlayer *player = game->players[0];
        sim_run(game, 10);
        Micros before = response_time(game, player);
        player->by_hand = false;
        sim_run(game, 2);
        if (run >= 2) {
            sim_step(game); // It matters whether the last tick before it sent a snapshot.
        }
        game->server_is_stalled = stalls;
        player->path.cut_until = stalls ? 0 : game->now + 4 * SECOND;
        sim_run(game, 3);
        Point held = point_of(&player->view->subject);
        for (int frame = 0; frame < 60; frame++) {
            sim_step(game);
            client_update(player->client, &(ClientSteering){.pilot = player->pilot},
                          game->now + frame % 8 * MILLISECOND);
            client_view(player->client, player->view);
            assert_true(point_equal(point_of(&player->view->subject), held));
        }
        game->server_is_stalled = false;
        sim_run(game, 8);
        assert_in_range(response_time(game, player), 0, before + 150 * MILLISECOND);
        assert_int_equal(client_stats(player->client)->drops, 0);
        assert_int_equal(client_stats(player->client)->mistakes, 0);
        sim_destroy(game);
    }
}

TEST(nobody_is_slowed_at_the_ends_of_the_rates) {
    const int rates[][2] = {{240, 5}, {240, 240}, {10, 5}, {10, 240}, {59, 30}};
    for (int i = 0; i < 5; i++) {
        SimDef def = sim_defaults(MODE_CRAWL);
        def.link = poor;
        def.link.round_trip_ms = 500;
        def.options.snapshot_rate = rates[i][1];
        rules_set_tick_rate(&def.world.rules, rates[i][0]);
        SimGame *game = sim_create(&def);
        assert_true(sim_gather(game, 1));
        const SimPlayer *player = game->players[0];
        sim_run(game, 10);
        InputNumber first = client_replica(player->client)->current.ack.next;
        sim_run(game, 30);
        InputNumber played = client_replica(player->client)->current.ack.next - first;
        assert_in_range(played, 29 * rates[i][0], 31 * rates[i][0]);
        assert_int_equal(client_stats(player->client)->drops, 0);
        assert_int_equal(client_stats(player->client)->mistakes, 0);
        sim_destroy(game);
    }
}

TEST(a_blocked_frame_keeps_the_connection_and_releases_no_burst) {
    SimGame *game = start(MODE_CRAWL, poor, 1, 1);
    SimPlayer *player = game->players[0];
    sim_run(game, 2);
    player->stalled = true;
    sim_run(game, 60);
    player->stalled = false;
    for (int frame = 0; frame < 120; frame++) {
        sim_step(game);
        assert_in_range(player->played, 0, 2);
    }
    assert_int_equal(client_stats(player->client)->drops, 0);
    assert_int_equal(client_stats(player->client)->mistakes, 0);
    sim_destroy(game);
}

TEST(a_slow_machine_plays_at_full_speed) {
    SimGame *game = start(MODE_CRAWL, poor, 1, 1);
    SimPlayer *player = game->players[0];
    for (int steps_a_frame = 4; steps_a_frame <= 24; steps_a_frame += 10) {
        int played = 0;
        for (int step = 1; step <= 100 * steps_a_frame; step++) {
            player->stalled = step % steps_a_frame != 0;
            sim_step(game);
            played += player->played;
        }
        assert_in_range(played, 97 * steps_a_frame, 103 * steps_a_frame);
    }
    assert_int_equal(client_stats(player->client)->mistakes, 0);
    sim_destroy(game);
}

TEST(the_counters_that_other_tests_want_at_zero_can_rise) {
    SimGame *game = start(MODE_CRAWL, dreadful, 1, 1);
    SimPlayer *player = game->players[0];
    // The client now predicts with a rule that the server does not have.
    ((Replica *)client_replica(player->client))->level.rules.move.walk_speed *= 2;
    player->by_hand = true;
    for (int step = 0; step < 600; step++) {
        player->input = (Input){.forward = AXIS_MAX, .yaw = (Angle)(step * 500)};
        sim_step(game);
    }
    const ClientStats *stats = client_stats(player->client);
    assert_true(stats->mistakes > 0);
    assert_true(corrections_quantile(stats->corrections, 0.99) > 0.05);
    assert_true(stats->starved_views > 0);
    assert_true(server_stats(game->server).input_packets_lost > 0);
    sim_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_a_poor_link_nobody_drops_and_play_stays_smooth),
        cmocka_unit_test(at_a_catch_the_snowman_was_drawn_close),
        cmocka_unit_test(a_squeeze_that_looked_clean_is_clean),
        cmocka_unit_test(on_a_dreadful_link_sixteen_clients_finish_a_level_and_agree),
        cmocka_unit_test(respawns_and_new_levels_never_pull_a_player_back),
        cmocka_unit_test(inputs_that_were_on_their_way_do_not_move_a_player_from_a_new_place),
        cmocka_unit_test(a_correction_fades_in),
        cmocka_unit_test(a_client_learns_little_and_nothing_pops_into_sight),
        cmocka_unit_test(the_interpolation_delay_follows_the_jitter),
        cmocka_unit_test(the_clients_tick_follows_the_servers),
        cmocka_unit_test(no_lag_is_left_after_an_outage_or_a_stalled_server),
        cmocka_unit_test(nobody_is_slowed_at_the_ends_of_the_rates),
        cmocka_unit_test(a_blocked_frame_keeps_the_connection_and_releases_no_burst),
        cmocka_unit_test(a_slow_machine_plays_at_full_speed),
        cmocka_unit_test(the_counters_that_other_tests_want_at_zero_can_rise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
