#include "server/commands/command.h"

#include "common/base/memory.h"
#include "common/base/string_builder.h"
#include "common/base/text.h"
#include "common/os/clock.h"
#include "server/commands/command_call.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name;
    const char *usage; // The arguments. Those in brackets may be left out.
    bool (*run)(CommandCall *call);
    Privilege needs;
    AccessListKind list; // The list that it changes or shows, if any.
    const char *help;
} Command;

static bool command_help(CommandCall *call);

// The rows are in the order of the privilege that they need.
static const Command commands[] = {
    {"help", "[COMMAND]", command_help, PRIVILEGE_PLAYER,
     .help = "List the commands that you may give."},
    {"top", "[MODE | daily [DATE]]", command_top, PRIVILEGE_PLAYER,
     .help = "Show this game's leaderboard, a mode's, or the daily maze's."},
    {"ignore", "PLAYER", command_ignore, PRIVILEGE_PLAYER,
     .help = "Mute a player for yourself, by name or id."},
    {"unignore", "PLAYER", command_unignore, PRIVILEGE_PLAYER,
     .help = "Hear an ignored player again."},
    {"votekick", "PLAYER", command_votekick, PRIVILEGE_PLAYER,
     .help = "Vote to keep a player out for ten minutes."},

    {"players", "", command_players, PRIVILEGE_MODERATOR, .help = "List who is playing."},
    {"recent", "", command_recent, PRIVILEGE_MODERATOR, .help = "List who has left lately."},
    {"kick", "PLAYER [REASON]", command_kick, PRIVILEGE_MODERATOR,
     .help = "Remove a player, by id or name."},
    {"mute", "WHO [TIME] [REASON]", command_mute, PRIVILEGE_MODERATOR, LIST_MUTES,
     .help = "Silence a player, for good or for a time like 2h."},
    {"unmute", "WHO", command_unlist, PRIVILEGE_MODERATOR, LIST_MUTES, .help = "Lift a mute."},
    {"mutes", "", command_show_list, PRIVILEGE_MODERATOR, LIST_MUTES, .help = "List the mutes."},

    {"status", "", command_status, PRIVILEGE_ADMIN, .help = "Show how the server is doing."},
    {"map", "", command_map, PRIVILEGE_ADMIN, .help = "Draw the maze as it is now."},
    {"say", "TEXT", command_say, PRIVILEGE_ADMIN, .help = "Tell everyone."},
    {"ban", "WHO [TIME] [REASON]", command_ban, PRIVILEGE_ADMIN, LIST_BANS,
     .help = "Ban a player's key, an address or a range, for good or for a time."},
    {"unban", "WHO", command_unlist, PRIVILEGE_ADMIN, LIST_BANS,
     .help = "Lift a ban, by name, key, address or range."},
    {"bans", "", command_show_list, PRIVILEGE_ADMIN, LIST_BANS, .help = "List the bans."},
    {"op", "WHO", command_list_key, PRIVILEGE_ADMIN, LIST_ADMINS,
     .help = "Make a player or key an admin, who gives commands in chat after a /."},
    {"deop", "WHO", command_unlist, PRIVILEGE_ADMIN, LIST_ADMINS,
     .help = "Take an admin's rights away."},
    {"admins", "", command_show_list, PRIVILEGE_ADMIN, LIST_ADMINS, .help = "List the admins."},
    {"mod", "WHO", command_list_key, PRIVILEGE_ADMIN, LIST_MODERATORS,
     .help = "Make a player or key a moderator, who can kick and mute."},
    {"unmod", "WHO", command_unlist, PRIVILEGE_ADMIN, LIST_MODERATORS,
     .help = "Take a moderator's rights away."},
    {"mods", "", command_show_list, PRIVILEGE_ADMIN, LIST_MODERATORS,
     .help = "List the moderators."},
    {"allow", "WHO", command_list_key, PRIVILEGE_ADMIN, LIST_ALLOWED,
     .help = "Let a player or key join while allow_list is on."},
    {"disallow", "WHO", command_unlist, PRIVILEGE_ADMIN, LIST_ALLOWED,
     .help = "Take a key off the allow-list."},
    {"allowed", "", command_show_list, PRIVILEGE_ADMIN, LIST_ALLOWED,
     .help = "Show the allow-list."},
    {"forget", "WHO", command_forget, PRIVILEGE_ADMIN,
     .help = "Remove a player's totals and bests."},
    {"mode", "[MODE]", command_mode, PRIVILEGE_ADMIN,
     .help = "Show the mode, or start a game in another."},
    {"maze", "[NAME | PATH]", command_maze, PRIVILEGE_ADMIN,
     .help = "List the mazes, or start a game in one or in a folder of them."},
    {"level", "[NUMBER]", command_level, PRIVILEGE_ADMIN,
     .help = "Show the level, or jump to another."},
    {"restart", "", command_restart, PRIVILEGE_ADMIN, .help = "Start afresh at the first level."},
    {"bots", "[NUMBER]", command_bots, PRIVILEGE_ADMIN,
     .help = "Show or set how many players the bots fill up to."},
    {"get", "[KEY]", command_get, PRIVILEGE_ADMIN, .help = "Show one setting, or all."},
    {"set", "KEY VALUE", command_set, PRIVILEGE_ADMIN,
     .help = "Change a setting until the next reload."},
    {"unset", "KEY", command_unset, PRIVILEGE_ADMIN,
     .help = "Take back what was set, for one setting or for all rules."},
    {"save", "", command_save, PRIVILEGE_ADMIN,
     .help = "Write what has been set into the settings file."},
    {"reload", "", command_reload, PRIVILEGE_ADMIN, .help = "Read the settings file again."},
    {"quit", "", command_quit, PRIVILEGE_ADMIN, .help = "Tell the players and stop the server."},

    // These name files on the server's machine.
    {"backup", "[FILE]", command_backup, PRIVILEGE_HOST, .help = "Copy the records to a new file."},
    {"restore", "FILE", command_restore, PRIVILEGE_HOST,
     .help = "Replace the records with a backup."},
};

// The error does not repeat what was typed, since a mistyped line may hold the password.
static const Command *take_command(CommandCall *call) {
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (arguments_take_phrase(&call->arguments, commands[i].name)) {
            return &commands[i];
        }
    }
    problem_set(call->problem, "There is no such command; help lists them.");
    return NULL;
}

// The chat has no columns, and there a command needs its slash.
static void describe(CommandCall *call, const Command *command) {
    if (call->sender->id == NOBODY) {
        string_printf(call->out, "%-8s %-21s  %s\n", command->name, command->usage, command->help);
    } else {
        string_printf(call->out, "/%s%s%s: %s\n", command->name,
                      command->usage[0] != '\0' ? " " : "", command->usage, command->help);
    }
}

// Staff have more commands than the chat can show with a line for each, so it only names them.
static void name_commands(CommandCall *call) {
    string_add(call->out, "/help COMMAND explains each of these:");
    for (size_t i = 0; i < COUNT_OF(commands) && commands[i].needs <= call->sender->privilege;
         i++) {
        bool starts_line = i == 0 || commands[i].needs != commands[i - 1].needs;
        string_printf(call->out, "%s/%s", starts_line ? "\n" : " ", commands[i].name);
    }
    string_add(call->out, "\n");
}

static bool command_help(CommandCall *call) {
    if (call->arguments.rest[0] != '\0') {
        const Command *command = take_command(call);
        if (command != NULL) {
            describe(call, command);
        }
        return command != NULL;
    }
    if (call->sender->id != NOBODY && call->sender->privilege > PRIVILEGE_PLAYER) {
        name_commands(call);
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(commands) && commands[i].needs <= call->sender->privilege;
         i++) {
        describe(call, &commands[i]);
    }
    return true;
}

static bool fits_usage(const Command *command, Arguments arguments) {
    char first = command->usage[0];
    return first == '[' || (first == '\0') == (arguments.rest[0] == '\0');
}

static bool deny(CommandCall *call, const Command *command) {
    static const char *const who[] = {
        [PRIVILEGE_MODERATOR] = "admins and moderators",
        [PRIVILEGE_ADMIN] = "admins",
        [PRIVILEGE_HOST] = "host",
    };
    LOG(call->service->log, "denied", LOG_INT("id", call->sender->id),
        LOG_STRING("name", call->sender->name), LOG_STRING("command", command->name));
    return problem_set(call->problem, "Only this server's %s can give that command. Try /help.",
                       who[command->needs]);
}

static bool dispatch(CommandCall *call) {
    const CommandSender *sender = call->sender;
    const Command *command = take_command(call);
    if (command == NULL) {
        return false;
    }
    if (sender->privilege < command->needs) {
        return deny(call, command);
    }
    if (!fits_usage(command, call->arguments)) {
        return problem_set(call->problem, "Usage: %s%s%s", command->name,
                           command->usage[0] != '\0' ? " " : "", command->usage);
    }
    if (sender->name[0] != '\0' && sender->privilege > PRIVILEGE_PLAYER) {
        LOG(call->service->log, "command", LOG_STRING("command", command->name),
            LOG_STRING("by", sender->name), LOG_INT("id", sender->id));
    }
    call->list = command->list;
    return command->run(call);
}

// Copies the line as plain text, with spaces for tabs and without a leading slash or byte-order
// mark.
static void normalise_line(char *out, size_t capacity, const char *line) {
    static const char mark[] = "\xEF\xBB\xBF";
    line += strncmp(line, mark, strlen(mark)) == 0 ? strlen(mark) : 0;
    line += strspn(line, " \t/");
    char spaced[COMMAND_LIMIT + 1];
    text_copy(spaced, sizeof spaced, line);
    for (char *tab = spaced; (tab = strchr(tab, '\t')) != NULL;) {
        *tab = ' ';
    }
    text_make_plain(out, capacity, spaced);
}

void command_run(Service *service, const CommandSender *sender, const char *line) {
    records_update(service->records, clock_now()); // An idle server may not have looked lately.
    char plain[3 * COMMAND_LIMIT + 1];
    normalise_line(plain, sizeof plain, line);
    Problem problem;
    CommandCall call = {.service = service,
                        .sender = sender,
                        .arguments = {plain},
                        .out = &(StringBuilder){0},
                        .facts = sender->facts != NULL ? sender->facts : cJSON_CreateObject(),
                        .problem = &problem};
    bool ok = strlen(line) > COMMAND_LIMIT
                  ? problem_set(&problem, "A command may have %d bytes at most.", COMMAND_LIMIT)
                  : plain[0] == '\0' || dispatch(&call);
    if (!ok) {
        string_printf(call.out, "%s\n", problem.text);
    }
    if (sender->facts == NULL) {
        cJSON_Delete(call.facts);
    }
    char *text = string_finish(call.out);
    if (call.change_number != 0) {
        service->needs_tick = true;
        held_replies_add(&service->change_replies, call.change_number, sender, text);
    } else if (call.has_begun_copy) {
        service->needs_tick = true;
        held_replies_add(&service->copy_replies, 0, sender, text);
    } else {
        sender->answer(sender, ok, text);
    }
    free(text);
}
