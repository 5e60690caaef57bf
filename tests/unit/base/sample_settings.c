#include "tests/unit/base/sample_settings.h"

#include <string.h>

static bool has_no_slash(const char *text, Problem *problem) {
    return strchr(text, '/') == NULL || problem_set(problem, "A host has no slash.");
}

static const char *const pace_names[] = {"slow", "fast", NULL};

static const Setting rule_table[] = {
    {"walk_speed", SETTING_FIXED, SETTING_FIELD(SampleRules, walk_speed), .min = 0.1, .max = 20,
     .help = "Units a second."},
    {"lives", SETTING_INT, SETTING_FIELD(SampleRules, lives), .min = -1, .max = 9,
     .help = "Lives."},
    {0},
};

static const Setting table[] = {
    {"name", SETTING_TEXT, SETTING_FIELD(Sample, name), .initial = "Snow", .help = "A name."},
    {"password", SETTING_TEXT, SETTING_FIELD(Sample, password), .secret = true, .help = "Secret."},
    {"server", SETTING_TEXT, SETTING_FIELD(Sample, server), .flag_only = true, .value_name = "HOST",
     .check = has_no_slash, .help = "Where to go."},
    {"max_players", SETTING_INT, SETTING_FIELD(Sample, max_players), .initial = "64", .min = 1,
     .max = 4000, .help = "How many may play at once, which takes a sentence long enough to wrap."},
    {"seed", SETTING_INT, SETTING_FIELD(Sample, seed), .max = UINT32_MAX, .help = "A seed."},
    {"rules", SETTING_GROUP, SETTING_FIELD(Sample, rules), .members = rule_table, .help = "Rules."},
    {"colour", SETTING_COLOUR, SETTING_FIELD(Sample, colour), .initial = "auto", .help = "Paint."},
    {"volume", SETTING_FLOAT, SETTING_FIELD(Sample, volume), .initial = "0.8", .max = 1,
     .help = "Loudness."},
    {"cheats", SETTING_BOOL, SETTING_FIELD(Sample, cheats), .initial = "false", .help = "Cheats."},
    {"play", SETTING_BOOL, SETTING_FIELD(Sample, play), .flag_only = true, .help = "Play now."},
    {"pace", SETTING_CHOICE, SETTING_FIELD(Sample, pace), .initial = "slow", .choices = pace_names,
     .help = "Sets the rules."},
    {"size", SETTING_SIZE, SETTING_FIELD(Sample, size), .initial = "1280x720", .min = 64,
     .max = 8192, .help = "The window."},
    {0},
};

static void derive_rules(void *values) {
    Sample *sample = values;
    sample->rules = sample->pace == PACE_FAST ? (SampleRules){8 * SETTING_FIXED_ONE, 1}
                                              : (SampleRules){4 * SETTING_FIXED_ONE, 3};
}

static bool check_cheats(const void *values, Problem *problem) {
    const Sample *sample = values;
    return !sample->cheats || sample->max_players < 100 ||
           problem_set(problem, "cheats needs max_players under 100.");
}

const SettingsDef sample_def = {
    .program = "sample",
    .summary = "Shows every kind of setting.",
    .environment_prefix = "SAMPLE_",
    .default_file = "sample.json",
    .operand = "server",
    .table = table,
    .size = sizeof(Sample),
    .derive_defaults = derive_rules,
    .check = check_cheats,
};
