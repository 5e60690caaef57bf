// How a program declares its settings. One table yields the JSON reader, the flags, the environment
// variables, --help, the JSON Schema and the reference.
//
//     static const Setting table[] = {
//         {"port", SETTING_INT, SETTING_FIELD(Config, port), .initial = "27272", .max = 65535,
//          .help = "The UDP port; 0 picks a free one."},
//         {"rules", SETTING_GROUP, SETTING_FIELD(Config, rules), .members = rule_table,
//          .help = "The rules of the game."},
//         {0},
//     };
#pragma once

#include "common/base/problem.h"

#include <stddef.h>
#include <stdint.h>

// Each type beside the C type of the field that it fills.
typedef enum {
    SETTING_BOOL,   // bool
    SETTING_INT,    // int32_t, or uint32_t if `max` needs it
    SETTING_FLOAT,  // float
    SETTING_FIXED,  // Fixed; people write it, like `min` and `max`, in decimal world units
    SETTING_CHOICE, // an enum: the index of one of `choices`
    SETTING_TEXT,   // char[N]: plain text, as in text_is_plain
    SETTING_SIZE,   // SettingSize, written 1280x720; `min` and `max` bound both sides
    SETTING_COLOUR, // uint32_t 0xRRGGBB, written #rrggbb; "auto" is 0
    SETTING_GROUP,  // a struct, which `members` describes
} SettingType;

enum { SETTING_FIXED_ONE = 1024 }; // FIXED_ONE, which lies in a layer above this one.

typedef struct {
    int32_t width, height;
} SettingSize;

typedef struct Setting Setting;
struct Setting {
    const char *name; // In snake_case. NULL ends a table.
    SettingType type;
    bool secret;    // Never printed.
    bool flag_only; // A request to this run, such as --play: in no file or variable.
    size_t offset, size;
    const char *help;           // A sentence or two.
    const char *initial;        // The default, as typed. NULL: zero, or what derive_defaults sets.
    double min, max;            // For numbers, both included.
    const char *value_name;     // What --help calls the value, if not the type's usual word.
    const char *const *choices; // Ends with NULL.
    const Setting *members;     // Their offsets count from the start of the group's field.
    bool (*check)(const char *text, Problem *problem); // An optional further test of a text.
    const void *extra; // Whatever else the table's owner has to say about this setting.
};

#define SETTING_FIELD(Struct, member)                                                              \
    .offset = offsetof(Struct, member), .size = sizeof(((Struct *)0)->member)

// A program's settings as a whole. They fill one plain struct, called `values` throughout.
typedef struct {
    const char *program;            // "snowmaze-server"
    const char *summary;            // What it does, in one sentence.
    const char *environment_prefix; // "SNOWMAZE_SERVER_"
    const char *default_file;       // Optional: read from the user's config folder if it is there.
    const char *operand;            // Optional: the row that an argument with no flag sets.
    const Setting *table;
    size_t size; // Of the struct.

    // Optional: sets the defaults that depend on other settings, as the rules do on the mode.
    // Whatever the user gave is put back afterwards.
    void (*derive_defaults)(void *values);
    // Optional. It does the same a step earlier, for a setting that those defaults depend on.
    void (*imply_defaults)(void *values);

    // Optional: refuses a combination of values.
    bool (*check)(const void *values, Problem *problem);
} SettingsDef;
