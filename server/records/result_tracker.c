#include "server/records/result_tracker.h"

#include "common/base/integer.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/os/clock.h"

#include <stdlib.h>

ResultTracker result_tracker_create(Records *records, int max_players) {
    return (ResultTracker){records, max_players,
                           .pending = memory_allocate(max_players + 1, sizeof(PendingTotals))};
}

void result_tracker_destroy(ResultTracker *tracker) {
    free(tracker->pending);
}

void result_tracker_discard(ResultTracker *tracker, PlayerId id, Micros now) {
    tracker->pending[id] = (PendingTotals){.since = now};
}

// `earned` is NULL, or the event of a cleared level that counts as this player's.
static void submit_result(ResultTracker *tracker, const Server *server, const ServerPlayer *player,
                          const Event *earned, Micros now) {
    if (player->profile.is_bot) {
        return;
    }
    PendingTotals *pending = &tracker->pending[player->id];
    PlayerResult result = {.key = player->key, .gained = pending->gained};
    text_copy(result.name, sizeof result.name, player->profile.name);
    result.gained.seconds = (now - pending->since) / SECOND;
    if (earned != NULL) {
        result.gained.levels = 1;
        result.category = tracker->category;
        // A file's maze is the same at any level, so only the time ranks its results.
        bool is_file = maze_key_is_of_file(&result.category.maze);
        result.level = is_file ? 1 : world_level(server_world(server))->number;
        result.time_ms = earned->value;
    }
    records_change(tracker->records, &(Change){CHANGE_RESULT, clock_unix_time(), .result = result});
    *pending = (PendingTotals){.since = pending->since + result.gained.seconds * SECOND};
}

// An equal share of this level's tokens, among those who have taken any in the run.
static double level_share(const ResultTracker *tracker, const Server *server) {
    int takers = 0;
    for (int id = 1; id <= tracker->max_players; id++) {
        ServerPlayer player;
        takers +=
            server_player(server, (PlayerId)id, &player) && player.summary.tokens_this_match > 0;
    }
    return (double)world_level(server_world(server))->token_total / int_max(1, takers);
}

// `cleared` is NULL, or the event of a level that counts for the records. Those who have not played
// are left until they leave, since the records may have no row for them yet.
static void submit_all(ResultTracker *tracker, const Server *server, const Event *cleared,
                       Micros now) {
    double share = cleared != NULL ? level_share(tracker, server) : 0;
    tracker->run_share += share;
    for (int id = 1; id <= tracker->max_players; id++) {
        ServerPlayer player;
        if (!server_player(server, (PlayerId)id, &player)) {
            continue;
        }
        bool has_earned = share > 0 && 2.0 * player.summary.tokens_this_level >= share &&
                          2.0 * player.summary.tokens_this_match >= tracker->run_share;
        if (has_earned || totals_show_play(&tracker->pending[id].gained)) {
            submit_result(tracker, server, &player, has_earned ? cleared : NULL, now);
        }
    }
}

// A thaw can save a run, but a token or a stun matters only as one of many.
static void note_help(ResultTracker *tracker, const Server *server, const Event *event) {
    enum { HELP_DIVISOR = 10 }; // More than one, and at least this part of the level's tokens.
    ServerPlayer player;
    if (!server_player(server, event->actor, &player) || !player.profile.is_bot) {
        return;
    }
    int helps = ++tracker->level_helps;
    tracker->category.is_assisted |=
        event->kind == EVENT_THAW ||
        (helps > 1 && helps * HELP_DIVISOR >= world_level(server_world(server))->token_total);
}

static void note_level(ResultTracker *tracker, int number) {
    tracker->level_helps = 0;
    if (number == 1) {
        tracker->category.is_assisted = false;
        tracker->run_share = 0;
    }
}

// Those who tie for the first place all win.
static void count_win(ResultTracker *tracker, const Server *server, int32_t best_score) {
    for (int id = 1; id <= tracker->max_players; id++) {
        ServerPlayer player;
        tracker->pending[id].gained.wins +=
            server_player(server, (PlayerId)id, &player) && player.summary.score == best_score;
    }
}

void result_tracker_count(ResultTracker *tracker, const Server *server, const Event *event,
                          Micros now) {
    PendingTotals *pending = &tracker->pending[event->actor];
    const World *world = server_world(server);
    bool counts = world_sets_records(world);
    ServerPlayer player;
    switch (event->kind) {
    case EVENT_JOIN:
        *pending = (PendingTotals){.gained.visits = 1, .since = now};
        break;
    case EVENT_LEAVE:
        if (server_player(server, event->actor, &player)) {
            submit_result(tracker, server, &player, NULL, now);
        }
        break;
    case EVENT_LEVEL:
        note_level(tracker, event->value);
        break;
    case EVENT_TOKEN:
        pending->gained.tokens += counts;
        note_help(tracker, server, event);
        break;
    case EVENT_THAW:
    case EVENT_STUN:
        note_help(tracker, server, event);
        break;
    case EVENT_CAUGHT:
        pending->gained.catches += counts;
        break;
    case EVENT_MATCH_OVER:
        if (counts) {
            count_win(tracker, server, event->value);
        }
        submit_all(tracker, server, NULL, now);
        break;
    case EVENT_ROUND_OVER:
    case EVENT_CLEARED:
        submit_all(tracker, server,
                   counts && world_level(world)->rules.round_ms == 0 ? event : NULL, now);
        break;
    default:
        break;
    }
}
