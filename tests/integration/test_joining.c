// Getting in, being refused, dropping out and coming back.
#include "common/base/memory.h"
#include "common/base/text.h"
#include "tests/integration/agreement.h"
#include "tests/support/test.h"

#include <string.h>

static SimGame *start(Mode mode, int players) {
    SimDef def = sim_defaults(mode);
    def.link.round_trip_ms = 60;
    SimGame *game = sim_create(&def);
    assert_true(sim_gather(game, players));
    return game;
}

static SimPlayer *join_with_password(SimGame *game, const char *host, const char *password) {
    SimPlayer *player = sim_prepare(game, "Guest");
    assert_true(address_parse(host, 1, &player->path.address));
    text_copy(player->def.server_link.hello.password, PASSWORD_CAPACITY, password);
    sim_connect(game, player);
    return player;
}

static SimPlayer *join_with_key(SimGame *game, const char *name, Identity identity) {
    SimPlayer *player = sim_prepare(game, name);
    player->def.server_link.identity = identity;
    sim_connect(game, player);
    SIM_UNTIL(game, 5, sim_is_playing(player));
    return player;
}

TEST(a_full_server_says_so) {
    SimDef def = sim_defaults(MODE_CRAWL);
    def.world.max_players = 2;
    SimGame *game = sim_create(&def);
    assert_true(sim_gather(game, 2));
    assert_int_equal(await_end(game, sim_join(game, "Third")), REASON_FULL);
    assert_int_equal(server_stats(game->server).refusals[REASON_FULL], 1);
    // One who is in already needs no new place.
    SimPlayer *first = game->players[0];
    join_with_key(game, "Walker", first->def.server_link.identity);
    assert_int_equal(await_end(game, first), REASON_REPLACED);
    sim_destroy(game);
}

TEST(guesses_at_the_password_are_limited_for_each_address) {
    SimDef def = sim_defaults(MODE_CRAWL);
    text_copy(def.options.password, PASSWORD_CAPACITY, "sésame");
    SimGame *game = sim_create(&def);
    const char *guesser = "10.1.1.10";
    const char *const guesses[] = {"", "sesame", "sésam", "sésame ", "SÉSAME"};
    for (int i = 0; i < 5; i++) {
        assert_int_equal(await_end(game, join_with_password(game, guesser, guesses[i])),
                         REASON_WRONG_PASSWORD);
    }
    assert_int_equal(await_end(game, join_with_password(game, guesser, "sésame")),
                     REASON_TOO_MANY_GUESSES);
    sim_run(game, 15);
    const SimPlayer *patient = join_with_password(game, guesser, "sésame");
    SIM_UNTIL(game, 1, sim_is_playing(patient));
    sim_destroy(game);
}

TEST(one_address_holds_only_so_many_places) {
    SimGame *game = start(MODE_CRAWL, 0);
    for (int i = 0; i <= game->def.options.max_per_address; i++) {
        const SimPlayer *local = join_with_password(game, "127.0.0.1", "");
        SIM_UNTIL(game, 1, sim_is_playing(local));
    }
    for (int i = 0; i < game->def.options.max_per_address; i++) {
        const SimPlayer *remote = join_with_password(game, "10.1.1.10", "");
        SIM_UNTIL(game, 1, sim_is_playing(remote));
    }
    assert_int_equal(await_end(game, join_with_password(game, "10.1.1.10", "")),
                     REASON_TOO_MANY_FROM_ADDRESS);
    sim_destroy(game);
}

TEST(bans_kicks_and_shutdowns_are_named) {
    SimGame *game = start(MODE_CRAWL, 2);
    server_remove(game->server, sim_id(game->players[0]), REASON_KICKED, "be\x1b nice");
    assert_int_equal(await_end(game, game->players[0]), REASON_KICKED);
    Problem explanation;
    client_reason(game->players[0]->client, &explanation);
    assert_true(text_is_plain(explanation.text));
    assert_non_null(strstr(explanation.text, "nice"));

    game->bans_everyone = true;
    assert_int_equal(await_end(game, sim_join(game, "Banned")), REASON_BANNED);

    server_shut_down(game->server);
    assert_int_equal(await_end(game, game->players[1]), REASON_SHUTTING_DOWN);
    assert_int_equal(await_end(game, sim_join(game, "Late")), REASON_SHUTTING_DOWN);
    SIM_UNTIL(game, 1, server_is_idle(game->server));
    sim_destroy(game);
}

// If the client took this for a time-out, it would reconnect at once.
TEST(a_kick_is_named_even_if_the_goodbye_is_held_up) {
    SimGame *game = start(MODE_CRAWL, 1);
    SimPlayer *player = game->players[0];
    player->path.cut_until = game->now + 3600 * SECOND;
    server_remove(game->server, sim_id(player), REASON_KICKED, "");
    player->path.cut_until = 0;
    assert_int_equal(await_end(game, player), REASON_KICKED);
    assert_int_equal(game->event_counts[EVENT_JOIN], 1);
    sim_destroy(game);
}

TEST(a_client_takes_nobodys_word_for_a_changed_key) {
    SimGame *game = start(MODE_CRAWL, 1);
    Transport *server = sim_network_server(game->network);
    server->abandon(server, 0, REASON_KEY_CHANGED);
    assert_int_equal(await_end(game, game->players[0]), REASON_MALFORMED);
    sim_destroy(game);
}

TEST(silence_is_no_reply_after_five_seconds) {
    SimGame *game = start(MODE_CRAWL, 0);
    SimPlayer *player = sim_prepare(game, "Lonely");
    Micros dialled = game->now;
    player->path.cut_until = dialled + 3600 * SECOND;
    sim_connect(game, player);
    assert_int_equal(await_end(game, player), REASON_NO_REPLY);
    assert_in_range(game->now - dialled, 5 * SECOND, 5 * SECOND + 20 * MILLISECOND);
    sim_destroy(game);
}

TEST(a_first_handshake_that_runs_out_of_time_is_tried_again) {
    SimGame *game = start(MODE_CRAWL, 0);
    SimPlayer *player = sim_join(game, "Unlucky");
    player->path.cut_until = game->now + 12 * SECOND;
    SIM_UNTIL(game, 14, sim_is_playing(player));
    assert_int_equal(client_stats(player->client)->drops, 0);
    sim_destroy(game);
}

TEST(a_server_with_another_key_gets_no_hello) {
    SimGame *game = start(MODE_CRAWL, 0);
    SimPlayer *player = sim_prepare(game, "Wary");
    player->def.server_link.knows_server_key = true;
    player->def.server_link.server_key = identity_generate().public_key;
    sim_connect(game, player);
    assert_int_equal(await_end(game, player), REASON_KEY_CHANGED);
    sim_run(game, 1);
    Transport *transport = player->def.server_link.transport;
    assert_int_equal(transport->traffic(transport).datagrams_sent, 1);
    assert_int_equal(game->event_counts[EVENT_JOIN], 0);
    sim_destroy(game);
}

TEST(names_that_look_alike_are_made_distinct) {
    SimGame *game = start(MODE_CRAWL, 0);
    const char *const names[][2] = {
        {"Olaf", "Olaf"},
        {"olaf", "olaf 2"},
        {"Оlаf", "Оlаf 3"},
        {"0laf 2", "0laf 2 2"},
        {" \t", "Player"},
        {"Elsa", "Elsa"},
        {"ЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖ", "ЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖ"},
        {"ЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖ", "ЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖ 2"},
    };
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        const SimPlayer *player = join_with_key(game, names[i][0], identity_generate());
        assert_string_equal(sim_on_server(game, player).profile.name, names[i][1]);
    }
    sim_destroy(game);
}

TEST(a_dropped_client_comes_back_by_itself_with_its_name_and_score) {
    const int outages[] = {7, 100}; // The server has not noticed the first yet.
    for (int i = 0; i < 2; i++) {
        SimGame *game = start(MODE_CRAWL, 2);
        SimPlayer *player = game->players[1];
        SIM_UNTIL(game, 600, player->view->score >= 2);
        assert_all_agree(game);
        int score = player->view->score;
        sim_leave(game, game->players[0]);
        player->by_hand = true;
        player->path.cut_until = game->now + outages[i] * SECOND;
        player->path.address = address_from_ip(ip_from_ipv4((uint8_t[]){10, 0, 0, (uint8_t)i}), 1);
        assert_true(player->view->link.silence < 0.1F);
        SIM_UNTIL(game, 2, player->view->link.silence > 1);
        SIM_UNTIL(game, 6, client_stage(player->client) == CLIENT_RECONNECTING);
        assert_non_null(player->view->level);
        SIM_UNTIL(game, outages[i] + 2, sim_is_playing(player));
        assert_int_equal(player->view->score, score);
        assert_string_equal(player->view->subject.profile.name, "Walker 2");
        assert_true(address_equal(sim_on_server(game, player).address, player->path.address));
        player->by_hand = false;
        SIM_UNTIL(game, 600, player->view->score > score);
        assert_int_equal(client_stats(player->client)->drops, 1);
        assert_int_equal(client_stats(player->client)->mistakes, 0);
        sim_destroy(game);
    }
}

TEST(after_two_minutes_both_sides_give_up) {
    SimGame *game = start(MODE_CRAWL, 1);
    SimPlayer *player = game->players[0];
    SIM_UNTIL(game, 600, player->view->score > 0);
    player->path.cut_until = game->now + 3600 * SECOND;
    sim_run(game, 60);
    assert_string_equal(
        sim_on_server(game, join_with_key(game, "Walker", identity_generate())).profile.name,
        "Walker 2");
    assert_int_equal(await_end(game, player), REASON_TIMED_OUT);
    sim_run(game, 10);
    assert_int_equal(join_with_key(game, "Walker", player->def.server_link.identity)->view->score,
                     0);
    sim_destroy(game);
}

// An empty server does not tick, and so nothing there happens by itself.
TEST(a_name_is_free_again_on_a_server_that_stood_empty) {
    SimGame *game = start(MODE_CRAWL, 1);
    for (int visit = 0; visit < 4; visit++) {
        Identity identity = game->players[0]->def.server_link.identity;
        sim_leave(game, game->players[0]);
        sim_run(game, 130);
        const SimPlayer *player = join_with_key(game, "Walker", identity);
        assert_string_equal(sim_on_server(game, player).profile.name, "Walker");
    }
    sim_destroy(game);
}

TEST(coming_back_does_not_undo_being_caught) {
    const Mode modes[] = {MODE_CLASSIC, MODE_ARENA};
    const Status fates[] = {STATUS_OUT, STATUS_FROZEN};
    for (int i = 0; i < 2; i++) {
        SimGame *game = start(modes[i], 6);
        for (int player = 0; player < 6; player++) {
            game->players[player]->by_hand = true;
        }
        SIM_UNTIL(game, 600, game->event_counts[EVENT_CAUGHT] > 0);
        SimPlayer *caught = game->players[0];
        for (int player = 1; sim_on_server(game, caught).summary.status != fates[i]; player++) {
            caught = game->players[player];
        }
        Identity identity = caught->def.server_link.identity;
        sim_leave(game, caught);
        sim_run(game, 0.2);
        assert_int_equal(join_with_key(game, "Another name", identity)->view->status, fates[i]);
        sim_destroy(game);
    }
}

static int maze_side(const SimGame *game) {
    return world_level(sim_world(game))->maze.width;
}

TEST(bots_get_the_maze_that_the_rules_give_before_anyone_sees_it) {
    const int cases[][2] = {{2, 6}, {17, 17}, {31, 23}, {200, 57}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        SimDef def = sim_defaults(MODE_ARENA);
        def.world.max_players = def.options.bots = cases[i][0];
        SimGame *game = sim_create(&def);
        sim_run(game, 0.3);
        assert_int_equal(maze_side(game), cases[i][1]);
        sim_destroy(game);
    }
}

TEST(a_crowd_gets_the_same_maze_however_its_arrivals_are_spread) {
    const int per_tick[] = {64, 3, 1};
    for (size_t i = 0; i < sizeof per_tick / sizeof per_tick[0]; i++) {
        SimDef def = sim_defaults(MODE_ARENA);
        def.world.max_players = 64;
        def.without_views = true;
        SimGame *game = sim_create(&def);
        for (int joined = 1; joined <= 64; joined++) {
            sim_join(game, "Walker");
            if (joined % per_tick[i] == 0) {
                sim_step(game);
            }
        }
        sim_run(game, 3);
        assert_int_equal(maze_side(game), 32);
        sim_destroy(game);
    }
}

TEST(a_whole_ipv6_prefix_counts_as_one_address) {
    SimGame *game = start(MODE_CRAWL, 0);
    const char *const neighbours[] = {"2001:db8::1", "2001:db8::2", "2001:db8::8000:0:0:0",
                                      "2001:db8::f:1"};
    for (size_t i = 0; i < COUNT_OF(neighbours); i++) {
        const SimPlayer *player = join_with_password(game, neighbours[i], "");
        SIM_UNTIL(game, 1, sim_is_playing(player));
    }
    assert_int_equal(await_end(game, join_with_password(game, "2001:db8::5", "")),
                     REASON_TOO_MANY_FROM_ADDRESS);
    const SimPlayer *stranger = join_with_password(game, "2001:db8:0:1::1", "");
    SIM_UNTIL(game, 1, sim_is_playing(stranger));
    assert_string_equal(address_origin_text(stranger->path.address).text, "2001:db8:0:1::/64");
    sim_destroy(game);
}

TEST(a_wish_to_pause_is_granted_whenever_the_player_is_alone) {
    SimGame *game = start(MODE_CRAWL, 2);
    SimPlayer *first = game->players[0];
    sim_request(first, REQUEST_PAUSE);
    sim_run(game, 1);
    assert_false(first->view->paused);
    sim_leave(game, game->players[1]);
    SIM_UNTIL(game, 1, first->view->paused);
    Tick stopped_at = world_now(sim_world(game));
    sim_run(game, 1);
    assert_int_equal(world_now(sim_world(game)), stopped_at);

    SimPlayer *guest = sim_join(game, "Guest");
    SIM_UNTIL(game, 1, sim_is_playing(guest) && !first->view->paused);
    sim_request(first, REQUEST_RESUME);
    sim_run(game, 1);
    sim_leave(game, guest);
    sim_run(game, 1);
    assert_false(first->view->paused);
    sim_destroy(game);
}

// A client of release 1.0 asks for this while it shows the notice of a reconnect.
TEST(a_pause_that_is_asked_for_on_arrival_waits_for_the_first_snapshot) {
    SimDef def = sim_defaults(MODE_CRAWL);
    def.options.snapshot_rate = 5; // So that the request is there before a snapshot is due.
    SimGame *game = sim_create(&def);
    SimPlayer *player = sim_join(game, "Returner");
    SIM_UNTIL(game, 1, server_stats(game->server).people == 1);
    sim_request(player, REQUEST_PAUSE);
    SIM_UNTIL(game, 3, sim_is_playing(player) && player->view->paused);
    sim_destroy(game);
}

static void count_snapshot(void *count, int version, const uint8_t *message, size_t length) {
    (void)version;
    *(int *)count += message_is_update(message, length);
}

TEST(each_player_gets_as_many_snapshots_as_the_setting_says) {
    const int rates[][2] = {{5, 5}, {7, 7}, {30, 30}, {31, 31}, {59, 59}, {60, 60}, {240, 60}};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        SimDef def = sim_defaults(MODE_SANDBOX);
        def.options.snapshot_rate = rates[i][0];
        SimGame *game = sim_create(&def);
        int counts[3];
        for (size_t j = 0; j < COUNT_OF(counts); j++) {
            SimPlayer *player = sim_prepare(game, "Counter");
            player->def.on_message = count_snapshot;
            player->def.context = &counts[j];
            counts[j] = 0;
            sim_connect(game, player);
        }
        sim_run(game, 2);
        memset(counts, 0, sizeof counts);
        sim_run(game, 2);
        for (size_t j = 0; j < COUNT_OF(counts); j++) {
            assert_int_equal(counts[j], 2 * rates[i][1]);
        }
        sim_destroy(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_server_says_so),
        cmocka_unit_test(guesses_at_the_password_are_limited_for_each_address),
        cmocka_unit_test(one_address_holds_only_so_many_places),
        cmocka_unit_test(bans_kicks_and_shutdowns_are_named),
        cmocka_unit_test(a_kick_is_named_even_if_the_goodbye_is_held_up),
        cmocka_unit_test(a_client_takes_nobodys_word_for_a_changed_key),
        cmocka_unit_test(silence_is_no_reply_after_five_seconds),
        cmocka_unit_test(a_first_handshake_that_runs_out_of_time_is_tried_again),
        cmocka_unit_test(a_server_with_another_key_gets_no_hello),
        cmocka_unit_test(names_that_look_alike_are_made_distinct),
        cmocka_unit_test(a_dropped_client_comes_back_by_itself_with_its_name_and_score),
        cmocka_unit_test(after_two_minutes_both_sides_give_up),
        cmocka_unit_test(a_name_is_free_again_on_a_server_that_stood_empty),
        cmocka_unit_test(coming_back_does_not_undo_being_caught),
        cmocka_unit_test(bots_get_the_maze_that_the_rules_give_before_anyone_sees_it),
        cmocka_unit_test(a_crowd_gets_the_same_maze_however_its_arrivals_are_spread),
        cmocka_unit_test(a_whole_ipv6_prefix_counts_as_one_address),
        cmocka_unit_test(a_wish_to_pause_is_granted_whenever_the_player_is_alone),
        cmocka_unit_test(a_pause_that_is_asked_for_on_arrival_waits_for_the_first_snapshot),
        cmocka_unit_test(each_player_gets_as_many_snapshots_as_the_setting_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
