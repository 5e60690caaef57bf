#include "common/base/memory.h"
#include "common/base/random.h"
#include "common/base/text.h"
#include "server/records/database.h"
#include "server/records/read_tables.h"
#include "server/records/sql.h"
#include "server/records/write_tables.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <sqlite3.h>

#include <stdio.h>

typedef struct {
    Path folder, path;
    Database *database;
    RecordsCache cache;
    Category category;
    UnixTime now;
} Bench;

static Bench bench_open(void) {
    Bench bench = {.folder = scratch_create(), .category.mode = MODE_ARENA};
    Problem problem;
    bench.path = scratch_path(&bench.folder, "records.db");
    bench.database = database_open(bench.path.text, &bench.cache, &problem);
    assert_non_null(bench.database);
    return bench;
}

static void bench_close(Bench *bench) {
    cache_destroy(&bench->cache);
    database_close(bench->database);
    scratch_remove(&bench->folder);
}

static bool refresh(Database *database, RecordsCache *cache) {
    RecordsCache news = {0};
    bool has_news = database_read_if_changed(database, &news);
    if (has_news) {
        cache_destroy(cache);
        *cache = news;
    }
    return has_news;
}

static Change save(Bench *bench, Change change) {
    Problem problem;
    assert_true(database_write(bench->database, &change, 1, &problem));
    assert_true(refresh(bench->database, &bench->cache));
    return change;
}

static const CategoryLeaders *board_of(const Bench *bench) {
    return cache_leaders(&bench->cache, &bench->category);
}

// Returns whether it was that player's best.
static bool clear(Bench *bench, uint8_t player, const char *name, int level, int time_ms) {
    PlayerResult result = {
        .key = {{player}}, .gained = {.tokens = 3, .levels = 1}, .category = bench->category};
    result.level = level;
    result.time_ms = time_ms;
    text_copy(result.name, sizeof result.name, name);
    return save(bench, (Change){CHANGE_RESULT, bench->now, .result = result}).result.is_best;
}

TEST(a_best_is_the_highest_level_and_then_the_shortest_time) {
    Bench bench = bench_open();
    assert_true(clear(&bench, 1, "Ann", 2, 5000));
    assert_false(clear(&bench, 1, "Ann", 1, 100));
    assert_false(clear(&bench, 1, "Ann", 2, 5000));
    assert_true(clear(&bench, 1, "Ann", 2, 4000));
    assert_true(clear(&bench, 1, "'); DROP TABLE bests; --", 3, 9000));
    const Leaderboard *board = &board_of(&bench)->leaders;
    assert_int_equal(board->row_count, 1);
    assert_string_equal(board->rows[0].name, "'); DROP TABLE bests; --");
    assert_int_equal(board->rows[0].level, 3);
    assert_int_equal(board->rows[0].time_ms, 9000);
    assert_int_equal(board_of(&bench)->totals[0].tokens, 15);
    bench_close(&bench);
}

TEST(each_category_has_its_own_bests) {
    const Category categories[] = {
        {MODE_ARENA, "", .is_assisted = false},
        {MODE_ARENA, "0123456789abcdef", .is_assisted = false},
        {MODE_ARENA, "", .is_assisted = true},
        {MODE_CRAWL, "", .is_assisted = false},
        {MODE_ARENA, "", .maze = {"file-0123456789abcdef"}},
        {MODE_ARENA, "", .maze = {"file-fedcba9876543210"}},
        {MODE_ARENA, "0123456789abcdef", .maze = {"file-0123456789abcdef"}}};
    Bench bench = bench_open();
    for (int i = 0; i < (int)COUNT_OF(categories); i++) {
        bench.category = categories[i];
        assert_int_equal(board_of(&bench)->leaders.row_count, 0);
        assert_true(clear(&bench, 1, "Ann", 9 - i, 1000));
    }
    for (int i = 0; i < (int)COUNT_OF(categories); i++) {
        bench.category = categories[i];
        assert_int_equal(board_of(&bench)->leaders.row_count, 1);
        assert_int_equal(board_of(&bench)->leaders.rows[0].level, 9 - i);
    }
    bench_close(&bench);
}

TEST(a_leaderboard_holds_the_best_ten_in_order) {
    Bench bench = bench_open();
    for (int i = 0; i < 12; i++) {
        clear(&bench, (uint8_t)i, "Ann", 1 + i / 2, 1000 - i);
    }
    const Leaderboard *board = &board_of(&bench)->leaders;
    assert_int_equal(board->row_count, LEADERBOARD_ROWS);
    for (int rank = 0; rank < LEADERBOARD_ROWS; rank++) {
        assert_int_equal(board->rows[rank].time_ms, 1000 - 11 + rank);
    }
    bench_close(&bench);
}

TEST(a_timed_ban_ends_and_is_then_dropped) {
    Bench bench = bench_open();
    const AccessList *bans = &bench.cache.lists[LIST_BANS];
    save(&bench,
         (Change){CHANGE_ADD_ENTRY, 100, LIST_BANS, .entry = {"192.0.2.1", .expires = 160}});
    assert_non_null(access_list_find(bans, "192.0.2.1", 159));
    assert_null(access_list_find(bans, "192.0.2.1", 160));
    assert_null(access_list_find(&bench.cache.lists[LIST_ADMINS], "192.0.2.1", 159));
    save(&bench, (Change){CHANGE_ADD_ENTRY, 160, LIST_BANS, .entry = {.target = "192.0.2.2"}});
    assert_int_equal(bans->count, 1);
    assert_non_null(access_list_find(bans, "192.0.2.2", INT64_MAX));
    bench_close(&bench);
}

TEST(there_is_news_only_after_someone_wrote) {
    Bench bench = bench_open();
    RecordsCache seen = {0};
    Problem problem;
    Database *other = database_open(bench.path.text, &seen, &problem);
    assert_false(refresh(other, &seen));
    for (int level = 1; level <= 2; level++) {
        clear(&bench, 1, "Ann", level, 1000);
        assert_true(refresh(other, &seen));
        assert_int_equal(cache_leaders(&seen, &bench.category)->leaders.rows[0].level, level);
        assert_false(refresh(other, &seen));
    }
    cache_destroy(&seen);
    database_close(other);
    bench_close(&bench);
}

TEST(a_file_that_a_newer_server_migrates_meanwhile_is_not_written_to) {
    Bench bench = bench_open();
    clear(&bench, 1, "Ann", 1, 1000);
    sqlite3 *newer = NULL;
    sqlite3_open(bench.path.text, &newer);
    assert_int_equal(sqlite3_exec(newer, "PRAGMA user_version = 99", NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(newer);
    Problem problem;
    assert_false(database_write(bench.database, &(Change){.kind = CHANGE_RESULT}, 1, &problem));
    assert_contains(problem.text, "newer");
    assert_false(refresh(bench.database, &bench.cache));
    bench_close(&bench);
}

TEST(a_file_that_is_deleted_or_replaced_meanwhile_is_followed) {
    Bench bench = bench_open();
    Path backup = scratch_path(&bench.folder, "backup.db");
    clear(&bench, 1, "Ann", 5, 1000);
    assert_int_equal(rename(bench.path.text, backup.text), 0);
    clear(&bench, 2, "Bob", 1, 1000);
    assert_string_equal(board_of(&bench)->leaders.rows[0].name, "Bob");
    assert_int_equal(rename(backup.text, bench.path.text), 0);
    assert_true(refresh(bench.database, &bench.cache));
    assert_string_equal(board_of(&bench)->leaders.rows[0].name, "Ann");
    assert_true(clear(&bench, 2, "Bob", 1, 1000));
    bench_close(&bench);
}

TEST(a_roll_agrees_with_a_plain_array) {
    enum { TARGETS = 40 };
    bool is_listed[TARGETS] = {0};
    AccessList list = {0};
    Random random = {7};
    for (int step = 0; step < 4000; step++) {
        int which = random_below(&random, TARGETS);
        AccessEntry entry = {0};
        snprintf(entry.target, sizeof entry.target, "192.0.2.%d", which);
        assert_int_equal(access_list_find(&list, entry.target, 0) != NULL, is_listed[which]);
        is_listed[which] = random_chance(&random, 50);
        if (is_listed[which]) {
            access_list_put(&list, &entry);
        } else {
            access_list_remove(&list, entry.target);
        }
    }
    access_list_destroy(&list);
}

static bool covers(const AccessList *list, const char *host) {
    Address address;
    assert_true(address_parse(host, 1, &address));
    return access_list_find_address(list, address, 0) != NULL;
}

TEST(a_range_covers_its_addresses_and_no_others) {
    AccessList list = {0};
    const char *const targets[] = {"192.0.2.128/25", "198.51.100.7", "2001:db8:10::/44",
                                   "2001:db8:0:1::/64"};
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        AccessEntry entry = {0};
        text_copy(entry.target, sizeof entry.target, targets[i]);
        access_list_put(&list, &entry);
    }
    assert_true(covers(&list, "192.0.2.128") && covers(&list, "::ffff:192.0.2.255"));
    assert_true(covers(&list, "198.51.100.7") && covers(&list, "2001:db8:0:1:ffff::9"));
    assert_true(covers(&list, "2001:db8:1f:ffff::1"));
    assert_false(covers(&list, "192.0.2.127") || covers(&list, "198.51.100.6"));
    assert_false(covers(&list, "2001:db8:20::") || covers(&list, "2001:db8:0:2::1"));
    assert_null(access_list_find_address(&list, address_in_process(), 0));
    access_list_destroy(&list);
}

static int count_rows(const Bench *bench, const char *sql) {
    sqlite3 *sqlite = NULL;
    int count = 0;
    sqlite3_open(bench->path.text, &sqlite);
    assert_true(sql_read_number(sqlite, sql, &count, &(Problem){0}));
    sqlite3_close(sqlite);
    return count;
}

static void visit(Bench *bench, uint8_t player) {
    PlayerResult result = {.key = {{player}}, .gained = {.visits = 1, .seconds = 100}};
    save(bench, (Change){CHANGE_RESULT, bench->now, .result = result});
}

TEST(a_key_that_is_used_on_one_day_leaves_no_row_for_good_unless_it_leads) {
    enum { DAY = 24 * 60 * 60, KEYS = LEADERBOARD_ROWS + 4, IDLER = 200 };
    Bench bench = bench_open();
    visit(&bench, IDLER);
    assert_int_equal(count_rows(&bench, "SELECT count(*) FROM players"), 0);
    for (int i = 1; i <= KEYS; i++) {
        clear(&bench, (uint8_t)i, "Ann", 1, 1000 + i);
    }
    bench.now = DAY - 1;
    visit(&bench, KEYS - 1);
    bench.now = (UnixTime)NEWCOMER_DAYS * DAY - 1;
    visit(&bench, KEYS);
    assert_int_equal(count_rows(&bench, "SELECT count(*) FROM players"), KEYS);
    bench.now++;
    for (int i = 0; i < KEYS / 2; i++) {
        visit(&bench, IDLER);
    }
    assert_int_equal(count_rows(&bench, "SELECT count(*) FROM newcomers"), 0);
    assert_int_equal(count_rows(&bench, "SELECT count(*) FROM players"), LEADERBOARD_ROWS + 1);
    assert_int_equal(count_rows(&bench, "SELECT sum(time_ms > 1010) FROM bests"), 1);
    assert_int_equal(count_rows(&bench, "SELECT max(time_ms) FROM bests"), 1000 + KEYS);
    bench_close(&bench);
}

static int count_step(void *steps) {
    ++*(int *)steps;
    return 0;
}

// Counts the steps of SQLite's virtual machine, which unlike a time are the same in every run.
static int steps_of_a_visit(int players) {
    Bench bench = bench_open();
    clear(&bench, 1, "Ann", 1, 1000);
    sqlite3 *sqlite = NULL;
    Problem problem;
    sqlite3_open(bench.path.text, &sqlite);
    char *fill = sqlite3_mprintf(
        "BEGIN; WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d)"
        " INSERT INTO players SELECT 'k' || i, 'Bob', 0, 0, 1, 1, i, 1, 0, 0 FROM n;"
        "INSERT OR IGNORE INTO bests SELECT key, 'arena', '', '', 0, 1, tokens, 0 FROM players;"
        "DELETE FROM newcomers; INSERT INTO newcomers SELECT key, -tokens FROM players;",
        players);
    assert_true(sql_run(sqlite, fill, &problem));
    sqlite3_free(fill);
    assert_true(sql_run(
        sqlite, "UPDATE newcomers SET first_seen = -1e6 WHERE key IN ('k50', 'k51')", &problem));
    int steps = 0;
    sqlite3_progress_handler(sqlite, 1, count_step, &steps);
    Change change = {CHANGE_RESULT, 1000000000, .result = {.gained.tokens = 1, .level = 1}};
    RecordsCache cache = {0};
    assert_true(write_change(sqlite, &change, &problem));
    assert_true(read_leaderboards(sqlite, 0, &cache, &problem));
    cache_destroy(&cache);
    sqlite3_close(sqlite);
    bench_close(&bench);
    return steps;
}

TEST(a_visit_takes_the_same_work_however_many_are_recorded) {
    assert_int_equal(steps_of_a_visit(100), steps_of_a_visit(10000));
}

TEST(a_daily_leaderboard_is_kept_for_thirty_days_and_the_others_for_good) {
    enum { DAY = 24 * 60 * 60 };
    const Category daily = {MODE_EXPEDITION, .maze = maze_key_of_date(19700101)};
    const Category others[] = {{.mode = MODE_EXPEDITION},
                               {MODE_EXPEDITION, .maze = {"file-0123456789abcdef"}}};
    Bench bench = bench_open();
    for (int i = 0; i < 3; i++) {
        bench.category = i < 2 ? others[i] : daily;
        clear(&bench, 1, "Ann", 1, 1000);
    }
    for (int days = 30; days <= 31; days++) {
        bench.now = (UnixTime)days * DAY;
        bench.category.maze = maze_key_of_date(19700131);
        clear(&bench, 2, "Bo", days, 1000);
        assert_int_equal(cache_leaders(&bench.cache, &daily)->leaders.row_count, days == 30);
    }
    assert_int_equal(cache_leaders(&bench.cache, &others[0])->leaders.row_count, 1);
    assert_int_equal(cache_leaders(&bench.cache, &others[1])->leaders.row_count, 1);
    bench_close(&bench);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_best_is_the_highest_level_and_then_the_shortest_time),
        cmocka_unit_test(each_category_has_its_own_bests),
        cmocka_unit_test(a_leaderboard_holds_the_best_ten_in_order),
        cmocka_unit_test(a_timed_ban_ends_and_is_then_dropped),
        cmocka_unit_test(there_is_news_only_after_someone_wrote),
        cmocka_unit_test(a_file_that_a_newer_server_migrates_meanwhile_is_not_written_to),
        cmocka_unit_test(a_file_that_is_deleted_or_replaced_meanwhile_is_followed),
        cmocka_unit_test(a_roll_agrees_with_a_plain_array),
        cmocka_unit_test(a_range_covers_its_addresses_and_no_others),
        cmocka_unit_test(a_key_that_is_used_on_one_day_leaves_no_row_for_good_unless_it_leads),
        cmocka_unit_test(a_visit_takes_the_same_work_however_many_are_recorded),
        cmocka_unit_test(a_daily_leaderboard_is_kept_for_thirty_days_and_the_others_for_good),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
