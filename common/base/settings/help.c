#include "common/base/settings/help.h"

#include "common/base/settings/command_line.h"
#include "common/base/settings/value.h"
#include "common/base/text_stream.h"

#include <stdlib.h>
#include <string.h>

enum { PAGE_WIDTH = 80, HELP_COLUMN = 28 };

// Goes on from `column`, and starts each further line at `indent`.
static void print_wrapped(FILE *out, int column, int indent, const char *text) {
    for (bool first = true; *text != '\0'; first = false) {
        int length = (int)strcspn(text, " ");
        if (first ? column + 2 > indent && column > 0 : column + 1 + length > PAGE_WIDTH) {
            fputc('\n', out);
            column = 0;
        }
        int gap = column == 0 || first ? indent - column : 1;
        column += fprintf(out, "%*s%.*s", gap, "", length, text);
        text += length + strspn(text + length, " ");
    }
    fputc('\n', out);
}

static const char *value_name(const Setting *row) {
    static const char *const usual[] = {
        [SETTING_BOOL] = "",    [SETTING_INT] = "N",          [SETTING_FLOAT] = "X",
        [SETTING_FIXED] = "X",  [SETTING_CHOICE] = "NAME",    [SETTING_TEXT] = "TEXT",
        [SETTING_SIZE] = "WxH", [SETTING_COLOUR] = "#RRGGBB", [SETTING_GROUP] = "JSON",
    };
    return row->value_name != NULL ? row->value_name : usual[row->type];
}

static void print_entry(FILE *out, const char *label, const Setting *row) {
    TextStream stream;
    FILE *text = text_stream_start(&stream);
    bool has_range = value_is_number(row) || row->type == SETTING_CHOICE;
    bool has_default = row->initial != NULL && row->initial[0] != '\0' && !row->secret;
    ValueText expected = value_expected(row);
    fprintf(text, row->help[strlen(row->help) - 1] == '.' ? "%s" : "%s.", row->help);
    if (has_range) {
        fprintf(text, " Takes %s.", expected.text);
    }
    if (has_default) {
        fprintf(text, " Default: %s.", row->initial);
    }
    char *description = text_stream_finish(&stream);
    print_wrapped(out, fprintf(out, "  %s", label), HELP_COLUMN, description);
    free(description);
}

static bool is_operand(const SettingsDef *def, const SettingKey *key) {
    return def->operand != NULL && strcmp(key->name.text, def->operand) == 0;
}

static void print_flags(FILE *out, const SettingsDef *def, const SettingKeys *keys) {
    for (const SettingKey *key = keys->items; key < keys->items + keys->count; key++) {
        if (key->depth == 0 && key->row->type != SETTING_GROUP && !is_operand(def, key)) {
            const char *value = value_name(key->row);
            SettingName flag = key_flag(key);
            char label[2 * KEY_CAPACITY];
            snprintf(label, sizeof label, "%s%s%s", flag.text, value[0] != '\0' ? " " : "", value);
            print_entry(out, label, key->row);
        }
    }
}

static void print_nested_keys(FILE *out, const SettingKeys *keys) {
    const char *heading = "\nSettings for --set:\n";
    for (const SettingKey *key = keys->items; key < keys->items + keys->count; key++) {
        if (key->depth > 0 && key->row->type != SETTING_GROUP) {
            fputs(heading, out);
            heading = "";
            print_entry(out, key->name.text, key->row);
        }
    }
}

static void print_sources(FILE *out, const SettingsDef *def) {
    char text[512];
    bool has_file = def->default_file != NULL;
    snprintf(text, sizeof text,
             "Flags beat the environment, which beats the file%s%s. A setting's variable is %s and "
             "its key in capitals. To turn a switch off, write --no- before its name.",
             has_file ? ", by default ~/.config/snowmaze/" : "", has_file ? def->default_file : "",
             def->environment_prefix);
    fputs("\nSources:\n", out);
    print_wrapped(out, 0, 2, text);
    fputs("\nExit status:\n  0 success, 1 failure while running, 2 bad usage or settings.\n", out);
}

char *help_text(const SettingsDef *def, const SettingKeys *keys) {
    TextStream stream;
    FILE *out = text_stream_start(&stream);
    const SettingKey *operand = def->operand != NULL ? keys_find(keys, def->operand) : NULL;
    fprintf(out, "Usage: %s [FLAGS]", def->program);
    if (operand != NULL) {
        fprintf(out, " [%s]", value_name(operand->row));
    }
    fputc('\n', out);
    print_wrapped(out, 0, 0, def->summary);

    fputs("\nFlags:\n", out);
    if (operand != NULL) {
        print_entry(out, value_name(operand->row), operand->row);
    }
    print_flags(out, def, keys);
    SettingKeys shared = keys_of_table(shared_flag_table, sizeof(SharedFlags));
    print_flags(out, def, &shared);
    keys_free(&shared);
    print_nested_keys(out, keys);
    print_sources(out, def);
    return text_stream_finish(&stream);
}
