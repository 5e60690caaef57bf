#include "common/settings/key_list.h"

#include "common/base/integer.h"
#include "common/base/memory.h"
#include "common/base/spelling.h"
#include "common/base/text.h"
#include "common/settings/value.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static inline bool fits_its_field(const Setting *row) {
    switch (row->type) {
    case SETTING_BOOL:
        return row->size == sizeof(bool);
    case SETTING_SIZE:
        return row->size == sizeof(SettingSize);
    case SETTING_TEXT:
        return row->size <= sizeof(ValueText);
    case SETTING_GROUP:
        return row->members != NULL;
    default:
        return row->size == sizeof(int32_t);
    }
}

// Puts a table's rows in the list just after `group`, or at its start if that has no row.
static void insert_rows(SettingKeys *keys, int at, SettingKey group, const Setting *table) {
    for (const Setting *row = table; row->name != NULL; row++, at++) {
        assert(fits_its_field(row) && row->help != NULL);
        SettingKey key = {
            .row = row, .offset = group.offset + row->offset, .depth = group.depth + 1};
        snprintf(key.name.text, sizeof key.name.text, "%s%s%s", group.name.text,
                 group.row != NULL ? "." : "", row->name);
        keys->items = memory_resize(keys->items, keys->count + 1, sizeof key);
        memmove(&keys->items[at + 1], &keys->items[at], (keys->count - at) * sizeof key);
        keys->items[at] = key;
        keys->count++;
    }
}

SettingKeys keys_of_table(const Setting *table, size_t values_size) {
    SettingKeys keys = {.values_size = values_size};
    insert_rows(&keys, 0, (SettingKey){.depth = -1}, table);
    for (int i = 0; i < keys.count; i++) {
        if (keys.items[i].row->type == SETTING_GROUP) {
            insert_rows(&keys, i + 1, keys.items[i], keys.items[i].row->members);
        }
    }
    return keys;
}

void keys_free(SettingKeys *keys) {
    free(keys->items);
    *keys = (SettingKeys){0};
}

SettingName key_normalised(const char *name) {
    SettingName out;
    text_make_plain(out.text, sizeof out.text, name);
    for (char *letter = out.text; *letter != '\0'; letter++) {
        *letter = (char)(*letter == '-' ? '_' : tolower((unsigned char)*letter));
    }
    return out;
}

const SettingKey *keys_find(const SettingKeys *keys, const char *name) {
    SettingName wanted = key_normalised(name);
    for (int i = 0; i < keys->count && strlen(name) < KEY_CAPACITY; i++) {
        if (strcmp(keys->items[i].name.text, wanted.text) == 0) {
            return &keys->items[i];
        }
    }
    return NULL;
}

// Groups do not count toward the slips that are allowed, or all of a group's keys would be near.
static int distance_to_key(const SettingKey *key, const char *name) {
    enum { SHORTEST_PART = 4, PART_DISTANCE = 2 };
    const char *last_dot = strrchr(name, '.');
    const char *leaf = last_dot != NULL ? last_dot + 1 : name;
    int in_any_group = spelling_distance(leaf, key->row->name);
    int as_typed = last_dot == NULL || in_any_group < SPELLING_FAR
                       ? spelling_distance(name, key->name.text)
                       : SPELLING_FAR;
    bool is_part = strlen(leaf) >= SHORTEST_PART && strstr(key->row->name, leaf) != NULL;
    return int_min(int_min(as_typed, in_any_group + 1), is_part ? PART_DISTANCE : SPELLING_FAR);
}

Suggestion keys_suggest(const SettingKeys *keys, const char *name, bool with_flag_only) {
    SettingName typed = key_normalised(name);
    Suggestion best = {NULL, SPELLING_FAR};
    for (const SettingKey *key = keys->items; key < keys->items + keys->count; key++) {
        int distance = distance_to_key(key, typed.text);
        if (distance < best.distance && (with_flag_only || !key->row->flag_only)) {
            best = (Suggestion){key, distance};
        }
    }
    return best;
}

const SettingKey *keys_require(const SettingKeys *keys, const char *name, Problem *problem) {
    const SettingKey *key = keys_find(keys, name);
    if (key == NULL) {
        ValueText excerpt = value_excerpt(name);
        const SettingKey *nearest = keys_suggest(keys, name, false).key;
        SpellingHint hint = spelling_hint(nearest != NULL ? nearest->name.text : NULL);
        problem_set(problem, "There is no setting \"%s\".%s", excerpt.text, hint.text);
    } else if (key->row->flag_only) {
        SettingName flag = key_flag(key);
        problem_set(problem, "\"%s\" is not a setting: pass %s on the command line.",
                    key->name.text, flag.text);
        return NULL;
    }
    return key;
}

SettingName key_flag(const SettingKey *key) {
    SettingName flag;
    snprintf(flag.text, sizeof flag.text, "--%s", key->name.text);
    for (char *letter = flag.text; *letter != '\0'; letter++) {
        *letter = (char)(*letter == '_' ? '-' : *letter);
    }
    return flag;
}

SettingName key_variable(const SettingKey *key, const char *prefix) {
    SettingName variable;
    snprintf(variable.text, sizeof variable.text, "%s%s", prefix, key->name.text);
    for (char *letter = variable.text; *letter != '\0'; letter++) {
        *letter = (char)(*letter == '.' ? '_' : toupper((unsigned char)*letter));
    }
    return variable;
}
