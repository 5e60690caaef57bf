// The commands that change the game and its settings.
#include "server/commands/command_call.h"

#include "common/base/text.h"
#include "common/settings/key_list.h"

#include <string.h>

static bool show_setting(CommandCall *call, const char *key) {
    const Service *service = call->service;
    char value[SETTING_TEXT_CAPACITY];
    if (!settings_get(service->settings, key, &service->config, value, sizeof value,
                      call->problem)) {
        return false;
    }
    string_printf(call->out, "%s = %s\n", key, value);
    cJSON *shown = cJSON_GetObjectItem(call->facts, "settings");
    cJSON_AddStringToObject(
        shown != NULL ? shown : cJSON_AddObjectToObject(call->facts, "settings"), key, value);
    return true;
}

static bool change_setting(CommandCall *call, const char *key, const char *value) {
    Service *service = call->service;
    if (server_setting_is_fixed(key)) {
        return problem_set(call->problem, "%s can be set only when the server starts.", key);
    }
    if (strcmp(key, "maze") == 0) {
        return command_change_maze(call, value);
    }
    ServerSettings config = service->config;
    if (!settings_set(service->settings, key, value, &config, call->problem)) {
        return false;
    }
    service->mode_is_voted &= strcmp(key, "mode") != 0;
    service_apply_settings(service, config);
    show_setting(call, key); // A whole group of settings can be set, but has no value to show.
    return true;
}

static bool show_or_change(CommandCall *call, const char *key) {
    const char *value = call->arguments.rest;
    return value[0] == '\0' ? show_setting(call, key) : change_setting(call, key, value);
}

bool command_mode(CommandCall *call) {
    return show_or_change(call, "mode");
}

bool command_bots(CommandCall *call) {
    return show_or_change(call, "bots");
}

static bool start_level(CommandCall *call, int level) {
    service_restart(call->service, level);
    string_printf(call->out, "Started level %d.\n", level);
    cJSON_AddNumberToObject(call->facts, "level", level);
    return true;
}

bool command_level(CommandCall *call) {
    int level = world_level(server_world(call->service->server))->number;
    if (call->arguments.rest[0] == '\0') {
        string_printf(call->out, "This is level %d.\n", level);
        cJSON_AddNumberToObject(call->facts, "level", level);
        return true;
    }
    if (!word_to_number(call->arguments.rest, 1, MAX_FIRST_LEVEL, &level)) {
        return problem_set(call->problem, "The level must be from 1 to %d.", MAX_FIRST_LEVEL);
    }
    return start_level(call, level);
}

bool command_restart(CommandCall *call) {
    return start_level(call, call->service->config.level);
}

bool command_get(CommandCall *call) {
    if (call->arguments.rest[0] != '\0') {
        return show_setting(call, arguments_take_word(&call->arguments).text);
    }
    const char *key = NULL;
    for (int i = 0; (key = settings_key(call->service->settings, i)) != NULL; i++) {
        show_setting(call, key);
    }
    return true;
}

// Takes "KEY VALUE", "KEY=VALUE" and "KEY = VALUE", with the value in double quotes or not.
bool command_set(CommandCall *call) {
    const char *line = call->arguments.rest;
    Word key = arguments_take_word(&call->arguments);
    key.text[strcspn(key.text, "=")] = '\0';
    const char *value = line + strcspn(line, " =");
    if (value[0] == '\0') {
        return problem_set(call->problem, "Give a value too; \"\" is an empty one.");
    }
    value += strspn(value, " ");
    value += value[0] == '=';
    char bare[SETTING_TEXT_CAPACITY];
    arguments_take_rest(&(Arguments){value + strspn(value, " ")}, bare, sizeof bare);
    return change_setting(call, key_normalised(key.text).text, bare);
}

bool command_save(CommandCall *call) {
    Service *service = call->service;
    cJSON *saved = cJSON_AddArrayToObject(call->facts, "saved");
    const char *key = NULL;
    for (int i = 0; (key = settings_key(service->settings, i)) != NULL; i++) {
        if (!settings_was_set(service->settings, key) ||
            (service->mode_is_voted && strcmp(key, "mode") == 0)) {
            continue;
        }
        if (!settings_save(service->settings, key, &service->config, call->problem)) {
            return false;
        }
        string_printf(call->out, "Saved %s in %s.%s\n", key, settings_file(service->settings),
                      settings_overrides_file(service->settings, key)
                          ? " A flag or a variable will override it at a reload or a restart."
                          : "");
        cJSON_AddItemToArray(saved, cJSON_CreateString(key));
    }
    if (call->out->length == 0) {
        string_add(call->out, "Nothing has been set since the settings were read.\n");
    }
    return true;
}

bool command_unset(CommandCall *call) {
    Service *service = call->service;
    ServerSettings config = service->config;
    if (!settings_unset(service->settings, arguments_take_word(&call->arguments).text, &config,
                        call->problem)) {
        return false;
    }
    service_apply_settings(service, config);
    return true;
}

bool command_reload(CommandCall *call) {
    if (!service_reload(call->service, call->problem)) {
        return false;
    }
    string_add(call->out, "Reloaded.\n");
    return true;
}

bool command_quit(CommandCall *call) {
    service_stop(call->service);
    string_add(call->out, "Stopping.\n");
    return true;
}
