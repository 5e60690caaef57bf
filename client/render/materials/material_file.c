// Reads a material's JSON file. Its keys and values may be as untidy as those of a settings file.
#include "client/render/materials/material.h"

#include "client/render/vectors.h"
#include "common/base/json.h"
#include "common/base/memory.h"
#include "common/base/spelling.h"
#include "common/base/text.h"
#include "common/settings/read.h"
#include "common/settings/value.h"

#include <stdlib.h>
#include <string.h>

#define PARAMETER_LIMIT 1e6

typedef struct {
    MaterialFile *file;
    int ordinal; // Of the key being read, in the order of the text.
    Problem *problem;
} Reader;

// `key` is the item's own, normalised.
typedef bool MemberReader(Reader *reader, const char *key, const cJSON *item);

static bool read_value(Reader *reader, const char *key, const cJSON *item, Setting row,
                       void *field) {
    return value_read_json(&row, item, field, reader->problem) ||
           problem_set(reader->problem, "\"%s\" %s", key, reader->problem->text);
}

static bool copy_name(Reader *reader, char out[ASSET_NAME_CAPACITY], const char *name) {
    text_copy(out, ASSET_NAME_CAPACITY, name);
    return strlen(name) < ASSET_NAME_CAPACITY ||
           problem_set(reader->problem, "\"%s\" is longer than %d bytes.", name,
                       ASSET_NAME_CAPACITY - 1);
}

static bool read_texture(Reader *reader, const char *key, const cJSON *item) {
    MaterialFile *file = reader->file;
    if (file->material.texture_count == MATERIAL_MAX_TEXTURES) {
        return problem_set(reader->problem, "There are more than %d textures.",
                           MATERIAL_MAX_TEXTURES);
    }
    int index = file->material.texture_count++;
    return copy_name(reader, file->material.textures[index].sampler, key) &&
           read_value(reader, key, item,
                      (Setting){.type = SETTING_TEXT, .size = ASSET_PATH_CAPACITY},
                      file->texture_files[index]);
}

static bool read_numbers(Reader *reader, const cJSON *item, MaterialParameter *parameter) {
    static const Setting row = {
        .type = SETTING_FLOAT, .min = -PARAMETER_LIMIT, .max = PARAMETER_LIMIT};
    parameter->size = cJSON_IsArray(item) ? cJSON_GetArraySize(item) : 1;
    bool ok =
        (parameter->size >= 1 && parameter->size <= (int)COUNT_OF(parameter->value)) ||
        problem_set(reader->problem, "\"%s\" must hold from one to four numbers.", parameter->name);
    for (int i = 0; ok && i < parameter->size; i++) {
        ok = read_value(reader, parameter->name,
                        cJSON_IsArray(item) ? cJSON_GetArrayItem(item, i) : item, row,
                        &parameter->value[i]);
    }
    return ok;
}

static bool read_colour(Reader *reader, const cJSON *item, MaterialParameter *parameter) {
    uint32_t colour = 0;
    bool ok = read_value(reader, parameter->name, item, (Setting){.type = SETTING_COLOUR}, &colour);
    parameter->size = 3;
    vector_store(colour_linear(colour, 1), parameter->value);
    return ok;
}

static bool read_parameter(Reader *reader, const char *key, const cJSON *item) {
    Material *material = &reader->file->material;
    if (material->parameter_count == MATERIAL_MAX_PARAMETERS) {
        return problem_set(reader->problem, "There are more than %d parameters.",
                           MATERIAL_MAX_PARAMETERS);
    }
    MaterialParameter *parameter = &material->parameters[material->parameter_count++];
    bool is_colour = cJSON_IsString(item) &&
                     (strchr(item->valuestring, '#') != NULL || strstr(key, "colour") != NULL);
    return copy_name(reader, parameter->name, key) &&
           (is_colour ? read_colour : read_numbers)(reader, item, parameter);
}

static bool is_repeated(const cJSON *object, const cJSON *item, const char *key) {
    for (const cJSON *earlier = object->child; earlier != item; earlier = earlier->next) {
        if (strcmp(key_normalised(earlier->string).text, key) == 0) {
            return true;
        }
    }
    return false;
}

static bool read_members(Reader *reader, const cJSON *object, MemberReader *read) {
    for (const cJSON *item = object->child; item != NULL; item = item->next) {
        reader->ordinal++;
        SettingName key = key_normalised(item->string);
        if (is_repeated(object, item, key.text)) {
            return problem_set(reader->problem, "\"%s\" is given twice.", key.text);
        }
        if (!read(reader, key.text, item)) {
            return false;
        }
    }
    return true;
}

static bool read_group(Reader *reader, const char *key, const cJSON *item, MemberReader *read) {
    return cJSON_IsObject(item)
               ? read_members(reader, item, read)
               : problem_set(reader->problem, "\"%s\" must be an object in { }.", key);
}

static bool read_version(Reader *reader, const char *key, const cJSON *item) {
    Setting row = {.type = SETTING_INT, .min = ASSET_FORMAT_VERSION, .max = ASSET_FORMAT_VERSION};
    return read_value(reader, key, item, row, &(int32_t){0}) ||
           problem_set(reader->problem, "This build reads only version %d.", ASSET_FORMAT_VERSION);
}

static bool read_shader(Reader *reader, const char *key, const cJSON *item) {
    ValueText name;
    return read_value(reader, key, item, (Setting){.type = SETTING_TEXT, .size = sizeof name},
                      name.text) &&
           copy_name(reader, reader->file->shader, key_normalised(name.text).text);
}

static bool read_layer(Reader *reader, const char *key, const cJSON *item) {
    static const char *const names[] = {"solid", "wall",    "ground", "distant",
                                        "sky",   "blended", "sprite", NULL};
    static const Layer layers[] = {LAYER_SOLID, LAYER_WALL,    LAYER_GROUND, LAYER_DISTANT,
                                   LAYER_SKY,   LAYER_BLENDED, LAYER_SPRITE};
    int index = 0;
    bool ok =
        read_value(reader, key, item, (Setting){.type = SETTING_CHOICE, .choices = names}, &index);
    reader->file->material.layer = layers[index];
    return ok;
}

static bool read_textures(Reader *reader, const char *key, const cJSON *item) {
    return read_group(reader, key, item, read_texture);
}

static bool read_parameters(Reader *reader, const char *key, const cJSON *item) {
    return read_group(reader, key, item, read_parameter);
}

static bool read_schema(Reader *reader, const char *key, const cJSON *item) {
    return cJSON_IsString(item) || problem_set(reader->problem, "\"%s\" must be text.", key);
}

static bool read_key(Reader *reader, const char *key, const cJSON *item) {
    static const struct {
        const char *key;
        MemberReader *read;
    } rows[] = {
        {"version", read_version},   {"shader", read_shader},         {"layer", read_layer},
        {"textures", read_textures}, {"parameters", read_parameters}, {"$schema", read_schema},
    };
    NearestName nearest = {.typed = key};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (strcmp(key, rows[i].key) == 0) {
            return rows[i].read(reader, key, item);
        }
        spelling_offer(&nearest, rows[i].key);
    }
    SpellingHint hint = spelling_hint(nearest.name);
    return problem_set(reader->problem, "\"%s\" is not a key of a material.%s", key,
                       nearest.name != NULL
                           ? hint.text
                           : " A shader's values belong in \"parameters\" or \"textures\".");
}

bool material_file_read(const char *path, MaterialFile *file, Problem *problem) {
    *file = (MaterialFile){.material.layer = LAYER_SOLID};
    size_t length = 0;
    char *json = file_read(path, ASSET_JSON_LIMIT, &length, problem);
    cJSON *root = json != NULL ? json_parse_object(path, json, length, problem) : NULL;
    Reader reader = {file, -1, problem};
    bool ok = root != NULL &&
              (read_members(&reader, root, read_key) ||
               json_blame_key(path, json, length, reader.ordinal, problem)) &&
              (file->shader[0] != '\0' || problem_set(problem, "it names no \"shader\""));
    cJSON_Delete(root);
    free(json);
    return ok;
}
