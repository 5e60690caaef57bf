#include "server/commands/targets.h"

#include "common/base/text.h"

// The player whom the arguments name best, of those tried so far.
typedef struct {
    Arguments given;
    int id;          // The id that the arguments begin with, or -1 if they begin with a name.
    Arguments after; // What follows the best match.
    ServerPlayer player;
    bool is_present;
} Search;

// A number is always an id, so that nobody can get another player kicked by taking that player's id
// as a name. The longest name that matches is chosen, so "kick Ann Lee spam" needs no quotes.
static void try_player(Search *search, const ServerPlayer *player, bool is_present) {
    Arguments after = search->given;
    if (search->id < 0) {
        arguments_take_phrase(&after, player->profile.name);
    } else if (search->id == player->id) {
        arguments_take_word(&after);
    }
    if (after.rest > search->after.rest) {
        search->after = after;
        search->player = *player;
        search->is_present = is_present;
    }
}

// Those who have left are always tried, or "kick Ann Lee" would hit Ann once Ann Lee had gone.
static bool take_anyone(CommandCall *call, ServerPlayer *out, bool *is_present) {
    const Service *service = call->service;
    Search search = {.given = call->arguments, .id = -1, .after = call->arguments};
    Word first = arguments_take_word(&(Arguments){call->arguments.rest});
    word_to_number(first.text, 0, MAX_PLAYERS, &search.id);
    for (int id = 1; id <= service->config.max_players; id++) {
        ServerPlayer player;
        if (server_player(service->server, (PlayerId)id, &player)) {
            try_player(&search, &player, true);
        }
    }
    for (int i = 0; i < service->departures.count; i++) {
        try_player(&search, &service->departures.latest[i].player, false);
    }
    *out = search.player;
    *is_present = search.is_present;
    call->arguments = search.after;
    return out->id != NOBODY ||
           problem_set(call->problem, "No player has the id or name %s%s.", first.text,
                       call->sender->privilege > PRIVILEGE_PLAYER ? "; players lists them" : "");
}

bool target_take_player(CommandCall *call, ServerPlayer *out) {
    bool is_present = false;
    return take_anyone(call, out, &is_present) &&
           (is_present ||
            problem_set(call->problem, "No player has that id or name now: %s has left.",
                        out->profile.name));
}

static bool take_client(CommandCall *call, Target *out) {
    const ServerPlayer *player = &out->player;
    if (!take_anyone(call, &out->player, &out->is_present)) {
        return problem_set(call->problem, "%s Nor is that a whole key, an address or a range.",
                           call->problem->text);
    }
    if (!server_player_is_client(player)) {
        return problem_set(call->problem, "%s is one of this server's bots.", player->profile.name);
    }
    text_copy(out->entry.target, sizeof out->entry.target, key_to_text(&player->key).text);
    text_copy(out->entry.name, sizeof out->entry.name, player->profile.name);
    return true;
}

bool target_take(CommandCall *call, Target *out) {
    *out = (Target){0};
    Arguments after = call->arguments;
    Word word = arguments_take_word(&after);
    PublicKey key;
    AddressRange range;
    if (key_from_text(word.text, &key)) {
        text_copy(out->entry.target, sizeof out->entry.target, key_to_text(&key).text);
    } else if (!address_range_is_meant(word.text)) {
        return take_client(call, out);
    } else if (address_range_parse(word.text, &range, call->problem)) {
        text_copy(out->entry.target, sizeof out->entry.target, address_range_text(range).text);
    } else {
        return false;
    }
    call->arguments = after;
    return true;
}

bool target_take_only_key(CommandCall *call, Target *out) {
    if (!target_take(call, out)) {
        return false;
    }
    if (call->arguments.rest[0] != '\0') {
        return problem_set(call->problem, "Name one player only, and nothing more.");
    }
    return key_from_text(out->entry.target, &(PublicKey){0}) ||
           problem_set(call->problem, "That takes a player or a key, never an address.");
}

const char *target_title(const AccessEntry *entry) {
    return entry->name[0] != '\0' ? entry->name : entry->target;
}
