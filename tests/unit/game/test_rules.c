// The modes' values, their example files, and the ranges of the `rules.*` settings.
#include "tests/unit/game/random_play.h"

#include "common/maze/compose/compose.h"
#include "common/os/paths.h"
#include "common/protocol/delta.h"
#include "common/protocol/limits.h"
#include "common/protocol/message.h"
#include "common/settings/settings.h"
#include "common/world/rule_table.h"
#include "server/service/settings.h"
#include "tests/support/test.h"

#include <stdio.h>
#include <stdlib.h>

static Scenario open_level(Mode mode, int level, int players) {
    Rules rules = rules_of_mode(mode);
    Scenario scenario = scenario_open(rules, level, players);
    scenario_run(&scenario, 1);
    world_restart(scenario.world, &rules, level);
    return scenario;
}

TEST(arenas_side_is_level_plus_three_times_the_root_of_the_players_up_to_256) {
    const int cases[][3] = {{1, 1, 4},
                            {1, 2, 6},
                            {1, 4, 8},
                            {2, 3, 9},
                            {5, 64, 64},
                            {1, 1024, 128},
                            {1, 4000, 253},
                            {6, 1024, 256},
                            {300, 1, 256},
                            {1, 0, 4},
                            {INT32_MAX, 4000, 256}};
    Rules arena = rules_of_mode(MODE_ARENA);
    Rules classic = rules_of_mode(MODE_CLASSIC);
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        assert_int_equal(rules_maze_side(&arena, cases[i][0], cases[i][1]), cases[i][2]);
    }
    assert_int_equal(rules_maze_side(&classic, 3, 64), 6);
}

TEST(classic_has_tokens_in_half_the_cells_and_one_snowman_on_the_diagonal) {
    for (int level = 1; level <= 20; level++) {
        Scenario scenario = open_level(MODE_CLASSIC, level, 2);
        int side = level + 3;
        assert_int_equal(scenario_maze(&scenario)->width, side);
        int tokens = 0;
        for (int i = 0; i < side * side; i++) {
            tokens += world_has_token(scenario.world, maze_cell(scenario_maze(&scenario), i));
        }
        assert_int_equal(tokens, side * side / 2);
        assert_int_equal(world_level(scenario.world)->token_total, tokens);
        assert_int_equal(scenario_count(&scenario, ENTITY_SNOWMAN), 1);
        assert_int_equal(scenario_count(&scenario, ENTITY_MARBLE), 0);
        Point snowman = scenario_find(&scenario, ENTITY_SNOWMAN).position;
        assert_int_equal(snowman.x, snowman.z);
        scenario_close(&scenario);
    }
}

TEST(arena_has_a_snowman_for_every_32_cells_and_the_quiet_modes_have_none) {
    const struct {
        Mode mode;
        int players, snowmen, marbles;
    } cases[] = {{MODE_ARENA, 1, 1, 1},
                 {MODE_ARENA, 16, 8, 6},
                 {MODE_SANDBOX, 16, 0, 6},
                 {MODE_CRAWL, 16, 0, 0}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        Scenario scenario = open_level(cases[i].mode, 1, cases[i].players);
        assert_int_equal(scenario_count(&scenario, ENTITY_SNOWMAN), cases[i].snowmen);
        assert_int_equal(scenario_count(&scenario, ENTITY_MARBLE), cases[i].marbles);
        scenario_close(&scenario);
    }
}

TEST(durations_are_the_same_at_any_tick_rate) {
    const int rates[] = {MIN_TICK_RATE, 33, MAX_TICK_RATE};
    for (size_t i = 0; i < sizeof rates / sizeof rates[0]; i++) {
        Scenario scenario = scenario_open(rules_finish(scenario_rules(), rates[i], false), 5, 2);
        assert_int_equal(
            ticks_between(world_now(scenario.world), scenario_self(&scenario, 1).shield_ends),
            3 * rates[i]);
        scenario_get_caught(&scenario, 1);
        assert_int_equal(scenario_await(&scenario, EVENT_RESPAWN) + 1, 10 * rates[i]);
        scenario_close(&scenario);
    }
}

static Settings *read_example(Mode mode, ServerSettings *config) {
    char name[32];
    snprintf(name, sizeof name, "config/%s.json", mode_names[mode]);
    Path root;
    Path path;
    Problem problem;
    assert_true(path_of_game_data(&root, &problem) && path_join(&path, root.text, name, &problem));
    size_t length = 0;
    char *json = file_read(path.text, SETTINGS_FILE_LIMIT, &length, &problem);
    Settings *settings = settings_create(&server_settings_def, config);
    if (json == NULL || !settings_read_json(settings, name, json, length, config, &problem)) {
        fail_msg("%s", problem.text);
    }
    free(json);
    return settings;
}

TEST(each_example_file_spells_out_its_mode) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        ServerSettings example;
        Settings *settings = read_example(mode, &example);
        ServerSettings built_in = {.rules = rules_of_mode(mode)};
        assert_int_equal(example.mode, mode);
        assert_int_equal(example.cheats, built_in.rules.shared.move.cheats);
        for (const Setting *rule = RULE_SETTINGS; rule->name != NULL; rule++) {
            char key[64];
            snprintf(key, sizeof key, "rules.%s", rule->name);
            if (!settings_given(settings, key) ||
                settings_differ(settings, key, &example, &built_in)) {
                fail_msg("config/%s.json lacks the mode's value of %s.", mode_names[mode], key);
            }
        }
        settings_destroy(settings);
    }
}

// Gives the rule one end of its range.
static void set_extreme(Rules *rules, const Setting *rule, Random *random) {
    char *field = (char *)rules + rule->offset;
    bool high = random_chance(random, 50);
    int32_t value = (int32_t)((high ? rule->max : rule->min) *
                              (rule->type == SETTING_FIXED ? SETTING_FIXED_ONE : 1));
    if (rule->type == SETTING_CHOICE) {
        int count = 0;
        while (rule->choices[count] != NULL) {
            count++;
        }
        value = random_below(random, count);
    }
    memcpy(field, rule->type == SETTING_BOOL ? (void *)&high : (void *)&value, rule->size);
}

static Rules extreme_rules(Mode mode, int percent, Random *random) {
    Rules rules = rules_of_mode(mode);
    for (const Setting *rule = RULE_SETTINGS; rule->name != NULL; rule++) {
        if (random_chance(random, percent)) {
            set_extreme(&rules, rule, random);
        }
    }
    return rules;
}

TEST(the_world_holds_together_at_the_ends_of_every_range) {
    for (int seed = 0; seed < 80; seed++) {
        Random random = {seed};
        Rules rules = extreme_rules(seed % MODE_COUNT, 60, &random);
        // The largest maze is slow to play, and a few of them will do.
        rules.maze.first_side = seed < 20 ? rules.maze.first_side : 4;
        int rate = seed % 3 == 0 ? MAX_TICK_RATE : MIN_TICK_RATE;
        Scenario scenario =
            scenario_open(rules_finish(rules, rate, random_chance(&random, 50)), seed, 0);
        random_play(&scenario, seed, seed < 20 ? 100 : 1000);
        scenario_close(&scenario);
    }
}

// A small maze of any shape, with every ground if it has the room, and things strewn over it.
static Blueprint strewn_maze(Random *random) {
    ComposeDef def = {.seed = random_next(random), .grounds = GROUND_ALL};
    def.width = random_between(random, 2, 9);
    def.height = random_between(random, 2, 9);
    def.style = (MazeStyle)random_below(random, MAZE_BLOCKS + 1);
    Blueprint made =
        def.width >= 4 && def.height >= 4
            ? maze_compose(&def)
            : (Blueprint){.maze = maze_generate(MAZE_PERFECT, def.width, def.height, random)};
    int percent = random_below(random, 130);
    for (int index = 0; index < made.maze.width * made.maze.height; index++) {
        if (made.maze.sides[index] != 0 && random_below(random, 100) < percent) {
            blueprint_put(&made, maze_cell(&made.maze, index),
                          (Content)random_below(random, CONTENT_COUNT));
        }
    }
    return made;
}

TEST(the_world_holds_together_in_any_given_maze_under_any_mix_of_rules) {
    for (int seed = 0; seed < 8 * MODE_COUNT; seed++) {
        Random random = {seed};
        Blueprint maze = strewn_maze(&random);
        Rules rules = extreme_rules(seed % MODE_COUNT, 20, &random);
        Scenario scenario =
            scenario_open_in(&maze, rules_finish(rules, MIN_TICK_RATE, false), seed, 0);
        random_play(&scenario, seed, 600);
        scenario_close(&scenario);
        blueprint_destroy(&maze);
    }
}

TEST(the_rules_that_are_on_give_the_least_protocol_version) {
    const Setting later[] = {
        {"gate", SETTING_BOOL, SETTING_FIELD(Rules, maze.has_gate),
         .extra = &(RuleTraits){.protocol_version = 3}},
        {"shield_ms", SETTING_INT, SETTING_FIELD(Rules, shield_ms),
         .extra = &(RuleTraits){.protocol_version = 2}},
        {"idle_ms", SETTING_INT, SETTING_FIELD(Rules, idle_ms),
         .extra = &(RuleTraits){.protocol_version = 0}},
        {0},
    };
    const int versions[MODE_COUNT] = {
        [MODE_CLASSIC] = 1, [MODE_ARENA] = 2, [MODE_CRAWL] = 1,     [MODE_SANDBOX] = 3,
        [MODE_PARTY] = 2,   [MODE_HUNT] = 2,  [MODE_EXPEDITION] = 2};
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        Rules rules = rules_of_mode(mode);
        assert_int_equal(rules_least_protocol_version(&rules), mode <= MODE_SANDBOX ? 1 : 2);
        assert_int_equal(rule_table_least_version(later, &rules), versions[mode]);
        rules.maze.has_gate = true;
        assert_int_equal(rule_table_least_version(later, &rules), 3);
    }
}

TEST(the_places_on_the_wire_have_no_gap_and_hold_only_shared_rules) {
    uint64_t places = 0;
    int count = 0;
    for (const Setting *row = rule_table; row->name != NULL; row++) {
        int place = rule_traits(row)->wire_place;
        assert_int_equal(row->size, row->type == SETTING_BOOL ? sizeof(bool) : sizeof(int32_t));
        assert_int_equal(place != 0, rule_wire_offset(row) < sizeof(SharedRules));
        assert_in_range(place, 0, DELTA_MAX_FIELDS);
        assert_in_range(rule_traits(row)->protocol_version, 0, PROTOCOL_VERSION);
        places |= (uint64_t)1 << place;
        count += place != 0;
    }
    assert_int_equal(places >> 1, ((uint64_t)1 << count) - 1);
}

TEST(the_pickup_radius_of_release_1_0_keeps_its_leaderboard) {
    for (Mode mode = 0; mode <= MODE_SANDBOX; mode++) {
        ServerSettings config;
        Settings *settings = read_example(mode, &config);
        Problem problem;
        assert_true(settings_set(settings, "rules.pickup_radius", "1", &config, &problem));
        assert_int_equal(server_settings_category(&config, settings).variant[0] == '\0',
                         mode != MODE_CRAWL);
        settings_destroy(settings);
    }
}

TEST(the_modes_own_snowmen_stand_in_for_those_that_an_old_server_does_not_describe) {
    SharedRules old = rules_complete((SharedRules){.mode = MODE_CLASSIC});
    assert_int_equal(old.snowman_speed, FIXED(3.333));
    assert_int_equal(old.snowman_hurried_speed, FIXED(7.167));
    assert_true(old.any_sprint_hurries);
    SharedRules told = rules_complete((SharedRules){.mode = MODE_CLASSIC, .snowman_speed = 1});
    assert_true(told.snowman_speed == 1 && !told.any_sprint_hurries);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arenas_side_is_level_plus_three_times_the_root_of_the_players_up_to_256),
        cmocka_unit_test(classic_has_tokens_in_half_the_cells_and_one_snowman_on_the_diagonal),
        cmocka_unit_test(arena_has_a_snowman_for_every_32_cells_and_the_quiet_modes_have_none),
        cmocka_unit_test(durations_are_the_same_at_any_tick_rate),
        cmocka_unit_test(each_example_file_spells_out_its_mode),
        cmocka_unit_test(the_world_holds_together_at_the_ends_of_every_range),
        cmocka_unit_test(the_world_holds_together_in_any_given_maze_under_any_mix_of_rules),
        cmocka_unit_test(the_rules_that_are_on_give_the_least_protocol_version),
        cmocka_unit_test(the_places_on_the_wire_have_no_gap_and_hold_only_shared_rules),
        cmocka_unit_test(the_pickup_radius_of_release_1_0_keeps_its_leaderboard),
        cmocka_unit_test(
            the_modes_own_snowmen_stand_in_for_those_that_an_old_server_does_not_describe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
