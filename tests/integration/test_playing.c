// Whole games on a good link.
#include "common/base/text.h"
#include "tests/integration/agreement.h"
#include "tests/support/test.h"

#include <math.h>
#include <string.h>

static const ViewEntity *find_entity(const View *view, EntityId id) {
    for (int i = 0; i < view->entity_count; i++) {
        if (view->entities[i].id == id) {
            return &view->entities[i];
        }
    }
    return NULL;
}

static const ViewEvent *find_event(const View *view, EventKind kind) {
    for (int i = 0; i < view->event_count; i++) {
        if (view->events[i].kind == kind) {
            return &view->events[i];
        }
    }
    return NULL;
}

static int level_number(const SimGame *game) {
    return world_level(sim_world(game))->number;
}

static SimGame *start_without_snowmen(Mode mode, int players) {
    SimDef def = sim_defaults(mode);
    def.world.rules.snowmen.least = def.world.rules.snowmen.cells_each = 0;
    SimGame *game = sim_create(&def);
    assert_true(sim_gather(game, players));
    return game;
}

TEST(eight_clients_finish_three_levels_and_agree_with_the_server) {
    SimDef def = sim_defaults(MODE_CLASSIC);
    def.link.round_trip_ms = 40;
    SimGame *game = sim_create(&def);
    assert_true(sim_gather(game, 8));
    for (int level = 1; level <= 3; level++) {
        SIM_UNTIL(game, 300, level_number(game) == level + 1);
        assert_int_equal(world_level(sim_world(game))->maze.width, 4 + level);
        sim_run(game, 1.5);
        assert_all_agree(game);
    }
    for (int i = 0; i < 8; i++) {
        const ClientStats *stats = client_stats(game->players[i]->client);
        assert_true(client_replica(game->players[i]->client)->levels_cleared >= 3);
        assert_int_equal(stats->drops, 0);
        assert_true(stats->corrections[0] > 1000);
        assert_true(corrections_quantile(stats->corrections, 1) == 0);
    }
    sim_destroy(game);
}

TEST(prediction_is_exact_in_every_mode_and_at_other_rates) {
    const int tick_rates[MODE_COUNT] = {60, 120, 20, 240, 60, 30, 60};
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        SimDef def = sim_defaults(mode);
        def.link.round_trip_ms = 100;
        def.options.snapshot_rate = 20;
        rules_set_tick_rate(&def.world.rules, tick_rates[mode]);
        SimGame *game = sim_create(&def);
        assert_true(sim_gather(game, 3));
        sim_run(game, 60);
        assert_true(game->event_counts[EVENT_TOKEN] > 0);
        for (int i = 0; i < 3; i++) {
            assert_int_equal(client_stats(game->players[i]->client)->mistakes, 0);
            assert_int_equal(client_stats(game->players[i]->client)->drops, 0);
        }
        sim_destroy(game);
    }
}

TEST(sixteen_clients_keep_within_the_budget_for_traffic) {
    SimDef def = sim_defaults(MODE_ARENA);
    def.link.round_trip_ms = 20;
    SimGame *game = sim_create(&def);
    assert_true(sim_gather(game, 16));
    sim_run(game, 30);
    Traffic traffic = server_stats(game->server).traffic;
    assert_in_range(traffic.bytes_sent / (16 * 30), 1000, 1600);
    assert_in_range(traffic.bytes_received / (16 * 30), 1000, 1600);
    sim_destroy(game);
}

TEST(a_crowd_comes_in_a_few_a_tick_and_a_bystander_hears_of_only_some) {
    SimDef def = sim_defaults(MODE_CRAWL);
    def.world.max_players = 201;
    SimGame *game = sim_create(&def);
    assert_true(sim_gather(game, 1));
    for (int i = 0; i < 200; i++) {
        sim_join(game, "Walker");
    }
    const View *view = game->players[0]->view;
    int heard = 0;
    for (int step = 0; step < 60; step++) {
        int joined = game->event_counts[EVENT_JOIN];
        sim_step(game);
        assert_in_range(game->event_counts[EVENT_JOIN] - joined, 0, 8);
        for (int i = 0; i < view->event_count; i++) {
            heard += view->events[i].kind == EVENT_JOIN;
        }
    }
    assert_int_equal(game->event_counts[EVENT_JOIN], 201);
    assert_in_range(heard, 16, 34);
    sim_destroy(game);
}

TEST(a_late_joiner_sees_the_level_as_it_stands) {
    SimGame *game = start_without_snowmen(MODE_CLASSIC, 2);
    const World *world = sim_world(game);
    SIM_UNTIL(game, 200, level_number(game) == 3 && world_progress(world).tokens_left < 12);
    assert_all_agree(game);
    game->players[0]->by_hand = game->players[1]->by_hand = true;
    SimPlayer *late = sim_join(game, "Late");
    assert_all_agree(game);
    assert_int_equal(late->view->level->number, 3);
    assert_in_range(late->view->tokens_left, 1, 11);
    assert_true(late->view->standings.rows[0].score > 0);
    assert_int_equal(late->view->standings.own_rank, 3);
    sim_destroy(game);
}

TEST(players_see_each_other_with_their_names_and_colours) {
    SimGame *game = start_without_snowmen(MODE_CLASSIC, 1);
    const SimPlayer *first = game->players[0];
    SimPlayer *second = sim_prepare(game, "Ζωή");
    second->def.server_link.hello.profile.colour = 0x123456;
    sim_connect(game, second);
    assert_all_agree(game);
    const ViewEntity *seen = find_entity(first->view, sim_id(second));
    assert_non_null(seen);
    assert_string_equal(seen->profile.name, "Ζωή");
    assert_int_equal(seen->profile.colour, 0x123456);
    assert_float_equal(seen->position[0], second->view->subject.position[0], 1.0 / 64);

    // As when a name is typed letter by letter: the last one must be the one that stays.
    for (int letters = 1; letters <= 8; letters++) {
        ClientMessage message = {.kind = CLIENT_PROFILE};
        memset(message.profile.name, 'z', letters);
        client_send(second->client, message);
        sim_run(game, 0.1);
    }
    sim_run(game, 3);
    assert_string_equal(second->view->subject.profile.name, "zzzzzzzz");
    sim_destroy(game);
}

TEST(everyone_caught_loses_and_starts_again) {
    SimDef def = sim_defaults(MODE_CLASSIC);
    def.world.first_level = 2;
    SimGame *game = sim_create(&def);
    assert_true(sim_gather(game, 1));
    SimPlayer *player = game->players[0];
    player->by_hand = true;
    SIM_UNTIL(game, 600, find_event(player->view, EVENT_CAUGHT) != NULL);
    assert_int_equal(find_event(player->view, EVENT_CAUGHT)->actor, sim_id(player));
    SIM_UNTIL(game, 1, player->view->phase == PHASE_LOST && player->view->status == STATUS_OUT);
    SIM_UNTIL(game, 5, player->view->phase == PHASE_PLAYING);
    assert_int_equal(player->view->status, STATUS_PLAYING);
    assert_int_equal(player->view->level->number, 1);
    sim_destroy(game);
}

TEST(a_new_match_opens_with_its_own_scores) {
    SimGame *game = start_without_snowmen(MODE_ARENA, 2);
    const View *view = game->players[0]->view;
    for (int match = 0; match < 5; match++) {
        SIM_UNTIL(game, 30, view->standings.rows[0].score > 0);
        uint16_t serial = view->level->serial;
        server_restart(game->server, &game->def.world.rules, 1);
        SIM_UNTIL(game, 1, view->level->serial != serial);
        assert_int_equal(view->standings.row_count, 2);
        assert_int_equal(view->standings.rows[0].score, 0);
    }
    sim_destroy(game);
}

TEST(each_token_is_shown_taken_once) {
    SimGame *game = start_without_snowmen(MODE_ARENA, 1);
    SimPlayer *player = game->players[0];
    player->path.quality.round_trip_ms = 200;
    int shown = 0;
    while (level_number(game) < 3) {
        sim_step(game);
        const ViewEvent *event = find_event(player->view, EVENT_TOKEN);
        shown += event != NULL && event->actor == sim_id(player);
    }
    assert_int_equal(shown, game->event_counts[EVENT_TOKEN]);
    sim_destroy(game);
}

TEST(chat_reaches_everyone_as_plain_text_and_commands_nobody) {
    SimGame *game = start_without_snowmen(MODE_CLASSIC, 2);
    const View *view = game->players[1]->view;
    sim_say(game->players[0], "/kick me");
    sim_say(game->players[0], "\x1b[2J100%s\n\xff");
    SIM_UNTIL(game, 1, find_event(view, EVENT_CHAT) != NULL);
    const ViewEvent *event = find_event(view, EVENT_CHAT);
    assert_true(text_is_plain(event->text));
    assert_non_null(strstr(event->text, "[2J100%s"));
    assert_string_equal(event->actor_profile.name, "Walker");
    assert_string_equal(game->last_command, "kick me");
    assert_int_equal(game->event_counts[EVENT_CHAT], 1);
    sim_destroy(game);
}

TEST(a_pause_holds_the_game_only_while_nobody_else_is_in_it) {
    SimGame *game = start_without_snowmen(MODE_CLASSIC, 1);
    SimPlayer *player = game->players[0];
    sim_request(player, REQUEST_PAUSE);
    SIM_UNTIL(game, 1, player->view->paused);
    Tick paused_at = world_now(sim_world(game));
    sim_run(game, 30);
    assert_int_equal(world_now(sim_world(game)), paused_at);

    sim_join(game, "Guest");
    SIM_UNTIL(game, 1, !player->view->paused);
    sim_request(player, REQUEST_PAUSE);
    sim_run(game, 2);
    assert_false(player->view->paused);
    assert_true(ticks_between(paused_at, world_now(sim_world(game))) >= 120);
    assert_int_equal(client_stats(player->client)->drops + client_stats(player->client)->mistakes,
                     0);
    sim_destroy(game);
}

TEST(a_watcher_sees_through_the_followed_player) {
    SimGame *game = start_without_snowmen(MODE_ARENA, 2);
    SimPlayer *watcher = game->players[0];
    const SimPlayer *followed = game->players[1];
    sim_request(watcher, REQUEST_WATCH);
    SIM_UNTIL(game, 1, watcher->view->status == STATUS_WATCHING);
    sim_run(game, 5);
    assert_int_equal(watcher->view->subject.id, sim_id(followed));
    assert_null(find_entity(watcher->view, sim_id(followed)));
    const float *here = watcher->view->subject.position;
    const float *there = followed->view->subject.position;
    assert_true(hypotf(here[0] - there[0], here[2] - there[2]) < 3);
    sim_request(watcher, REQUEST_PLAY);
    SIM_UNTIL(game, 1, watcher->view->subject.id == sim_id(watcher));
    sim_destroy(game);
}

TEST(bots_fill_the_game_and_make_way_for_people) {
    SimDef def = sim_defaults(MODE_ARENA);
    def.world.max_players = def.options.bots = 3;
    SimGame *game = sim_create(&def);
    SIM_UNTIL(game, 30, game->event_counts[EVENT_TOKEN] > 0);
    assert_int_equal(server_stats(game->server).bots, 3);
    assert_true(sim_gather(game, 2));
    sim_run(game, 2);
    assert_int_equal(server_stats(game->server).bots, 1);
    int marked = 0;
    for (int row = 0; row < 3; row++) {
        marked += game->players[0]->view->standing_profiles[row].is_bot;
    }
    assert_int_equal(marked, 1);
    sim_leave(game, game->players[1]);
    SIM_UNTIL(game, 1, server_stats(game->server).bots == 2);
    sim_destroy(game);
}

TEST(others_see_a_hat_and_an_emote_but_not_a_flood_of_emotes) {
    SimGame *game = start_without_snowmen(MODE_CLASSIC, 1);
    const View *view = game->players[0]->view;
    SimPlayer *second = sim_prepare(game, "Bo");
    second->def.server_link.hello.profile.hat = HAT_ANTLERS;
    second->def.server_link.hello.profile.emote = EMOTE_BOW;
    sim_connect(game, second);
    assert_all_agree(game);
    assert_int_equal(find_entity(view, sim_id(second))->profile.hat, HAT_ANTLERS);

    for (int i = 0; i < 10; i++) {
        sim_request(second, REQUEST_EMOTE);
    }
    int bows = 0;
    for (int step = 0; step < 30; step++) {
        sim_step(game);
        for (const ViewEvent *it = view->events; it < view->events + view->event_count; it++) {
            bows += it->kind == EVENT_EMOTE && it->actor_profile.emote == EMOTE_BOW;
        }
    }
    assert_int_equal(bows, 2);
    sim_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(eight_clients_finish_three_levels_and_agree_with_the_server),
        cmocka_unit_test(prediction_is_exact_in_every_mode_and_at_other_rates),
        cmocka_unit_test(sixteen_clients_keep_within_the_budget_for_traffic),
        cmocka_unit_test(a_crowd_comes_in_a_few_a_tick_and_a_bystander_hears_of_only_some),
        cmocka_unit_test(a_late_joiner_sees_the_level_as_it_stands),
        cmocka_unit_test(players_see_each_other_with_their_names_and_colours),
        cmocka_unit_test(everyone_caught_loses_and_starts_again),
        cmocka_unit_test(a_new_match_opens_with_its_own_scores),
        cmocka_unit_test(each_token_is_shown_taken_once),
        cmocka_unit_test(chat_reaches_everyone_as_plain_text_and_commands_nobody),
        cmocka_unit_test(a_pause_holds_the_game_only_while_nobody_else_is_in_it),
        cmocka_unit_test(a_watcher_sees_through_the_followed_player),
        cmocka_unit_test(bots_fill_the_game_and_make_way_for_people),
        cmocka_unit_test(others_see_a_hat_and_an_emote_but_not_a_flood_of_emotes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
