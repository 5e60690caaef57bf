#include "common/settings/command_line.h"

#include "common/base/text.h"
#include "common/settings/read.h"
#include "common/settings/value.h"

#include <string.h>

const Setting shared_flag_table[] = {
    {"config", SETTING_TEXT, SETTING_FIELD(SharedFlags, config), .value_name = "FILE",
     .help = "Read the settings from this JSON file."},
    {"no_config", SETTING_BOOL, SETTING_FIELD(SharedFlags, no_config),
     .help = "Ignore the usual settings file and the environment."},
    {"set", SETTING_BOOL, SETTING_FIELD(SharedFlags, set), .value_name = "KEY=VALUE",
     .help = "Give any setting. Nested keys are dotted. May be repeated."},
    {"print_config", SETTING_BOOL, SETTING_FIELD(SharedFlags, print_config),
     .help = "Print every setting but the secrets as JSON, and exit."},
    {"check_config", SETTING_BOOL, SETTING_FIELD(SharedFlags, check_config),
     .help = "Check the settings, and exit."},
    {"print_schema", SETTING_BOOL, SETTING_FIELD(SharedFlags, print_schema),
     .help = "Print the JSON Schema of the settings file, and exit."},
    {"help", SETTING_BOOL, SETTING_FIELD(SharedFlags, help), .help = "Print this help, and exit."},
    {"version", SETTING_BOOL, SETTING_FIELD(SharedFlags, version),
     .help = "Print the version, and exit."},
    {0},
};

typedef struct {
    char **next, **end;
    SettingLayer *own, *shared;
    Problem *problem;
} Parser;

// "NAME" or "NAME=VALUE".
typedef struct {
    ValueText name;
    const char *value;
} Assignment;

static Assignment split(const char *text) {
    Assignment parts = {.value = strchr(text, '=')};
    text_copy(parts.name.text, sizeof parts.name.text, text);
    parts.name.text[strcspn(parts.name.text, "=")] = '\0';
    parts.value = parts.value != NULL ? parts.value + 1 : NULL;
    return parts;
}

static bool unknown_flag(Parser *parser, const char *typed, const char *name) {
    Suggestion own = keys_suggest(parser->own->keys, name, true);
    Suggestion shared = keys_suggest(parser->shared->keys, name, true);
    const SettingKey *key = own.distance <= shared.distance ? own.key : shared.key;
    ValueText excerpt = value_excerpt(typed);
    if (key == NULL) {
        return problem_set(parser->problem, "There is no flag %s. See --help.", excerpt.text);
    }
    SettingName nearest = key_flag(key);
    return problem_set(parser->problem, "There is no flag %s. Did you mean %s? See --help.",
                       excerpt.text, nearest.text);
}

static bool read_set(Parser *parser, const char *text) {
    Assignment parts = split(text);
    if (parts.value == NULL) {
        return problem_set(parser->problem, "--set needs KEY=VALUE, with no space around the =.");
    }
    const SettingKey *key = keys_require(parser->own->keys, parts.name.text, parser->problem);
    return (key != NULL &&
            layer_read_text(parser->own, key, key->name.text, parts.value, parser->problem)) ||
           problem_set(parser->problem, "--set: %s", parser->problem->text);
}

// A boolean flag consumes the next argument only if that is "true" or the like. An argument that is
// itself a flag is never taken as a value.
static const char *take_value(Parser *parser, bool is_switch) {
    if (parser->next < parser->end &&
        (is_switch ? value_is_truth(*parser->next) : strncmp(*parser->next, "--", 2) != 0)) {
        return *parser->next++;
    }
    return is_switch ? "true" : NULL;
}

static bool read_known_flag(Parser *parser, SettingLayer *layer, const SettingKey *key,
                            const char *value) {
    SettingName flag = key_flag(key);
    bool is_set = layer == parser->shared && key->offset == offsetof(SharedFlags, set);
    if (value == NULL) {
        value = take_value(parser, key->row->type == SETTING_BOOL && !is_set);
    }
    if (value == NULL) {
        return problem_set(parser->problem, "%s needs a value.", flag.text);
    }
    return is_set ? read_set(parser, value)
                  : layer_read_text(layer, key, flag.text, value, parser->problem);
}

static bool read_flag(Parser *parser, const char *argument) {
    Assignment parts = split(strcmp(argument, "-h") == 0 ? "--help" : argument);
    const char *name = parts.name.text + strspn(parts.name.text, "-");
    SettingLayer *layers[] = {parser->own, parser->shared};
    for (int i = 0; i < 2; i++) {
        const SettingKey *key = keys_find(layers[i]->keys, name);
        if (key != NULL) {
            return read_known_flag(parser, layers[i], key, parts.value);
        }
    }
    const SettingKey *negated =
        strncmp(name, "no-", 3) == 0 ? keys_find(parser->own->keys, name + 3) : NULL;
    if (negated != NULL && negated->row->type == SETTING_BOOL && parts.value == NULL) {
        return read_known_flag(parser, parser->own, negated, "false");
    }
    return unknown_flag(parser, parts.name.text, name);
}

static bool read_operand(Parser *parser, const char *operand, const char *argument) {
    const SettingKey *key = operand != NULL ? keys_find(parser->own->keys, operand) : NULL;
    if (key == NULL || layer_has(parser->own, key)) {
        ValueText excerpt = value_excerpt(argument);
        return problem_set(
            parser->problem,
            "\"%s\" belongs to no flag. A value with spaces needs quotes; see --help.",
            excerpt.text);
    }
    return layer_give(parser->own, key, key->name.text, argument, parser->problem);
}

bool command_line_read(int count, char **arguments, const char *operand, SettingLayer *layer,
                       SharedFlags *shared, Problem *problem) {
    SettingKeys shared_keys = keys_of_table(shared_flag_table, sizeof *shared);
    SettingLayer shared_layer = layer_create(&shared_keys);
    Parser parser = {arguments, arguments + count, layer, &shared_layer, problem};
    bool good = true;
    for (bool flags_ended = false; good && parser.next < parser.end;) {
        const char *argument = *parser.next++;
        if (flags_ended || argument[0] != '-') {
            good = read_operand(&parser, operand, argument);
        } else if (strcmp(argument, "--") == 0) {
            flags_ended = true;
        } else {
            good = read_flag(&parser, argument);
        }
    }
    *shared = *(SharedFlags *)shared_layer.values;
    if (good && shared->config.text[0] == '\0' &&
        layer_has(&shared_layer, keys_find(&shared_keys, "config"))) {
        good = problem_set(problem, "--config needs the name of a file.");
    }
    layer_free(&shared_layer);
    keys_free(&shared_keys);
    return good;
}
