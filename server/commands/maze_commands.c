// The command that plays maze files, and the limit on which of them a sender may name.
#include "server/commands/command_call.h"

#include "common/base/text.h"
#include "common/maze_files/maze_library.h"

#include <string.h>

static void show_mazes(CommandCall *call) {
    enum { LONGEST_LINE = 100 };
    const Service *service = call->service;
    string_printf(call->out, "maze = %s\nTo choose from: " RANDOM_MAZES,
                  service->mazes.count > 0 ? service->config.maze : RANDOM_MAZES);
    cJSON_AddStringToObject(cJSON_AddObjectToObject(call->facts, "settings"), "maze",
                            service->config.maze);
    cJSON *names = cJSON_AddArrayToObject(call->facts, "mazes");
    MazeListing library = maze_listing_of_library(service->folder.text);
    for (int i = 0, length = 0; i < library.count; i++) {
        bool wraps = length > LONGEST_LINE;
        length = (wraps ? 0 : length) +
                 string_printf(call->out, ",%c%s", wraps ? '\n' : ' ', library.entries[i].name);
        cJSON_AddItemToArray(names, cJSON_CreateString(library.entries[i].name));
    }
    string_add(call->out, "\n");
    maze_listing_destroy(&library);
}

// An admin in the chat is not trusted with the server's files, and so can give only a name in the
// library, which always means that maze.
static bool choose_source(const CommandCall *call, const char *given, Path *out) {
    MazeListing library = maze_listing_of_library(call->service->folder.text);
    const MazeEntry *entry = maze_listing_find(&library, given);
    bool is_random =
        given[0] == '\0' || (entry == NULL && text_equal_any_case(given, RANDOM_MAZES));
    bool is_host = call->sender->privilege == PRIVILEGE_HOST;
    bool is_allowed = is_random || is_host || entry != NULL;
    if (is_allowed) {
        text_copy(out->text, sizeof out->text, is_random ? "" : is_host ? given : entry->name);
    }
    maze_listing_destroy(&library);
    return is_allowed || problem_set(call->problem, "There is no such maze; /maze lists them. "
                                                    "Only the server's host can name other files.");
}

bool command_change_maze(CommandCall *call, const char *given) {
    Service *service = call->service;
    Path source;
    if (!choose_source(call, given, &source) ||
        !server_settings_check_path(source.text, call->problem) ||
        !service_load_mazes(service, source.text, call->problem)) {
        return false;
    }
    ServerSettings config = service->config;
    if (!settings_set(service->settings, "maze", source.text, &config, call->problem)) {
        return false;
    }
    service_apply_settings(service, config);
    string_printf(call->out, "maze = %s\n", source.text[0] != '\0' ? source.text : RANDOM_MAZES);
    cJSON_AddStringToObject(cJSON_AddObjectToObject(call->facts, "settings"), "maze", source.text);
    return true;
}

bool command_maze(CommandCall *call) {
    if (call->arguments.rest[0] == '\0') {
        show_mazes(call);
        return true;
    }
    Path given;
    arguments_take_rest(&call->arguments, given.text, sizeof given.text);
    return command_change_maze(call, given.text);
}
