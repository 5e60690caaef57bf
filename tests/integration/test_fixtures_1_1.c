// What release 1.1 left on the disks of hosts: its settings, its records and maze files.
#include "common/base/memory.h"
#include "common/maze_files/maze_series.h"
#include "server/records/database.h"
#include "server/records/sql.h"
#include "server/service/settings.h"
#include "tests/integration/fixtures.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#define ZOYA_KEY "48e6eb553b119869df523b6784a50406895ba30a3dbb1a94539d2836aa575460"
#define CY_KEY "36f8f691ed3bc584e638015f84cca763e77a399d34b028990d53611264ea5a69"

static const UnixTime written_at = 1798692540;

static Category category_of(const ServerSettings *config) {
    Settings *settings = settings_create(&server_settings_def, &(ServerSettings){0});
    Category category = server_settings_category(config, settings);
    settings_destroy(settings);
    return category;
}

TEST(the_servers_settings_hold_and_keep_their_leaderboard) {
    ServerSettings config;
    assert_settings_hold("1.1/server.json", &server_settings_def, &config);
    Rules rules = server_settings_rules(&config);
    assert_int_equal(config.options.idle_kick_ms, 60000);
    assert_int_equal(server_settings_world(&config).lobby_ms, 45000);
    assert_int_equal(rules.shared.mode, MODE_PARTY);
    assert_int_equal(rules.maze.theme, MAZE_THEME_ICE_CAVE);
    assert_int_equal(rules.shared.move.hunter_speed, FIXED(7.5));
    assert_int_equal(rules.snowmen.cells_per_ambusher, 102);
    assert_string_equal(category_of(&config).variant, "dc37c2d030995687");
}

static MazeSeries load_maze(const char *path) {
    MazeSeries series;
    Problem problem;
    if (!maze_series_load(path, "", &series, &problem)) {
        fail_msg("%s", problem.text);
    }
    return series;
}

static void assert_only_best(const RecordsCache *cache, Category category, const char *key,
                             int time_ms, Totals totals) {
    const CategoryLeaders *board = cache_leaders(cache, &category);
    assert_int_equal(board->leaders.row_count, 1);
    assert_string_equal(board->keys[0].text, key);
    assert_string_equal(board->leaders.rows[0].name, strcmp(key, CY_KEY) == 0 ? "Cy" : "Зоя");
    assert_int_equal(board->leaders.rows[0].level, 1);
    assert_int_equal(board->leaders.rows[0].time_ms, time_ms);
    assert_memory_equal(&board->totals[0], &totals, sizeof totals);
}

// Each category is worked out as a server would, so that a best is still found where it is sought.
static void assert_bests(const RecordsCache *cache) {
    const Totals zoya = {.visits = 2, .seconds = 20, .tokens = 5, .levels = 2};
    assert_int_equal(cache->category_count, 3);
    assert_only_best(cache, (Category){MODE_EXPEDITION, .maze = maze_key_of_date(20261231)},
                     ZOYA_KEY, 26133, zoya);

    MazeSeries wide = load_maze(FIXTURES "/1.1/mazes/wide.txt");
    assert_only_best(cache, (Category){MODE_ARENA, .maze = maze_key_of_file(wide.digests[0].text)},
                     ZOYA_KEY, 1366, zoya);
    maze_series_destroy(&wide);

    ServerSettings config = {.mode = MODE_ARENA, .rules = rules_of_mode(MODE_ARENA)};
    config.rules.shared.move.walk_speed = FIXED(15);
    config.rules.shared.catching = CAUGHT_NEVER;
    Category assisted = category_of(&config);
    assisted.is_assisted = true;
    assert_only_best(cache, assisted, CY_KEY, 8116,
                     (Totals){.visits = 1, .seconds = 8, .tokens = 5, .levels = 1});
}

static void assert_lists(const RecordsCache *cache) {
    static const struct {
        AccessListKind list;
        AccessEntry entry;
    } listed[] = {
        {LIST_ADMINS, {ZOYA_KEY, "", "", 0}},
        {LIST_MODERATORS, {CY_KEY, "Cy", "", 0}},
        {LIST_ALLOWED, {CY_KEY, "Cy", "", 0}},
        {LIST_MUTES, {CY_KEY, "Cy", "spam", 7241892540}},
        {LIST_BANS, {"192.0.2.0/24", "", "cheating", 0}},
        {LIST_BANS, {"2001:db8::/48", "", "", 7241892540}},
    };
    for (size_t i = 0; i < COUNT_OF(listed); i++) {
        const AccessList *list = &cache->lists[listed[i].list];
        const AccessEntry *entry = access_list_find(list, listed[i].entry.target, written_at);
        assert_int_equal(list->count, listed[i].list == LIST_BANS ? 2 : 1);
        assert_non_null(entry);
        assert_string_equal(entry->name, listed[i].entry.name);
        assert_string_equal(entry->note, listed[i].entry.note);
        assert_int_equal(entry->expires, listed[i].entry.expires);
    }
    const AccessList *bans = &cache->lists[LIST_BANS];
    assert_non_null(access_list_find_address(bans, address_of_bind("192.0.2.9", 1), written_at));
    assert_non_null(access_list_find_address(bans, address_of_bind("2001:db8::9", 1), written_at));
}

static int count_rows(const Path *file, const char *query) {
    sqlite3 *sqlite = NULL;
    int count = -1;
    assert_int_equal(sqlite3_open(file->text, &sqlite), SQLITE_OK);
    assert_true(sql_read_number(sqlite, query, &count, &(Problem){0}));
    sqlite3_close(sqlite);
    return count;
}

TEST(the_records_open_whole) {
    Path folder = scratch_create();
    Path file = fixture_copy("1.1/records.db", &folder);
    Problem problem;
    RecordsCache cache = {0};
    Database *database = database_open(file.text, &cache, &problem);
    assert_non_null(database);
    assert_bests(&cache);
    assert_lists(&cache);
    assert_int_equal(count_rows(&file, "SELECT count(*) FROM players JOIN newcomers USING (key)"),
                     3);
    cache_destroy(&cache);
    database_close(database);
    scratch_remove(&folder);
}

TEST(the_marker_alone_shows_that_the_records_are_missing) {
    Path folder = scratch_create();
    fixture_copy("1.1/records.db.used", &folder);
    Problem problem;
    RecordsCache cache = {0};
    Database *database = database_open(scratch_path(&folder, "records.db").text, &cache, &problem);
    assert_true(database_take_warning(database, &problem));
    assert_contains(problem.text, "is missing");
    database_close(database);
    scratch_remove(&folder);
}

enum { MARKS_WIDTH = 9, MARKS_HEIGHT = 4 };

static const Content every_content[MARKS_HEIGHT][MARKS_WIDTH] = {
    {CONTENT_START, CONTENT_START, CONTENT_START, CONTENT_TOKEN, CONTENT_TOKEN, CONTENT_PRIZE,
     CONTENT_GIFT_BOX, CONTENT_BONFIRE, CONTENT_WAY_OUT},
    {CONTENT_DRIFTER, CONTENT_STALKER, CONTENT_AMBUSHER, CONTENT_SLEEPER, [8] = CONTENT_WAY_OUT},
    {[7] = CONTENT_TOKEN},
};

#define LEVER(side) .fitting = FITTING_LEVER, .fitting_side = (side)
#define TUNNEL(side, x, z) .fitting = FITTING_TUNNEL, .fitting_side = (side), .far_end = {x, z}

// clang-format off
static const Ground every_ground[MARKS_HEIGHT][MARKS_WIDTH] = {
    {{.landmark = LANDMARK_FOUNTAIN}, {.landmark = LANDMARK_FIR},
     {.landmark = LANDMARK_CLOCK_TOWER}, {.landmark = LANDMARK_STATUE},
     {.landmark = LANDMARK_SPIRE}, {.landmark = LANDMARK_WINDMILL},
     {.landmark = LANDMARK_WELL}, {.landmark = LANDMARK_LAMP_POST}},
    {[1] = {.south = BARRIER_FENCE}, [3] = {.south = BARRIER_RED_DOOR}, [4] = {.floor = FLOOR_ICE},
     [5] = {.floor = FLOOR_DEEP_SNOW, .south = BARRIER_BLUE_DOOR}, [6] = {.area = AREA_ROOM},
     [7] = {.area = AREA_PLAZA}},
    {[0] = {LEVER(WEST)}, [1] = {.east = BARRIER_FENCE}, [2] = {TUNNEL(NORTH, 2, 3)},
     [3] = {.east = BARRIER_RED_DOOR}, [5] = {.east = BARRIER_BLUE_DOOR},
     [7] = {.floor = FLOOR_ICE, .area = AREA_PLAZA}, [8] = {.floor = FLOOR_DEEP_SNOW, LEVER(EAST)}},
    {[0] = {TUNNEL(WEST, 8, 3)}, [1] = {LEVER(SOUTH)}, [2] = {TUNNEL(SOUTH, 2, 2)},
     [8] = {TUNNEL(EAST, 0, 3)}},
};
// clang-format on

// The digest covers the walls, and is also the key of the maze's leaderboards.
TEST(every_mark_of_a_drawing_keeps_its_meaning_and_the_maze_its_digest) {
    MazeSeries series = load_maze(FIXTURES "/1.1/mazes/every-mark.txt");
    const Blueprint *read = &series.blueprints[0];
    assert_true(read->maze.width == MARKS_WIDTH && read->maze.height == MARKS_HEIGHT);
    assert_int_equal(read->maze.theme, MAZE_THEME_ICE_CAVE);
    for (int index = 0; index < MARKS_WIDTH * MARKS_HEIGHT; index++) {
        Cell cell = maze_cell(&read->maze, index);
        assert_int_equal(blueprint_content(read, cell), every_content[cell.z][cell.x]);
        assert_true(ground_equal(ground_at(&read->maze, cell), every_ground[cell.z][cell.x]));
        assert_int_equal(read->maze.sides[index] == 0, cell_equal(cell, cell_at(7, 3)));
    }
    assert_string_equal(series.digests[0].text, "a688e77f4ea161bd");
    maze_series_destroy(&series);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_servers_settings_hold_and_keep_their_leaderboard),
        cmocka_unit_test(the_records_open_whole),
        cmocka_unit_test(the_marker_alone_shows_that_the_records_are_missing),
        cmocka_unit_test(every_mark_of_a_drawing_keeps_its_meaning_and_the_maze_its_digest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
