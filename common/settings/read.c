#include "common/settings/read.h"

#include "common/base/json.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/settings/value.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    SettingLayer *layer;
    bool *seen;  // By the index of the key, groups included.
    int ordinal; // Of the key being read, in the order of the text.
    Problem *problem;
} Reader;

static const char *kind_of(const cJSON *item) {
    if (cJSON_IsBool(item)) {
        return cJSON_IsTrue(item) ? "true" : "false";
    }
    if (cJSON_IsArray(item) || cJSON_IsObject(item)) {
        return cJSON_IsArray(item) ? "a list" : "an object";
    }
    if (cJSON_IsNull(item)) {
        return "null";
    }
    return cJSON_IsNumber(item) ? "a number" : "text";
}

// Every value is parsed from text, so that a file and a flag always accept the same values.
bool value_read_json(const Setting *row, const cJSON *item, void *field, Problem *problem) {
    char number[32];
    const char *text = NULL;
    if (cJSON_IsString(item) && row->type != SETTING_GROUP) {
        text = item->valuestring;
    } else if (cJSON_IsBool(item) && row->type == SETTING_BOOL) {
        text = kind_of(item);
    } else if (cJSON_IsNumber(item) && value_is_number(row)) {
        snprintf(number, sizeof number, "%.15g", item->valuedouble);
        text = number;
    } else {
        ValueText expected = value_expected(row);
        return problem_set(problem, "must be %s, not %s.", expected.text, kind_of(item));
    }
    return value_parse(row, text, field, problem);
}

static bool read_value(Reader *reader, const SettingKey *key, const cJSON *item) {
    SettingLayer *layer = reader->layer;
    if (!value_read_json(key->row, item, key_field(key, layer->values), reader->problem)) {
        return problem_set(reader->problem, "%s %s", key->name.text, reader->problem->text);
    }
    layer->given[key - layer->keys->items] = true;
    return true;
}

static bool read_schema(Reader *reader, const cJSON *item) {
    if (!cJSON_IsString(item) || reader->layer->schema != NULL) {
        return problem_set(reader->problem, "$schema must be text, and be given once.");
    }
    reader->layer->schema = text_duplicate(item->valuestring, strlen(item->valuestring));
    return true;
}

static bool read_version(Reader *reader, const cJSON *item) {
    static const Setting row = {
        .type = SETTING_INT, .min = SETTINGS_FORMAT_VERSION, .max = SETTINGS_FORMAT_VERSION};
    return value_read_json(&row, item, &(int32_t){0}, reader->problem) ||
           problem_set(reader->problem, "$version must be %d. Is the file from a newer Snowmaze?",
                       SETTINGS_FORMAT_VERSION);
}

static const SettingKey *claim_key(Reader *reader, const SettingKey *group, const char *name) {
    char dotted[2 * KEY_CAPACITY];
    snprintf(dotted, sizeof dotted, "%s%s%s", group != NULL ? group->name.text : "",
             group != NULL ? "." : "", name + strspn(name, " "));
    const SettingKey *key = keys_require(reader->layer->keys, dotted, reader->problem);
    if (key == NULL) {
        return NULL;
    }
    bool *seen = &reader->seen[key - reader->layer->keys->items];
    if (*seen) {
        problem_set(reader->problem, "%s is given twice. Remove the duplicate.", key->name.text);
        return NULL;
    }
    *seen = true;
    return key;
}

// NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than the table does.
static bool read_members(Reader *reader, const SettingKey *group, const cJSON *object) {
    bool good = true;
    for (const cJSON *item = object->child; good && item != NULL; item = item->next) {
        reader->ordinal++;
        if (group == NULL && text_equal_any_case(item->string, "$schema")) {
            good = read_schema(reader, item);
        } else if (group == NULL && text_equal_any_case(item->string, "$version")) {
            good = read_version(reader, item);
        } else {
            const SettingKey *key = claim_key(reader, group, item->string);
            good = key != NULL && (key->row->type == SETTING_GROUP && cJSON_IsObject(item)
                                       ? read_members(reader, key, item)
                                       : read_value(reader, key, item));
        }
    }
    return good;
}

static bool read_object(SettingLayer *layer, const SettingKey *group, const char *name,
                        const char *json, size_t length, Problem *problem) {
    cJSON *root = json_parse_object(name, json, length, problem);
    if (root == NULL) {
        return false;
    }
    Reader reader = {layer, memory_allocate(layer->keys->count, sizeof(bool)), -1, problem};
    bool good = read_members(&reader, group, root) ||
                json_blame_key(name, json, length, reader.ordinal, problem);
    free(reader.seen);
    cJSON_Delete(root);
    return good;
}

bool layer_read_json(SettingLayer *layer, const char *name, const char *json, size_t length,
                     Problem *problem) {
    return read_object(layer, NULL, name, json, length, problem);
}

bool layer_read_text(SettingLayer *layer, const SettingKey *key, const char *label,
                     const char *text, Problem *problem) {
    return key->row->type == SETTING_GROUP
               ? read_object(layer, key, label, text, strlen(text), problem)
               : layer_give(layer, key, label, text, problem);
}

// For each Service, Kubernetes sets a variable such as NAME_PORT=tcp://10.0.0.1:80 in every pod. A
// Service that is named after the program thereby seems to give one of its settings.
static bool is_service_link(const SettingKey *key, const char *text) {
    return value_is_number(key->row) && (text_starts_with_any_case(text, "tcp://") ||
                                         text_starts_with_any_case(text, "udp://") ||
                                         text_starts_with_any_case(text, "sctp://"));
}

bool layer_read_environment(SettingLayer *layer, const char *prefix, Problem *problem) {
    for (int i = 0; i < layer->keys->count; i++) {
        const SettingKey *key = &layer->keys->items[i];
        SettingName variable = key_variable(key, prefix);
        const char *text = key->row->flag_only ? NULL : getenv(variable.text);
        if (text != NULL && text[0] != '\0' && !is_service_link(key, text) &&
            !layer_read_text(layer, key, variable.text, text, problem)) {
            return false;
        }
    }
    return true;
}
