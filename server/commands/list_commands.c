// The commands that are the same for each of the records' lists. The command's row names the list.
#include "server/commands/command_call.h"

#include "common/os/clock.h"
#include "server/commands/targets.h"

static const AccessList *list_of(const CommandCall *call) {
    return &records_cache(call->service->records)->lists[call->list];
}

static void commit(CommandCall *call, ChangeKind kind, AccessEntry entry) {
    call->change_number = records_change_list(call->service->records, kind, call->list, &entry);
    string_printf(call->out, "%s is %s%s.\n", target_title(&entry),
                  kind == CHANGE_REMOVE_ENTRY ? "no longer " : "",
                  access_list_words[call->list].state);
    cJSON_AddStringToObject(call->facts, "target", entry.target);
}

bool command_list_key(CommandCall *call) {
    Target target;
    if (!target_take_only_key(call, &target)) {
        return false;
    }
    // Anyone can take a name for a moment and leave, so rights are not given by a departed name.
    if (target.player.id != NOBODY && !target.is_present) {
        return problem_set(call->problem, "%s has left. If you are sure of them, give the key %s.",
                           target.entry.name, target.entry.target);
    }
    commit(call, CHANGE_ADD_ENTRY, target.entry);
    return true;
}

// Counts the entries whose name is the given one, and points `found` at one of them.
static int find_by_name(const AccessList *list, Arguments given, const AccessEntry **found) {
    int count = 0;
    for (int i = 0; i < list->count; i++) {
        Arguments arguments = given;
        const AccessEntry *entry = &list->entries[i];
        if (access_entry_is_current(entry, clock_unix_time()) &&
            arguments_take_phrase(&arguments, entry->name) && arguments.rest[0] == '\0') {
            *found = entry;
            count++;
        }
    }
    return count;
}

// A moderator cannot lift a mute of staff, their own included, or one of an address.
static bool may_unlist(CommandCall *call, const AccessEntry *entry) {
    PublicKey key;
    return call->sender->privilege > PRIVILEGE_MODERATOR ||
           (key_from_text(entry->target, &key) &&
            access_of_key(call->service->records, &key) == PRIVILEGE_PLAYER) ||
           problem_set(call->problem, "Only an admin can lift that.");
}

// A player may have been listed by their key alone, and the command may name them by their id. The
// answer has their name all the same.
bool command_unlist(CommandCall *call) {
    const char *given = call->arguments.rest;
    const AccessEntry *found = NULL;
    Target target;
    if (!target_take(call, &target) || call->arguments.rest[0] != '\0') {
        target = (Target){0};
    } else if (call->list == LIST_ADMINS && server_player_is_host(&target.player)) {
        return problem_set(call->problem, "%s started this game, and is always its admin.",
                           target.entry.name);
    } else {
        found = access_list_find(list_of(call), target.entry.target, clock_unix_time());
    }
    if (found == NULL && find_by_name(list_of(call), (Arguments){given}, &found) > 1) {
        return problem_set(call->problem, "Several are called %s; give the key.", given);
    }
    if (found == NULL) {
        return problem_set(call->problem, "%s is not %s.",
                           target.player.id != NOBODY ? target.entry.name : given,
                           access_list_words[call->list].state);
    }
    if (!may_unlist(call, found)) {
        return false;
    }
    bool is_unnamed_target = found->name[0] == '\0' && target.player.id != NOBODY;
    commit(call, CHANGE_REMOVE_ENTRY, is_unnamed_target ? target.entry : *found);
    return true;
}

static void show_entry(CommandCall *call, cJSON *row, const AccessEntry *entry, UnixTime now) {
    StringBuilder *out = call->out;
    bool hides = call->sender->privilege < PRIVILEGE_ADMIN && address_range_is_meant(entry->target);
    string_add(out, hides ? "An address" : entry->target);
    if (entry->name[0] != '\0') {
        string_printf(out, " (%s)", entry->name);
    }
    if (entry->expires != 0) {
        string_printf(out, ", %s left", seconds_to_word(entry->expires - now).text);
    }
    string_printf(out, "%s%s\n", entry->note[0] != '\0' ? ": " : "", entry->note);
    cJSON_AddStringToObject(row, "target", entry->target);
    cJSON_AddStringToObject(row, "name", entry->name);
    cJSON_AddStringToObject(row, "note", entry->note);
    cJSON_AddNumberToObject(row, "expires", (double)entry->expires);
}

// The player of a local game is an admin without being on the list.
static void show_local_host(CommandCall *call) {
    for (int id = 1; id <= call->service->config.max_players; id++) {
        ServerPlayer player;
        if (server_player(call->service->server, (PlayerId)id, &player) &&
            server_player_is_host(&player)) {
            string_printf(call->out, "%s, who started this game\n", player.profile.name);
        }
    }
}

bool command_show_list(CommandCall *call) {
    const AccessList *list = list_of(call);
    cJSON *rows = cJSON_AddArrayToObject(call->facts, "entries");
    UnixTime now = clock_unix_time();
    if (call->list == LIST_ADMINS) {
        show_local_host(call);
    }
    for (int i = 0; i < list->count; i++) {
        if (access_entry_is_current(&list->entries[i], now)) {
            show_entry(call, facts_add_row(rows), &list->entries[i], now);
        }
    }
    if (call->out->length == 0) {
        string_printf(call->out, "%s\n", access_list_words[call->list].if_empty);
    }
    return true;
}
