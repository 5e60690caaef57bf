// A table flattened into a list of dotted keys, and looking them up as people spell them.
#pragma once

#include "common/settings/table.h"

enum { KEY_CAPACITY = 96 };

typedef struct {
    char text[KEY_CAPACITY];
} SettingName;

typedef struct {
    SettingName name; // "rules.walk_speed"
    const Setting *row;
    size_t offset; // In the whole struct.
    int depth;     // 0 at the top level.
} SettingKey;

// Each group comes just before its members.
typedef struct {
    SettingKey *items;
    int count;
    size_t values_size;
} SettingKeys;

SettingKeys keys_of_table(const Setting *table, size_t values_size);
void keys_free(SettingKeys *keys);

// A name as people type it, in small letters, without surrounding spaces and with '_' for '-'.
SettingName key_normalised(const char *name);

// Takes the name in any form that key_normalised does. NULL if there is none.
const SettingKey *keys_find(const SettingKeys *keys, const char *name);

// The key with the smallest edit distance from a misspelt name.
typedef struct {
    const SettingKey *key; // NULL if none is near.
    int distance;
} Suggestion;

Suggestion keys_suggest(const SettingKeys *keys, const char *name, bool with_flag_only);

// Finds a key that can be stored. If there is none, the problem suggests one that is near.
const SettingKey *keys_require(const SettingKeys *keys, const char *name, Problem *problem);

// "--max-players" for max_players.
SettingName key_flag(const SettingKey *key);

// "PREFIX_RULES_WALK_SPEED" for rules.walk_speed.
SettingName key_variable(const SettingKey *key, const char *prefix);

static inline void *key_field(const SettingKey *key, const void *values) {
    return (char *)values + key->offset;
}
