#include "common/settings/settings.h"

#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/base/version.h"
#include "common/os/files.h"
#include "common/os/paths.h"
#include "common/settings/command_line.h"
#include "common/settings/help.h"
#include "common/settings/layer.h"
#include "common/settings/read.h"
#include "common/settings/value.h"
#include "common/settings/write.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Each source has a layer. They are listed from the weakest to the strongest.
typedef enum {
    SOURCE_DEFAULTS,
    SOURCE_FILE,
    SOURCE_ENVIRONMENT,
    SOURCE_FLAGS,
    SOURCE_LIVE,
    SOURCE_COUNT,
} SettingSource;

struct Settings {
    const SettingsDef *def;
    SettingKeys keys;
    SettingLayer layers[SOURCE_COUNT];
    Path file;          // Empty if there is none.
    bool file_required; // The user named it, so it must exist.
};

// What a source has given outranks any default, so it is applied again afterwards.
static void change_defaults(void (*change)(void *values), const SettingLayer *layers,
                            void *values) {
    if (change != NULL) {
        change(values);
        for (SettingSource source = SOURCE_FILE; source < SOURCE_COUNT; source++) {
            layer_apply(&layers[source], values);
        }
    }
}

static void merge(const SettingsDef *def, const SettingLayer *layers, void *values) {
    memset(values, 0, def->size);
    for (SettingSource source = SOURCE_DEFAULTS; source < SOURCE_COUNT; source++) {
        layer_apply(&layers[source], values);
    }
    change_defaults(def->imply_defaults, layers, values);
    change_defaults(def->derive_defaults, layers, values);
}

// Installs new file and live layers if they were `read` without error and the result is valid. A
// layer with no keys means no change. The layers that are not kept are freed.
static bool adopt(Settings *settings, bool read, SettingLayer file, SettingLayer live, void *values,
                  Problem *problem) {
    const SettingsDef *def = settings->def;
    SettingLayer fresh[SOURCE_COUNT] = {[SOURCE_FILE] = file, [SOURCE_LIVE] = live};
    SettingLayer trial[SOURCE_COUNT];
    for (SettingSource source = 0; source < SOURCE_COUNT; source++) {
        trial[source] = fresh[source].keys != NULL ? fresh[source] : settings->layers[source];
    }
    void *merged = memory_allocate(1, def->size);
    merge(def, trial, merged);
    bool good = read && (def->check == NULL || def->check(merged, problem));
    if (good) {
        memcpy(values, merged, def->size);
    }
    for (SettingSource source = 0; source < SOURCE_COUNT; source++) {
        if (good && fresh[source].keys != NULL) {
            layer_free(&settings->layers[source]);
            settings->layers[source] = fresh[source];
        } else {
            layer_free(&fresh[source]);
        }
    }
    free(merged);
    return good;
}

Settings *settings_create(const SettingsDef *def, void *values) {
    Settings *settings = memory_allocate(1, sizeof *settings);
    settings->def = def;
    settings->keys = keys_of_table(def->table, def->size);
    for (SettingSource source = 0; source < SOURCE_COUNT; source++) {
        settings->layers[source] = layer_create(&settings->keys);
    }
    for (int i = 0; i < settings->keys.count; i++) {
        const SettingKey *key = &settings->keys.items[i];
        Problem problem;
        bool valid = key->row->initial == NULL || layer_give(&settings->layers[SOURCE_DEFAULTS],
                                                             key, "", key->row->initial, &problem);
        assert(valid && "A default must pass its own row's checks.");
        (void)valid;
    }
    merge(def, settings->layers, values);
    return settings;
}

void settings_destroy(Settings *settings) {
    if (settings == NULL) {
        return;
    }
    for (SettingSource source = 0; source < SOURCE_COUNT; source++) {
        layer_free(&settings->layers[source]);
    }
    keys_free(&settings->keys);
    free(settings);
}

bool settings_read_json(Settings *settings, const char *name, const char *json, size_t length,
                        void *values, Problem *problem) {
    SettingLayer file = layer_create(&settings->keys);
    bool read = layer_read_json(&file, name, json, length, problem);
    return adopt(settings, read, file, (SettingLayer){0}, values, problem);
}

static bool read_file(const Settings *settings, SettingLayer *layer, Problem *problem) {
    const char *path = settings->file.text;
    if (!settings->file_required && !file_exists(path)) {
        return true;
    }
    size_t length;
    char *json = file_read(path, SETTINGS_FILE_LIMIT, &length, problem);
    bool read = json != NULL && layer_read_json(layer, path, json, length, problem);
    free(json);
    return read;
}

bool settings_reload(Settings *settings, void *values, Problem *problem) {
    SettingLayer file = layer_create(&settings->keys);
    bool read = read_file(settings, &file, problem);
    return adopt(settings, read, file, layer_create(&settings->keys), values, problem);
}

bool settings_set(Settings *settings, const char *key, const char *text, void *values,
                  Problem *problem) {
    const SettingKey *found = keys_require(&settings->keys, key, problem);
    SettingLayer live = layer_copy(&settings->layers[SOURCE_LIVE]);
    bool read = found != NULL && layer_read_text(&live, found, found->name.text, text, problem);
    return adopt(settings, read, (SettingLayer){0}, live, values, problem);
}

bool settings_unset(Settings *settings, const char *key, void *values, Problem *problem) {
    const SettingKeys *keys = &settings->keys;
    const SettingKey *found = keys_require(keys, key, problem);
    SettingLayer live = layer_copy(&settings->layers[SOURCE_LIVE]);
    for (const SettingKey *each = found; each != NULL && each < &keys->items[keys->count] &&
                                         (each == found || each->depth > found->depth);
         each++) {
        live.given[each - keys->items] = false;
    }
    return adopt(settings, found != NULL, (SettingLayer){0}, live, values, problem);
}

bool settings_give_flag(Settings *settings, const char *key, const char *text, void *values,
                        Problem *problem) {
    const SettingKey *found = keys_require(&settings->keys, key, problem);
    bool read =
        found != NULL && layer_give(&settings->layers[SOURCE_FLAGS], found, key, text, problem);
    return adopt(settings, read, (SettingLayer){0}, (SettingLayer){0}, values, problem);
}

static const SettingKey *require_value(const Settings *settings, const char *name,
                                       Problem *problem) {
    const SettingKey *key = keys_require(&settings->keys, name, problem);
    if (key != NULL && key->row->type == SETTING_GROUP) {
        problem_set(problem, "%s is a group: name one of its settings, such as %s.", key->name.text,
                    key[1].name.text);
        return NULL;
    }
    return key;
}

static bool write_file(const Settings *settings, const SettingLayer *layer, Problem *problem) {
    char *json = json_of_layer(layer);
    bool written = folder_create_for(settings->file.text, problem) &&
                   file_replace(settings->file.text, json, strlen(json), problem);
    free(json);
    return written;
}

// The file is read afresh, because an editor or another window may have changed it. The value goes
// through its text, so that nothing is written which could not be read back.
bool settings_save(Settings *settings, const char *key, const void *values, Problem *problem) {
    const SettingKey *found = require_value(settings, key, problem);
    if (found == NULL) {
        return false;
    }
    if (settings->file.text[0] == '\0') {
        return problem_set(problem, "There is no settings file to save to.");
    }
    const char *name = found->name.text;
    ValueText value = value_format(found->row, key_field(found, values));
    SettingLayer file = layer_create(&settings->keys);
    bool saved = read_file(settings, &file, problem) &&
                 layer_give(&file, found, name, value.text, problem) &&
                 write_file(settings, &file, problem) &&
                 layer_give(&settings->layers[SOURCE_LIVE], found, name, value.text, problem);
    layer_free(&file);
    return saved;
}

static bool is_given_by(const Settings *settings, const char *key, SettingSource weakest,
                        SettingSource strongest) {
    const SettingKey *found = keys_find(&settings->keys, key);
    assert(found != NULL);
    for (SettingSource source = weakest; source <= strongest; source++) {
        if (layer_has(&settings->layers[source], found)) {
            return true;
        }
    }
    return false;
}

bool settings_given(const Settings *settings, const char *key) {
    return is_given_by(settings, key, SOURCE_FILE, SOURCE_LIVE);
}

bool settings_was_set(const Settings *settings, const char *key) {
    return is_given_by(settings, key, SOURCE_LIVE, SOURCE_LIVE);
}

bool settings_overrides_file(const Settings *settings, const char *key) {
    return is_given_by(settings, key, SOURCE_ENVIRONMENT, SOURCE_FLAGS);
}

const char *settings_file(const Settings *settings) {
    return settings->file.text;
}

bool settings_get(const Settings *settings, const char *key, const void *values, char *text,
                  size_t capacity, Problem *problem) {
    const SettingKey *found = require_value(settings, key, problem);
    if (found == NULL) {
        return false;
    }
    ValueText value = value_format(found->row, key_field(found, values));
    const char *hidden = value.text[0] != '\0' ? "(set)" : "(not set)";
    text_copy(text, capacity, found->row->secret ? hidden : value.text);
    return true;
}

const char *settings_key(const Settings *settings, int index) {
    for (int i = 0; i < settings->keys.count; i++) {
        const SettingKey *key = &settings->keys.items[i];
        if (key->row->type != SETTING_GROUP && !key->row->flag_only && index-- == 0) {
            return key->name.text;
        }
    }
    return NULL;
}

bool settings_differ(const Settings *settings, const char *key, const void *a, const void *b) {
    const SettingKey *found = keys_find(&settings->keys, key);
    assert(found != NULL);
    return found->row->type == SETTING_TEXT
               ? strcmp(key_field(found, a), key_field(found, b)) != 0
               : memcmp(key_field(found, a), key_field(found, b), found->row->size) != 0;
}

static void print_and_free(char *text) {
    fputs(text, stdout);
    free(text);
}

// These need no settings, so they work even when the file is broken.
static bool answer_about_program(const Settings *settings, const SharedFlags *flags,
                                 const void *defaults) {
    if (flags->help) {
        print_and_free(help_text(settings->def, &settings->keys));
    } else if (flags->version) {
        printf("%s %s\n", settings->def->program, version_text());
    } else if (flags->print_schema) {
        print_and_free(json_of_schema(settings->def, &settings->keys, defaults));
    }
    return flags->help || flags->version || flags->print_schema;
}

static bool answer_about_settings(const Settings *settings, const SharedFlags *flags,
                                  const void *values) {
    if (flags->print_config) {
        print_and_free(json_of_values(&settings->keys, values));
    } else if (flags->check_config) {
        puts("The settings are valid.");
    }
    return flags->print_config || flags->check_config;
}

static bool choose_file(Settings *settings, const SharedFlags *flags, Problem *problem) {
    const char *usual = settings->def->default_file;
    settings->file = flags->config;
    settings->file_required = flags->config.text[0] != '\0';
    Path folder; // A user with no home, as in some containers, has no usual file.
    if (settings->file_required || flags->no_config || usual == NULL ||
        !path_of_user_folder(FOLDER_CONFIG, &folder, problem)) {
        return true;
    }
    return path_join(&settings->file, folder.text, usual, problem);
}

static bool read_sources(Settings *settings, const SharedFlags *flags, void *values,
                         Problem *problem) {
    return choose_file(settings, flags, problem) &&
           (flags->no_config ||
            layer_read_environment(&settings->layers[SOURCE_ENVIRONMENT],
                                   settings->def->environment_prefix, problem)) &&
           settings_reload(settings, values, problem);
}

static int complain(const SettingsDef *def, const char *text, int exit_status) {
    char sanitised[sizeof(Problem)];
    text_sanitise(sanitised, sizeof sanitised, text);
    fprintf(stderr, "%s: %s\n", def->program, sanitised);
    return exit_status;
}

Settings *settings_start(const SettingsDef *def, int argc, char **argv, void *values,
                         int *exit_status) {
    Settings *settings = settings_create(def, values);
    SharedFlags flags;
    Problem problem;
    *exit_status = EXIT_SUCCESS;
    bool good = command_line_read(argc - 1, argv + 1, def->operand, &settings->layers[SOURCE_FLAGS],
                                  &flags, &problem);
    if (good && !answer_about_program(settings, &flags, values)) {
        good = read_sources(settings, &flags, values, &problem);
        if (good && !answer_about_settings(settings, &flags, values)) {
            return settings;
        }
    }
    if (!good) {
        *exit_status = complain(def, problem.text, EXIT_USAGE);
    } else if (fflush(stdout) != 0 || ferror(stdout)) {
        *exit_status = complain(def, "Cannot write to standard output.", EXIT_FAILURE);
    }
    settings_destroy(settings);
    return NULL;
}
