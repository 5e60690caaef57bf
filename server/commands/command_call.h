// What a command is given, and the commands themselves. Each prints its answer to `out`, or
// returns false with a `problem`.
#pragma once

#include "common/base/string_builder.h"
#include "server/commands/arguments.h"
#include "server/service/service.h"

#include <cJSON.h>

typedef struct {
    Service *service;
    const CommandSender *sender;
    Arguments arguments; // What follows the command's name.
    AccessListKind list; // The list that the command's row names, if it concerns one.
    StringBuilder *out;
    cJSON *facts; // What `out` says, as an object for --json. docs/hosting.md lists the fields.
    Problem *problem;
    ChangeNumber change_number; // Set by a command whose answer must wait for the disk.
    bool has_begun_copy;        // The same, for a backup or a restore.
} CommandCall;

// Adds an empty object to an array of the facts, and returns it.
static inline cJSON *facts_add_row(cJSON *array) {
    cJSON *row = cJSON_CreateObject();
    cJSON_AddItemToArray(array, row);
    return row;
}

// These are in info_commands.c.
bool command_status(CommandCall *call);
bool command_players(CommandCall *call);
bool command_recent(CommandCall *call);
bool command_map(CommandCall *call);

// These are in moderation_commands.c.
bool command_say(CommandCall *call);
bool command_kick(CommandCall *call);
bool command_ban(CommandCall *call);
bool command_mute(CommandCall *call);

// These are in list_commands.c.
bool command_list_key(CommandCall *call);
bool command_unlist(CommandCall *call);
bool command_show_list(CommandCall *call);

// These are in player_commands.c.
bool command_ignore(CommandCall *call);
bool command_unignore(CommandCall *call);
bool command_votekick(CommandCall *call);

// These are in record_commands.c.
bool command_top(CommandCall *call);
bool command_forget(CommandCall *call);

// These are in backup_commands.c.
bool command_backup(CommandCall *call);
bool command_restore(CommandCall *call);

// These are in maze_commands.c. The second is also what `set maze` does.
bool command_maze(CommandCall *call);
bool command_change_maze(CommandCall *call, const char *given);

// These are in game_commands.c.
bool command_mode(CommandCall *call);
bool command_level(CommandCall *call);
bool command_restart(CommandCall *call);
bool command_bots(CommandCall *call);
bool command_get(CommandCall *call);
bool command_set(CommandCall *call);
bool command_unset(CommandCall *call);
bool command_save(CommandCall *call);
bool command_reload(CommandCall *call);
bool command_quit(CommandCall *call);
