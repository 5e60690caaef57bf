// The commands that act on players.
#include "server/commands/command_call.h"

#include "common/base/text.h"
#include "common/os/clock.h"
#include "server/commands/targets.h"

#include <ctype.h>
#include <string.h>

static bool fits(CommandCall *call, const char *what, size_t capacity) {
    return strlen(call->arguments.rest) < capacity ||
           problem_set(call->problem, "The %s may have %zu bytes at most.", what, capacity - 1);
}

bool command_say(CommandCall *call) {
    if (!fits(call, "text", CHAT_CAPACITY)) {
        return false;
    }
    server_say(call->service->server, NOBODY, call->arguments.rest);
    return true;
}

static bool may_act_on(CommandCall *call, const ServerPlayer *player) {
    if (server_player_is_host(player)) {
        return problem_set(call->problem, "%s is hosting this game.", player->profile.name);
    }
    return call->sender->privilege > PRIVILEGE_MODERATOR ||
           access_of_player(call->service->records, player) == PRIVILEGE_PLAYER ||
           problem_set(call->problem, "A moderator cannot do that to an admin or a moderator.");
}

bool command_kick(CommandCall *call) {
    ServerPlayer player;
    if (!target_take_player(call, &player) || !may_act_on(call, &player) ||
        !fits(call, "reason", NOTE_CAPACITY)) {
        return false;
    }
    server_remove(call->service->server, player.id, REASON_KICKED, call->arguments.rest);
    string_printf(call->out, "Kicked %s.\n", player.profile.name);
    return true;
}

static bool take_permitted_target(CommandCall *call, Target *out) {
    if (!target_take(call, out)) {
        return false;
    }
    if (out->player.id == NOBODY && call->sender->privilege == PRIVILEGE_MODERATOR) {
        return problem_set(call->problem, "A moderator names a player, not a key or an address.");
    }
    return may_act_on(call, &out->player);
}

// Reads WHO [TIME] [REASON] and puts that on the command's list. `term` is the time in words.
static bool add_to_list(CommandCall *call, Target *target, Word *term) {
    AccessEntry *entry = &target->entry;
    int64_t seconds = 0;
    if (!take_permitted_target(call, target)) {
        return false;
    }
    // Anything that looks like a time must be a valid one, or "ban Ann 10" would ban her for ever.
    bool is_timed =
        isdigit((unsigned char)call->arguments.rest[0]) || call->arguments.rest[0] == '-';
    if ((is_timed &&
         !word_to_seconds(arguments_take_word(&call->arguments).text, &seconds, call->problem)) ||
        !fits(call, "reason", sizeof entry->note)) {
        return false;
    }
    *term = is_timed ? seconds_to_word(seconds) : (Word){"good"};
    entry->expires = is_timed ? clock_unix_time() + seconds : 0;
    text_copy(entry->note, sizeof entry->note, call->arguments.rest);
    call->change_number =
        records_change_list(call->service->records, CHANGE_ADD_ENTRY, call->list, entry);
    cJSON_AddStringToObject(call->facts, "target", entry->target);
    return true;
}

// Whole households, schools and mobile networks share an address, so banning one is left to the
// host.
static void suggest_address(StringBuilder *out, const ServerPlayer *player) {
    string_printf(
        out,
        "That is their key, and a second client has another. To keep out everyone at their "
        "address: ban %s\n",
        address_origin_text(player->address).text);
}

bool command_ban(CommandCall *call) {
    Target target;
    Word term;
    if (!add_to_list(call, &target, &term)) {
        return false;
    }
    int removed = service_enforce_bans(call->service);
    string_printf(call->out, "Banned %s for %s", target_title(&target.entry), term.text);
    string_printf(call->out, removed > 0 ? ", which removed %d from the game.\n" : ".\n", removed);
    cJSON_AddNumberToObject(call->facts, "removed", removed);
    if (target.player.id != NOBODY) {
        suggest_address(call->out, &target.player);
    }
    return true;
}

bool command_mute(CommandCall *call) {
    Target target;
    Word term;
    if (!add_to_list(call, &target, &term)) {
        return false;
    }
    string_printf(call->out, "Muted %s for %s.\n", target_title(&target.entry), term.text);
    if (target.is_present) {
        Problem notice;
        problem_set(&notice, "You are muted for %s. %s", term.text, target.entry.note);
        server_say(call->service->server, target.player.id, notice.text);
    }
    return true;
}
