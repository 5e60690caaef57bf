#include "common/base/memory.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "tests/unit/base/sample_settings.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define USUAL_FILE "snowmaze/sample.json"
#define ARGUMENTS(...) ((const char *const[]){"sample", __VA_ARGS__, NULL})

// One run of the sample program, in a config folder of its own.
typedef struct {
    Path folder;
    Sample sample;
    Settings *settings;
    int exit_status;
    char *text; // What it printed, or the file that was last read.
    Problem problem;
} Run;

static Run run_create(const char *usual_file) {
    Run run = {.folder = scratch_create()};
    setenv("XDG_CONFIG_HOME", run.folder.text, true);
    if (usual_file != NULL) {
        scratch_write(&run.folder, USUAL_FILE, usual_file);
    }
    return run;
}

static void run_destroy(Run *run) {
    settings_destroy(run->settings);
    free(run->text);
    scratch_remove(&run->folder);
}

static const char *run_read(Run *run, const char *name) {
    Path path = scratch_path(&run->folder, name);
    size_t length;
    free(run->text);
    run->text = file_read(path.text, SETTINGS_FILE_LIMIT, &length, &run->problem);
    assert_non_null(run->text);
    return run->text;
}

static void run_start(Run *run, const char *const *arguments) {
    int count = 0;
    while (arguments[count] != NULL) {
        count++;
    }
    Path output = scratch_write(&run->folder, "output", "");
    FILE *file = fopen(output.text, "wb");
    int files[] = {dup(fileno(file)), dup(STDOUT_FILENO), dup(STDERR_FILENO)};
    fclose(file);
    fflush(stdout);
    dup2(files[0], STDOUT_FILENO);
    dup2(files[0], STDERR_FILENO);
    settings_destroy(run->settings);
    run->settings =
        settings_start(&sample_def, count, (char **)arguments, &run->sample, &run->exit_status);
    dup2(files[1], STDOUT_FILENO);
    dup2(files[2], STDERR_FILENO);
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        close(files[i]);
    }
    run_read(run, "output");
}

static void expect_exit(Run *run, const char *const *arguments, int status, const char *words) {
    run_start(run, arguments);
    assert_contains(run->text, words);
    assert_null(run->settings);
    assert_int_equal(run->exit_status, status);
}

TEST(flags_beat_the_environment_which_beats_the_file) {
    Run run = run_create("{\"name\": \"file\", \"seed\": 1, \"max_players\": 1}");
    setenv("SAMPLE_SEED", "2", true);
    setenv("SAMPLE_MAX_PLAYERS", "2", true);
    setenv("SAMPLE_RULES_LIVES", "2", true);
    setenv("SAMPLE_NAME", "", true);
    setenv("SAMPLE_PLAY", "true", true);
    run_start(&run, ARGUMENTS("--max-players", "3"));
    assert_string_equal(run.sample.name, "file");
    assert_true(run.sample.seed == 2 && run.sample.rules.lives == 2 && run.sample.max_players == 3);
    assert_false(run.sample.play);
    assert_true(settings_given(run.settings, "seed") && !settings_given(run.settings, "pace"));

    run_start(&run, ARGUMENTS("--no-config"));
    assert_true(run.sample.seed == 0 && run.sample.max_players == 64);

    setenv("SAMPLE_SEED", "two", true);
    expect_exit(&run, ARGUMENTS("--play"), EXIT_USAGE, "sample: SAMPLE_SEED must be a whole");
    static const char *const variables[] = {"SAMPLE_SEED", "SAMPLE_MAX_PLAYERS",
                                            "SAMPLE_RULES_LIVES", "SAMPLE_NAME", "SAMPLE_PLAY"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        unsetenv(variables[i]);
    }
    run_destroy(&run);
}

TEST(flags_come_in_every_usual_form) {
    Run run = run_create("{\"cheats\": true}");
    run_start(&run,
              ARGUMENTS("--play", "host", "--name=--a=b", "--no-cheats", "--seed", "1", "--seed=2",
                        "--set", "rules.lives=-1", "--rules", "{\"walk_speed\":1}"));
    assert_true(run.sample.play && !run.sample.cheats && run.sample.seed == 2);
    assert_string_equal(run.sample.server, "host");
    assert_string_equal(run.sample.name, "--a=b");
    assert_true(run.sample.rules.lives == -1 && run.sample.rules.walk_speed == SETTING_FIXED_ONE);

    run_start(&run, ARGUMENTS("--cheats", "off", "--set=name=", "--", "-host"));
    assert_false(run.sample.cheats);
    assert_string_equal(run.sample.name, "");
    assert_string_equal(run.sample.server, "-host");
    run_destroy(&run);
}

TEST(bad_usage_is_explained) {
    static const char *const cases[][3] = {
        {"--max-player", "3", "Did you mean --max-players?"},
        {"--confg", "x", "Did you mean --config?"},
        {"--remarks", "x", "There is no flag --remarks. See --help."},
        {"--no-name", NULL, "There is no flag --no-name."},
        {"--seed", NULL, "--seed needs a value."},
        {"--name", "--play", "--name needs a value."},
        {"--seed", "-1", "--seed must be a whole number"},
        {"--set", "seed", "KEY=VALUE"},
        {"--set", "rules.live=1", "Did you mean \"rules.lives\"?"},
        {"one", "two", "\"two\" belongs to no flag"},
        {"a/b", NULL, "server is not valid: A host has no slash."},
        {"--config", "", "--config needs the name of a file."},
        {"--config", "/nowhere/a.json", "Cannot read /nowhere/a.json: No such file"},
        {"--config", "/", "Cannot read /: "},
        {"--config", "/dev/zero", "too large: the limit is 1048576 bytes"},
    };
    Run run = run_create(NULL);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        expect_exit(&run, ARGUMENTS(cases[i][0], cases[i][1]), EXIT_USAGE, cases[i][2]);
    }
    run_destroy(&run);
}

TEST(a_broken_file_stops_all_but_questions_about_the_program) {
    Run run = run_create("{,}");
    expect_exit(&run, ARGUMENTS("--play"), EXIT_USAGE, "sample.json, line 1");
    expect_exit(&run, ARGUMENTS("--check-config"), EXIT_USAGE, "Syntax error");
    expect_exit(&run, ARGUMENTS("--check-config", "--no-config"), EXIT_SUCCESS, "valid");
    expect_exit(&run, ARGUMENTS("--version"), EXIT_SUCCESS, "sample ");
    expect_exit(&run, ARGUMENTS("--print-schema"), EXIT_SUCCESS, "\"maximum\": 4000");
    assert_null(strstr(run.text, "\"play\""));
    expect_exit(&run, ARGUMENTS("-h"), EXIT_SUCCESS, "Usage: sample [FLAGS] [HOST]\n");
    assert_contains(run.text, "\n  --max-players N  ");
    assert_contains(run.text, "\n  rules.walk_speed  ");
    for (char *line = strtok(run.text, "\n"); line != NULL; line = strtok(NULL, "\n")) {
        assert_in_range(strlen(line), 0, 80);
    }
    run_destroy(&run);
}

TEST(printed_settings_read_back_the_same_but_for_secrets) {
    Run run = run_create(NULL);
    expect_exit(&run,
                ARGUMENTS("--print-config", "--password", "hunter2", "--seed", "4294967295",
                          "--colour", "00ff80", "--set", "rules.walk_speed=8.6", "--name", "\"Å\""),
                EXIT_SUCCESS, "\"walk_speed\": 8.6,");
    assert_contains(run.text, "\"volume\": 0.8,");
    assert_null(strstr(run.text, "hunter2"));
    Sample printed;
    memcpy(&printed, &run.sample, sizeof printed);
    Path file = scratch_write(&run.folder, "printed.json", run.text);
    run_start(&run, ARGUMENTS("--config", file.text, "--password", "hunter2"));
    assert_memory_equal(&run.sample, &printed, sizeof printed);
    run_destroy(&run);
}

TEST(settings_change_while_running) {
    Run run = run_create(NULL);
    run_start(&run, ARGUMENTS("--set", "rules.lives=5", "--password", "x"));
    Sample before = run.sample;
    assert_true(settings_set(run.settings, "Pace", "fast", &run.sample, &run.problem));
    assert_true(settings_differ(run.settings, "rules.walk_speed", &before, &run.sample));
    assert_false(settings_differ(run.settings, "rules.lives", &before, &run.sample));
    assert_false(settings_differ(run.settings, "name", &before, &run.sample));

    assert_true(settings_set(run.settings, "max_players", "200", &run.sample, &run.problem));
    assert_false(settings_set(run.settings, "cheats", "on", &run.sample, &run.problem));
    assert_false(
        settings_set(run.settings, "rules", "{\"lives\":1,\"x\":1}", &run.sample, &run.problem));
    assert_true(settings_set(run.settings, "max_players", "2", &run.sample, &run.problem));
    assert_true(!run.sample.cheats && run.sample.rules.lives == 5);

    char text[32];
    assert_true(
        settings_get(run.settings, "password", &run.sample, text, sizeof text, &run.problem));
    assert_string_equal(text, "(set)");
    assert_false(settings_get(run.settings, "rules", &run.sample, text, sizeof text, &run.problem));
    assert_string_equal(settings_key(run.settings, 4), "rules.walk_speed");
    assert_null(settings_key(run.settings, 11));
    run_destroy(&run);
}

TEST(a_reload_takes_a_good_file_whole_and_nothing_of_a_bad_one) {
    Run run = run_create("{\"seed\": 1, \"name\": \"old\"}");
    run_start(&run, ARGUMENTS("--max-players", "3"));
    assert_true(settings_set(run.settings, "seed", "9", &run.sample, &run.problem));
    scratch_write(&run.folder, USUAL_FILE, "{\"name\": \"new\", \"seed\": -1}");
    assert_false(settings_reload(run.settings, &run.sample, &run.problem));
    assert_true(run.sample.seed == 9 && strcmp(run.sample.name, "old") == 0);

    scratch_write(&run.folder, USUAL_FILE, "{\"seed\": 2, \"max_players\": 2}");
    assert_true(settings_reload(run.settings, &run.sample, &run.problem));
    assert_true(run.sample.seed == 2 && run.sample.max_players == 3);
    assert_string_equal(run.sample.name, "Snow");
    run_destroy(&run);
}

TEST(saving_changes_one_key_and_keeps_flags_out) {
    Run run = run_create(NULL);
    run_start(&run, ARGUMENTS("--name", "flag"));
    run.sample.rules.lives = 7;
    assert_true(settings_save(run.settings, "rules.lives", &run.sample, &run.problem));
    assert_contains(run_read(&run, USUAL_FILE), "\"lives\": 7");

    scratch_write(&run.folder, USUAL_FILE, "{\"$schema\": \"s\", \"SEED\": 5, \"Volume\": 1}");
    run.sample.volume = 0.3F;
    assert_true(settings_save(run.settings, "volume", &run.sample, &run.problem));
    assert_string_equal(run_read(&run, USUAL_FILE), "{\n\t\"$schema\": \"s\",\n\t\"$version\": 1,\n"
                                                    "\t\"seed\": 5,\n\t\"volume\": 0.3\n}\n");
    run_destroy(&run);
}

TEST(saving_never_loses_or_breaks_a_file) {
    Run run = run_create("{}");
    run_start(&run, ARGUMENTS("--play"));
    run.sample.volume = 2;
    assert_false(settings_save(run.settings, "volume", &run.sample, &run.problem));
    assert_string_equal(run_read(&run, USUAL_FILE), "{}");

    scratch_write(&run.folder, USUAL_FILE, "{\"seed\": 5,}");
    assert_false(settings_save(run.settings, "name", &run.sample, &run.problem));
    assert_string_equal(run_read(&run, USUAL_FILE), "{\"seed\": 5,}");

    run_start(&run, ARGUMENTS("--no-config"));
    assert_false(settings_save(run.settings, "name", &run.sample, &run.problem));
    run_destroy(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flags_beat_the_environment_which_beats_the_file),
        cmocka_unit_test(flags_come_in_every_usual_form),
        cmocka_unit_test(bad_usage_is_explained),
        cmocka_unit_test(a_broken_file_stops_all_but_questions_about_the_program),
        cmocka_unit_test(printed_settings_read_back_the_same_but_for_secrets),
        cmocka_unit_test(settings_change_while_running),
        cmocka_unit_test(a_reload_takes_a_good_file_whole_and_nothing_of_a_bad_one),
        cmocka_unit_test(saving_changes_one_key_and_keeps_flags_out),
        cmocka_unit_test(saving_never_loses_or_breaks_a_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
