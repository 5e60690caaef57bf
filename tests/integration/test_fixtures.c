// What release 1.0 left on the disks of hosts and players, but for the window's own settings.
#include "client/bots/options.h"
#include "client/net/keyring.h"
#include "client/net/replay.h"
#include "server/records/database.h"
#include "server/service/settings.h"
#include "tests/integration/fixtures.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#define SERVER_KEY "8be2c905b643a5d43a5b5fb30561eb257942da5e0fdb7cea3e24e33043304a09"
#define PLAYER_KEY "28047aabd636d570377271616a92992a463b638353605426ccb788f72331e37b"
#define BANNED_KEY "e9de663131cb1d50e38009ab194b1aa0fb8628ae0eb0df5e3bd4fdb6b1aa555e"

static const UnixTime written_at = 1798275646;

TEST(the_servers_settings_hold) {
    ServerSettings config;
    assert_settings_hold("1.0/server.json", &server_settings_def, &config);
    Rules rules = server_settings_rules(&config);
    assert_string_equal(config.options.password, "hunter2");
    assert_int_equal(rules.maze.style, MAZE_BLOCKS);
    assert_int_equal(rules.shared.move.walk_speed, FIXED(5.5));
    assert_int_equal(rules.shared.freeze_ticks, 10 * 30);
}

TEST(the_bots_settings_hold) {
    BotOptions options;
    assert_settings_hold("1.0/bots.json", &bot_options_def, &options);
    assert_int_equal(options.link.round_trip_ms, 200);
}

TEST(the_server_and_the_player_keep_their_keys_and_know_each_other) {
    Path folder = scratch_create();
    Problem problem;
    Identity identity;
    assert_true(identity_load(fixture_copy("1.0/server.key", &folder).text, &identity, &problem));
    assert_string_equal(key_to_text(&identity.public_key).text, SERVER_KEY);

    fixture_copy("1.0/player-1.key", &folder);
    file_unlock(keyring_claim_identity(folder.text, &identity, &problem));
    assert_string_equal(key_to_text(&identity.public_key).text, PLAYER_KEY);

    fixture_copy("1.0/known_servers.json", &folder);
    bool known = false;
    PublicKey key = {0};
    assert_true(keyring_recall_server(folder.text, &(Endpoint){.host = "127.0.0.1", .port = 42174},
                                      &known, &key, &problem));
    assert_true(known);
    assert_string_equal(key_to_text(&key).text, SERVER_KEY);
    scratch_remove(&folder);
}

static void assert_only_best(const RecordsCache *cache, Category category, const char *name,
                             int time_ms, int tokens) {
    const CategoryLeaders *board = cache_leaders(cache, &category);
    assert_int_equal(board->leaders.row_count, 1);
    assert_string_equal(board->leaders.rows[0].name, name);
    assert_int_equal(board->leaders.rows[0].level, 1);
    assert_int_equal(board->leaders.rows[0].time_ms, time_ms);
    assert_int_equal(board->totals[0].tokens, tokens);
}

TEST(the_records_open_whole) {
    Path folder = scratch_create();
    Problem problem;
    RecordsCache cache = {0};
    Database *database =
        database_open(fixture_copy("1.0/records.db", &folder).text, &cache, &problem);
    assert_non_null(database);
    assert_only_best(&cache, (Category){MODE_CLASSIC, "", .is_assisted = false}, "Ann", 20850, 8);
    assert_only_best(&cache, (Category){MODE_CLASSIC, "6b2c2d73ab033ab9", .is_assisted = false},
                     "Зоя", 5733, 1);
    const AccessList *bans = &cache.lists[LIST_BANS];
    assert_int_equal(bans->count, 2);
    assert_string_equal(access_list_find(bans, BANNED_KEY, written_at)->note, "cheating");
    assert_int_equal(access_list_find(bans, "192.0.2.1", written_at)->expires, 7241475606);
    assert_non_null(access_list_find(&cache.lists[LIST_ADMINS], PLAYER_KEY, written_at));
    cache_destroy(&cache);
    database_close(database);
    scratch_remove(&folder);
}

TEST(the_recording_plays) {
    Problem problem;
    Replay *replay = replay_open(FIXTURES "/1.0/arena.rec", &problem);
    assert_non_null(replay);
    View view;
    replay_view(replay, replay_length(replay), &view);
    assert_string_equal(view.subject.profile.name, "Ada");
    assert_int_equal(view.level->rules.mode, MODE_ARENA);
    assert_int_equal(view.level->token_total, 40);
    assert_int_equal(view.tokens_left, 12);
    assert_int_equal(view.score, 6);
    assert_int_equal(view.standings.player_count, 5);
    assert_string_equal(view.standing_profiles[0].name, "Icicle");
    replay_close(replay);
}

TEST(the_records_take_a_best_on_a_maze_beside_that_players_old_one) {
    Path folder = scratch_create();
    Problem problem;
    RecordsCache cache = {0};
    Database *database =
        database_open(fixture_copy("1.0/records.db", &folder).text, &cache, &problem);
    const Category old = {.mode = MODE_CLASSIC};
    PlayerResult result = {.name = "Ann", .level = 1, .time_ms = 900};
    assert_true(key_from_text(cache_leaders(&cache, &old)->keys[0].text, &result.key));
    result.category = (Category){MODE_CLASSIC, .maze = {"file-0123456789abcdef"}};
    Change change = {CHANGE_RESULT, written_at, .result = result};
    assert_true(database_write(database, &change, 1, &problem));
    cache_destroy(&cache);
    cache = (RecordsCache){0};
    assert_true(database_read_if_changed(database, &cache));
    assert_only_best(&cache, old, "Ann", 20850, 8);
    assert_only_best(&cache, result.category, "Ann", 900, 8);
    cache_destroy(&cache);
    database_close(database);
    scratch_remove(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_servers_settings_hold),
        cmocka_unit_test(the_bots_settings_hold),
        cmocka_unit_test(the_server_and_the_player_keep_their_keys_and_know_each_other),
        cmocka_unit_test(the_records_open_whole),
        cmocka_unit_test(the_recording_plays),
        cmocka_unit_test(the_records_take_a_best_on_a_maze_beside_that_players_old_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
