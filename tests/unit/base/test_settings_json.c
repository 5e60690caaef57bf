#include "common/base/memory.h"
#include "common/base/random.h"
#include "tests/support/test.h"
#include "tests/unit/base/sample_settings.h"

#include <string.h>

static bool read_bytes(const char *json, size_t length, Sample *sample, Problem *problem) {
    Settings *settings = settings_create(&sample_def, sample);
    Sample defaults;
    memcpy(&defaults, sample, sizeof defaults);
    bool read = settings_read_json(settings, "a.json", json, length, sample, problem);
    settings_destroy(settings);
    if (!read) {
        assert_memory_equal(sample, &defaults, sizeof defaults);
    }
    return read;
}

static void read_well(const char *json, Sample *sample) {
    Problem problem;
    if (!read_bytes(json, strlen(json), sample, &problem)) {
        fail_msg("%s: %s", json, problem.text);
    }
}

static void expect_refusal(const char *json, size_t length, const char *words) {
    Sample sample;
    Problem problem;
    assert_false(read_bytes(json, length, &sample, &problem));
    assert_contains(problem.text, words);
}

TEST(every_kind_is_read) {
    Sample sample;
    read_well("{\"name\": \"雪だるま\", \"seed\": 4294967295, \"colour\": \"#3FA9f5\", \"volume\": "
              "0.25, \"cheats\": true, \"size\": \"800x600\", \"rules\": {\"walk_speed\": 8.6, "
              "\"lives\": -1}}",
              &sample);
    assert_string_equal(sample.name, "雪だるま");
    assert_int_equal(sample.seed, UINT32_MAX);
    assert_int_equal(sample.colour, 0x3FA9F5);
    assert_true(sample.volume == 0.25F && sample.cheats);
    assert_true(sample.size.width == 800 && sample.size.height == 600);
    assert_int_equal(sample.rules.walk_speed, 8806);
    assert_true(sample.rules.lives == -1);
    assert_int_equal(sample.max_players, 64);
}

TEST(untidy_files_equal_a_clean_one) {
    static const char *const files[] = {
        "\xEF\xBB\xBF{\"max_players\": 8, \"pace\": \"fast\", \"rules\": {\"lives\": 2}}",
        "{\r\n\"max_players\": 8,\r\n\"pace\": \"fast\",\r\n\"rules\": {\"lives\": 2}\r\n}\r\n",
        "{\"MAX_Players\": \"8\", \"Pace\": \" FAST \", \"RULES\": {\" Lives \": \" 2 \"}}",
        "{\"max-players\": 8.0, \"pace\": \"fast\", \"rules.lives\": 2e0, \"cheats\": \"Off\"}",
        ("{\"rules\": {\"lives\": 2}, \"$schema\": \"x\", \"$version\": 1, \"max_players\": "
         "\"8.0\", "
         "\"pace\": \"fast\", \"size\": \" 1280 X 720\", \"colour\": \"Auto\"}"),
    };
    Sample clean;
    read_well("{\"max_players\": 8, \"pace\": \"fast\", \"rules\": {\"lives\": 2}}", &clean);
    assert_int_equal(clean.max_players, 8);
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        Sample untidy;
        read_well(files[i], &untidy);
        assert_memory_equal(&untidy, &clean, sizeof clean);
    }
}

TEST(a_decimal_mark_may_be_a_comma) {
    Sample sample;
    read_well("{\"volume\": \"0,125\", \"max_players\": \"8,0\", \"rules.walk_speed\": \" 1,5\"}",
              &sample);
    assert_true(sample.volume == 0.125F);
    assert_int_equal(sample.max_players, 8);
    assert_int_equal(sample.rules.walk_speed, 3 * SETTING_FIXED_ONE / 2);
}

TEST(a_comma_that_is_not_plainly_a_decimal_mark_is_refused) {
    static const char *const cases[][2] = {
        {"{\"volume\": \"0,5,1\"}", "not \"0,5,1\""},
        {"{\"volume\": \"0,5.1\"}", "not \"0,5.1\""},
        {"{\"volume\": \"1,\"}", "not \"1,\""},
        {"{\"volume\": \"1,000\"}", "could mean 1.000 or 1000"},
        {"{\"max_players\": \"2,000\"}", "could mean 2.000 or 2000"},
        {"{\"max_players\": \"2,5\"}", "a whole number"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        expect_refusal(cases[i][0], strlen(cases[i][0]), cases[i][1]);
    }
}

TEST(a_name_that_is_near_to_none_gets_no_suggestion) {
    static const char *const files[] = {"{\"remarks\": 1}", "{\"x\": 1}", "{\"\": 1}",
                                        "{\"rules\": {\"notes\": 1}}"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        Sample sample;
        Problem problem;
        assert_false(read_bytes(files[i], strlen(files[i]), &sample, &problem));
        assert_contains(problem.text, "There is no setting");
        assert_null(strstr(problem.text, "Did you mean"));
    }
}

TEST(given_values_beat_derived_defaults_in_any_order) {
    Sample sample;
    read_well("{\"rules\": {\"lives\": 3}, \"pace\": \"fast\"}", &sample);
    assert_int_equal(sample.rules.lives, 3);
    assert_int_equal(sample.rules.walk_speed, 8 * SETTING_FIXED_ONE);
}

TEST(faults_name_file_place_and_cause) {
    static const char *const cases[][2] = {
        {"{\n  \"seed\": 1,\n}", "a.json, line 3, column 1: Syntax error"},
        {"{\n  // Hello\n}", "line 2, column 3"},
        {"{\"seed\": 1} // Hello", "no comments or trailing commas"},
        {"{} {}", "column 4: Syntax error"},
        {"{\"seed\": 1", "Syntax error"},
        {"", "no JSON object"},
        {"\xEF\xBB\xBF", "no JSON object"},
        {"[1]", "no JSON object"},
        {"{\"name\": \"é:\\\"\", \"max_plyaers\": 8}", "line 1, column 18: There is no setting"},
        {"{\"max_plyaers\": 8}", "Did you mean \"max_players\"?"},
        {"{\"players\": 8}", "Did you mean \"max_players\"?"},
        {"{\"color\": 8}", "Did you mean \"colour\"?"},
        {"{\"lives\": 8}", "Did you mean \"rules.lives\"?"},
        {"{\"rules\": {\"pace\": 8}}", "Did you mean \"pace\"?"},
        {"{\"\\u001b[2J\": 8}", "\"\uFFFD[2J\""},
        {"{\"play\": true}", "pass --play on the command line"},
        {"{\"rules\": {\"lives\": 1},\n\"seed\": 1,\n \"SEED\": 1}",
         "line 3, column 2: seed is given twice"},
        {"{\"rules\": {}, \"rules\": {}}", "rules is given twice"},
        {"{\"rules\": {\"lives\": 1}, \"rules.lives\": 1}", "rules.lives is given twice"},
        {"{\"max_players\": 2.9}",
         "max_players must be a whole number from 1 to 4000, not \"2.9\""},
        {"{\"max_players\": 4001}", "from 1 to 4000"},
        {"{\"max_players\": 1e999}", "from 1 to 4000"},
        {"{\"max_players\": \"0x10\"}", "from 1 to 4000"},
        {"{\"max_players\": \"\"}", "from 1 to 4000"},
        {"{\"max_players\": true}", "not true"},
        {"{\"max_players\": null}", "not null"},
        {"{\"max_players\": [8]}", "not a list"},
        {"{\"volume\": \"nan\"}", "a number from 0 to 1"},
        {"{\"seed\": 4294967296}", "from 0 to 4294967295"},
        {"{\"cheats\": \"maybe\"}", "true or false"},
        {"{\"pace\": \"medium\"}", "slow or fast"},
        {"{\"pace\": {}}", "not an object"},
        {"{\"size\": \"800\"}", "like 1280x720"},
        {"{\"size\": \"800x1\"}", "sides from 64 to 8192"},
        {"{\"colour\": \"red\"}", "like #3fa9f5"},
        {"{\"rules\": \"fast\"}", "rules must be an object"},
        {"{\"rules\": {\"walk_speed\": 0}}", "rules.walk_speed must be a number from 0.1 to 20"},
        {"{\"name\": 7}", "text in double quotes, not a number"},
        {"{\"name\": \"sixteen bytes!!!\"}", "is 16 bytes long, and the limit is 15"},
        {"{\"name\": \"caf\xE9\"}", "UTF-8"},
        {"{\"name\": \"a\\nb\"}", "one line"},
        {"{\"name\": \"a\\u0000b\"}", "NUL"},
        {"{\"$schema\": 1}", "$schema must be text"},
        {"{\"$version\": 2}", "newer Snowmaze"},
        {"{\"cheats\": true, \"max_players\": 100}", "cheats needs max_players under 100"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        expect_refusal(cases[i][0], strlen(cases[i][0]), cases[i][1]);
    }
    expect_refusal("{\0}\0", 4, "Save the file as UTF-8");
    expect_refusal("{}\0{", 4, "NUL");
}

TEST(an_escaped_backslash_is_no_nul) {
    Sample sample;
    read_well("{\"name\": \"\\\\u0000\"}", &sample);
    assert_string_equal(sample.name, "\\u0000");
}

TEST(a_refused_secret_is_not_repeated) {
    static const char *const files[] = {"{\"password\": 123456}", "{\"password\": \"123456\\n\"}",
                                        "{\"password\": \"12345678901234567890\"}",
                                        "{\"pasword\": \"123456\"}"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        Sample sample;
        Problem problem;
        assert_false(read_bytes(files[i], strlen(files[i]), &sample, &problem));
        assert_null(strstr(problem.text, "123456"));
    }
}

TEST(every_length_survives_being_printed_and_read) {
    Sample sample;
    Settings *settings = settings_create(&sample_def, &sample);
    Random random = {1};
    for (int i = 0; i < 2000; i++) {
        int32_t speed = random_between(&random, 103, 20 * SETTING_FIXED_ONE);
        char text[32];
        Problem problem;
        sample.rules.walk_speed = speed;
        assert_true(
            settings_get(settings, "rules.walk_speed", &sample, text, sizeof text, &problem));
        assert_true(settings_set(settings, "rules.walk_speed", text, &sample, &problem));
        assert_int_equal(sample.rules.walk_speed, speed);
    }
    settings_destroy(settings);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_is_read),
        cmocka_unit_test(untidy_files_equal_a_clean_one),
        cmocka_unit_test(a_decimal_mark_may_be_a_comma),
        cmocka_unit_test(a_comma_that_is_not_plainly_a_decimal_mark_is_refused),
        cmocka_unit_test(a_name_that_is_near_to_none_gets_no_suggestion),
        cmocka_unit_test(given_values_beat_derived_defaults_in_any_order),
        cmocka_unit_test(faults_name_file_place_and_cause),
        cmocka_unit_test(an_escaped_backslash_is_no_nul),
        cmocka_unit_test(a_refused_secret_is_not_repeated),
        cmocka_unit_test(every_length_survives_being_printed_and_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
