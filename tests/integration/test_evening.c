// A whole evening between real clients and a real server: lobby, rounds, results, podium and vote.
#include "common/world/rule_table.h"
#include "tests/sim/game.h"
#include "tests/support/test.h"

enum { LOBBY_SECONDS = 30 };

static SimGame *start(int people, int round_seconds) {
    SimDef def = sim_defaults(MODE_PARTY);
    def.world.lobby_ms = LOBBY_SECONDS * 1000;
    def.world.rules.shared.round_ms = round_seconds * 1000;
    def.world.rules.shared.blizzard_ms = 0;
    def.world.rules.shared.match_levels = 2;
    def.options.mode_vote = true;
    SimGame *game = sim_create(&def);
    for (int i = 0; i < people; i++) {
        sim_join(game, "Friend")->by_hand = true;
    }
    SIM_UNTIL(game, 5, game->players[people - 1]->view->evening.people == people);
    return game;
}

static void request(SimPlayer *player, RequestKind kind, int value) {
    client_send(player->client, (ClientMessage){CLIENT_REQUEST, .request = {kind, .value = value}});
}

static void let_pilots_play(SimGame *game) {
    for (int i = 0; i < game->player_count; i++) {
        game->players[i]->by_hand = false;
    }
}

static const EveningRow *own_row(const View *view) {
    for (int i = 0; i < view->evening.row_count; i++) {
        if (view->evening.rows[i].id == view->own_id) {
            return &view->evening.rows[i];
        }
    }
    fail_msg("The player has no row");
    return NULL;
}

TEST(the_countdown_starts_once_everyone_is_ready) {
    SimGame *game = start(2, 10);
    const View *view = game->players[0]->view;
    assert_true(view->phase == PHASE_LOBBY &&
                cell_is_ashore(cell_of(point_under(view->subject.position))));
    request(game->players[0], REQUEST_READY, 1);
    SIM_UNTIL(game, 1, view->evening.own_ready && view->evening.ready_people == 1);
    request(game->players[0], REQUEST_READY, 0);
    SIM_UNTIL(game, 1, !view->evening.own_ready);
    request(game->players[1], REQUEST_READY, 1);
    sim_run(game, 2);
    assert_int_equal(view->phase, PHASE_LOBBY);
    request(game->players[0], REQUEST_READY, 1);
    SIM_UNTIL(game, 1, view->phase == PHASE_COUNTDOWN);
    SIM_UNTIL(game, 4, view->phase == PHASE_PLAYING);
    assert_true(maze_contains(&view->level->maze, cell_of(point_under(view->subject.position))));

    const SimPlayer *latecomer = sim_join(game, "Late");
    SIM_UNTIL(game, 1, sim_is_playing(latecomer));
    assert_true(player_state_is_in_play(view_player_state(latecomer->view)));
    sim_destroy(game);
}

TEST(nobody_waits_longer_than_the_timer_for_an_idler) {
    SimGame *game = start(2, 10);
    request(game->players[0], REQUEST_READY, 1);
    sim_run(game, LOBBY_SECONDS - 3);
    assert_int_equal(game->players[0]->view->phase, PHASE_LOBBY);
    SIM_UNTIL(game, 4, game->players[0]->view->phase == PHASE_COUNTDOWN);
    sim_destroy(game);
}

TEST(the_timer_waits_for_a_host) {
    SimGame *game = start(1, 10);
    SimPlayer *host = sim_prepare(game, "Host");
    host->path.address = address_in_process();
    host->by_hand = true;
    sim_connect(game, host);
    sim_run(game, 2 * LOBBY_SECONDS);
    assert_true(host->view->phase == PHASE_LOBBY && host->view->evening.waits_for_host);
    request(host, REQUEST_READY, 1);
    SIM_UNTIL(game, LOBBY_SECONDS + 1, host->view->phase == PHASE_COUNTDOWN);
    sim_destroy(game);
}

TEST(results_add_up_and_the_winner_is_in_the_tally) {
    SimGame *game = start(4, 60);
    let_pilots_play(game);
    const View *view = game->players[0]->view;
    int32_t total = 0;
    for (int round = 1; round <= 2; round++) {
        SIM_UNTIL(game, 10, view->phase == PHASE_PLAYING);
        SIM_UNTIL(game, 65, view->phase == PHASE_CLEARED);
        sim_run(game, 1);
        assert_int_equal(view->evening.row_count, 4);
        total += own_row(view)->round_points;
        assert_int_equal(own_row(view)->score, total);
        assert_int_equal(view->score, total);
    }
    SIM_UNTIL(game, 10, view->phase == PHASE_PODIUM && view->evening.option_count > 0);
    assert_true(view->evening.rows[0].score > 0 && view->evening.award_count > 0);
    assert_true(view->evening.awards[0].count > 0 && view->award_profiles[0].name[0] != '\0');
    SIM_UNTIL(game, 20, view->phase == PHASE_LOBBY || view->phase == PHASE_COUNTDOWN);
    for (int i = 0; i < view->evening.row_count; i++) {
        assert_int_equal(view->evening.rows[i].wins, view->evening.rows[i].rank == 1);
    }
    assert_int_equal(game->voted_mode, MODE_COUNT);
    sim_destroy(game);
}

TEST(the_mode_changes_only_if_more_vote_for_that_than_against) {
    for (int for_change = 1; for_change <= 2; for_change++) {
        SimGame *game = start(3, 5);
        const View *view = game->players[0]->view;
        SIM_UNTIL(game, 90, view->phase == PHASE_PODIUM && view->evening.option_count > 1);
        assert_true(view->evening.options[0].mode == MODE_PARTY &&
                    view->evening.options[1].mode == MODE_HUNT);
        request(game->players[0], REQUEST_VOTE, 1);
        request(game->players[1], REQUEST_VOTE, 2);
        request(game->players[1], REQUEST_VOTE, 2);
        request(game->players[2], REQUEST_VOTE, for_change == 2 ? 2 : 99);
        SIM_UNTIL(game, 1,
                  view->evening.own_vote == 1 && view->evening.options[1].votes == for_change);
        SIM_UNTIL(game, 20, view->phase == PHASE_LOBBY);
        assert_int_equal(game->voted_mode, for_change == 2 ? MODE_HUNT : MODE_COUNT);
        sim_destroy(game);
    }
}

TEST(everyone_in_a_crowd_gets_their_own_result) {
    SimGame *game = start(EVENING_ROWS + 4, 5);
    let_pilots_play(game);
    SIM_UNTIL(game, 20, game->players[0]->view->phase == PHASE_CLEARED);
    sim_run(game, 1);
    for (int i = 0; i < game->player_count; i++) {
        assert_int_equal(own_row(game->players[i]->view)->score, game->players[i]->view->score);
    }
    sim_destroy(game);
}

TEST(the_pages_of_the_list_name_everyone_in_a_crowd_once) {
    enum { PEOPLE = PLAYER_PAGE_ROWS + 3 };
    SimGame *game = start(PEOPLE, 5);
    const View *view = game->players[0]->view;
    int listed = 0;
    for (int page = 0; page < 2; page++) {
        request(game->players[0], REQUEST_PLAYERS, page);
        SIM_UNTIL(game, 1, view->players.page_count == 2 && view->players.page == page);
        for (int i = 0; i < view->players.row_count; i++) {
            assert_int_equal(view->players.ids[i], ++listed);
            assert_non_null(strstr(view->player_profiles[i].name, "Friend"));
        }
    }
    assert_int_equal(listed, PEOPLE);
    request(game->players[0], REQUEST_PLAYERS, INT32_MIN);
    SIM_UNTIL(game, 1, view->players.page == 0);
    request(game->players[0], REQUEST_PLAYERS, INT32_MAX);
    SIM_UNTIL(game, 1, view->players.page == 1 && view->players.row_count == 3);
    sim_destroy(game);
}

TEST(an_origin_has_one_vote_unless_it_is_this_machine) {
    const char *hosts[] = {"192.0.2.1", "127.0.0.1"};
    for (int is_local = 0; is_local <= 1; is_local++) {
        SimGame *game = start(1, 5);
        for (uint16_t port = 1; port <= 2; port++) {
            SimPlayer *twin = sim_prepare(game, "Twin");
            assert_true(address_parse(hosts[is_local], port, &twin->path.address));
            sim_connect(game, twin);
        }
        const View *view = game->players[0]->view;
        SIM_UNTIL(game, 90, view->phase == PHASE_PODIUM && view->evening.option_count > 1);
        for (int i = 0; i < 3; i++) {
            request(game->players[i], REQUEST_VOTE, i == 0 ? 1 : 2);
        }
        SIM_UNTIL(game, 20, view->phase == PHASE_LOBBY);
        assert_int_equal(game->voted_mode, is_local ? MODE_HUNT : MODE_COUNT);
        sim_destroy(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_countdown_starts_once_everyone_is_ready),
        cmocka_unit_test(nobody_waits_longer_than_the_timer_for_an_idler),
        cmocka_unit_test(the_timer_waits_for_a_host),
        cmocka_unit_test(results_add_up_and_the_winner_is_in_the_tally),
        cmocka_unit_test(the_mode_changes_only_if_more_vote_for_that_than_against),
        cmocka_unit_test(everyone_in_a_crowd_gets_their_own_result),
        cmocka_unit_test(the_pages_of_the_list_name_everyone_in_a_crowd_once),
        cmocka_unit_test(an_origin_has_one_vote_unless_it_is_this_machine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
