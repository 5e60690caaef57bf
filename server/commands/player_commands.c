// The commands by which players deal with a nuisance themselves.
#include "server/commands/command_call.h"

#include "common/base/text.h"
#include "common/os/clock.h"
#include "server/commands/targets.h"

enum { VOTED_OUT_SECONDS = 10 * 60 };

// Takes another client who is in the game, and looks up the sender, who must be in it too.
static bool take_other(CommandCall *call, ServerPlayer *sender, ServerPlayer *other) {
    if (!server_player(call->service->server, call->sender->id, sender)) {
        problem_set(call->problem, "That is for a player, in the game's chat.");
        return false;
    }
    if (!target_take_player(call, other)) {
        return false;
    }
    if (other->id == sender->id) {
        return problem_set(call->problem, "That is you.");
    }
    return server_player_is_client(other) ||
           problem_set(call->problem, "%s is one of this server's bots.", other->profile.name);
}

bool command_ignore(CommandCall *call) {
    ServerPlayer sender;
    ServerPlayer other;
    if (!take_other(call, &sender, &other)) {
        return false;
    }
    ignore_list_add(server_ignore_list(call->service->server, sender.id), &other.key);
    string_printf(call->out, "You no longer get the chat and marks of %s. /unignore undoes that.\n",
                  other.profile.name);
    return true;
}

bool command_unignore(CommandCall *call) {
    ServerPlayer sender;
    ServerPlayer other;
    if (!take_other(call, &sender, &other)) {
        return false;
    }
    ignore_list_remove(server_ignore_list(call->service->server, sender.id), &other.key);
    string_printf(call->out, "You get the chat and marks of %s again.\n", other.profile.name);
    return true;
}

static bool shares_origin(const Service *service, const ServerPlayer *player) {
    for (int id = 1; id <= service->config.max_players; id++) {
        ServerPlayer other;
        if (id != player->id && server_player(service->server, (PlayerId)id, &other) &&
            address_same_origin(other.address, player->address)) {
            return true;
        }
    }
    return false;
}

// After a mere kick they would be back at once. A new key is as easy, so their address is banned as
// well, unless that would hit someone else who is playing or everyone behind a local proxy.
static void vote_out(Service *service, const ServerPlayer *player) {
    AccessEntry ban = {.note = "The players voted you out for ten minutes.",
                       .expires = clock_unix_time() + VOTED_OUT_SECONDS};
    text_copy(ban.name, sizeof ban.name, player->profile.name);
    text_copy(ban.target, sizeof ban.target, key_to_text(&player->key).text);
    records_change_list(service->records, CHANGE_ADD_ENTRY, LIST_BANS, &ban);
    bool is_from_here = address_is_local(address_from_ip(address_ip(player->address), 0));
    if (!is_from_here && !shares_origin(service, player)) {
        text_copy(ban.target, sizeof ban.target, address_origin_text(player->address).text);
        records_change_list(service->records, CHANGE_ADD_ENTRY, LIST_BANS, &ban);
    }
    service_enforce_bans(service);
}

static bool may_vote(CommandCall *call, const ServerPlayer *voter, const ServerPlayer *target) {
    const Service *service = call->service;
    if (!service->config.vote_kick) {
        return problem_set(call->problem, "This server has no votes to kick.");
    }
    if (access_is_muted(service->records, voter)) {
        return problem_set(call->problem, "You cannot vote while you are muted.");
    }
    return access_of_player(service->records, target) == PRIVILEGE_PLAYER ||
           problem_set(call->problem, "Admins and moderators cannot be voted out.");
}

bool command_votekick(CommandCall *call) {
    Service *service = call->service;
    ServerPlayer voter;
    ServerPlayer target;
    if (!take_other(call, &voter, &target) || !may_vote(call, &voter, &target)) {
        return false;
    }
    if (!kick_votes_cast(&service->kick_votes, &voter, &target.key, clock_now())) {
        return problem_set(call->problem,
                           "Each address has one vote a minute, and yours has been cast.");
    }
    KickTally tally =
        kick_votes_tally(&service->kick_votes, service->server, &target.key, clock_now());
    LOG(service->log, "votekick", LOG_INT("id", target.id), LOG_STRING("name", target.profile.name),
        LOG_STRING("by", voter.profile.name), LOG_INT("votes", tally.votes),
        LOG_INT("needed", tally.needed));
    Problem news;
    if (tally.votes >= tally.needed) {
        problem_set(&news, "%s was voted out for ten minutes.", target.profile.name);
        vote_out(service, &target);
    } else {
        // A number right after a right-to-left name would change places with it.
        problem_set(&news, "%s votes to kick %s: vote %d of %d. To agree, type /votekick %d",
                    voter.profile.name, target.profile.name, tally.votes, tally.needed, target.id);
    }
    server_say(service->server, NOBODY, news.text);
    return true;
}
