// The commands that show and remove results.
#include "common/base/text.h"
#include "common/os/clock.h"
#include "server/commands/command_call.h"
#include "server/commands/targets.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

// The chat shows few lines, and with more the best would scroll out of sight.
enum { CHAT_ROWS = 4 };

// Takes "daily", with a date or for today.
static bool take_daily(CommandCall *call, Category *category) {
    Date date = clock_utc_date();
    const char *given = call->arguments.rest;
    if (given[0] != '\0' && !date_parse(given, &date)) {
        return problem_set(call->problem, "Give the date as in %s.", date_text(date).text);
    }
    *category = (Category){.mode = MODE_EXPEDITION, .maze = maze_key_of_date(date)};
    return true;
}

static bool take_category(CommandCall *call, Category *category) {
    if (arguments_take_phrase(&call->arguments, "daily")) {
        return take_daily(call, category);
    }
    for (int i = 0; i < MODE_COUNT; i++) {
        if (arguments_take_phrase(&call->arguments, mode_names[i])) {
            category->mode = (Mode)i;
            return true;
        }
    }
    return problem_set(call->problem, "There is no mode called \"%s\".", call->arguments.rest);
}

static void add_leader_facts(cJSON *rows, const CategoryLeaders *board, int rank) {
    const LeaderboardRow *leader = &board->leaders.rows[rank];
    cJSON *row = facts_add_row(rows);
    cJSON_AddStringToObject(row, "name", leader->name);
    cJSON_AddStringToObject(row, "key", board->keys[rank].text);
    cJSON_AddNumberToObject(row, "level", leader->level);
    cJSON_AddNumberToObject(row, "time_ms", leader->time_ms);
}

// The chat has no columns, so there the totals are left out.
static void show_leader(CommandCall *call, const CategoryLeaders *board, int rank) {
    const LeaderboardRow *row = &board->leaders.rows[rank];
    const Totals *totals = &board->totals[rank];
    if (call->sender->id != NOBODY) {
        string_printf(call->out, "%d. %s: level %d in %.2f s\n", rank + 1, row->name, row->level,
                      row->time_ms / 1000.0);
        return;
    }
    string_printf(call->out,
                  "%4d %5d %8.2f %7" PRId64 " %6" PRId64 " %6" PRId64 " %4" PRId64 " %7s %s\n",
                  rank + 1, row->level, row->time_ms / 1000.0, totals->tokens, totals->levels,
                  totals->catches, totals->wins, seconds_to_word(totals->seconds).text, row->name);
}

typedef struct {
    char text[128];
} CategoryTitle;

// Such as "arena under these changed rules".
static CategoryTitle title_of(const Category *category) {
    CategoryTitle title;
    const char *maze = maze_key_is_of_file(&category->maze) ? "this maze" : category->maze.text;
    snprintf(title.text, sizeof title.text, "%s%s%s%s", mode_names[category->mode],
             maze[0] != '\0' ? " on " : "", maze,
             category->variant[0] != '\0' ? " under these changed rules" : "");
    return title;
}

static void show_board(CommandCall *call, const Category *category) {
    const CategoryLeaders *board = cache_leaders(records_cache(call->service->records), category);
    cJSON *rows =
        cJSON_AddArrayToObject(call->facts, category->is_assisted ? "assisted" : "leaders");
    if (board->leaders.row_count > 0) {
        string_printf(call->out, "The best in %s%s%s", title_of(category).text,
                      category->is_assisted ? " with help from bots" : "",
                      call->sender->id != NOBODY
                          ? ":\n"
                          : ", with their totals in all games:\n"
                            "RANK LEVEL  SECONDS  TOKENS LEVELS CAUGHT WINS  PLAYED NAME\n");
    }
    int most = call->sender->id != NOBODY ? CHAT_ROWS : LEADERBOARD_ROWS;
    for (int rank = 0; rank < board->leaders.row_count && rank < most; rank++) {
        show_leader(call, board, rank);
        add_leader_facts(rows, board, rank);
    }
}

bool command_top(CommandCall *call) {
    bool names_mode = call->arguments.rest[0] != '\0';
    Category category = names_mode ? (Category){0} : call->service->results.category;
    if (names_mode && !take_category(call, &category)) {
        return false;
    }
    for (int assisted = 0; assisted <= 1; assisted++) {
        category.is_assisted = assisted == 1;
        show_board(call, &category);
    }
    Rules rules = names_mode ? rules_of_mode(category.mode) : call->service->config.rules;
    if (call->out->length == 0) {
        string_printf(call->out,
                      rules.shared.round_ms > 0
                          ? "Rounds of %s have no time to beat, and so no leaderboard.\n"
                          : "Nobody has set a record in %s yet.\n",
                      title_of(&category).text);
    }
    return true;
}

// Looks for the name on every leaderboard, and puts its key in `found`, which may hold one already.
// Returns false if the name belongs to more than one key.
static bool find_leader(const RecordsCache *cache, Arguments given, AccessEntry *found) {
    for (int i = 0; i < cache->category_count; i++) {
        const CategoryLeaders *board = &cache->categories[i];
        for (int rank = 0; rank < board->leaders.row_count; rank++) {
            const char *name = board->leaders.rows[rank].name;
            const char *key = board->keys[rank].text;
            Arguments arguments = given;
            if (!arguments_take_phrase(&arguments, name) || arguments.rest[0] != '\0') {
                continue;
            }
            if (found->target[0] != '\0' && strcmp(found->target, key) != 0) {
                return false;
            }
            text_copy(found->target, sizeof found->target, key);
            text_copy(found->name, sizeof found->name, name);
        }
    }
    return true;
}

static void discard_pending(Service *service, const char *key) {
    for (int id = 1; id <= service->config.max_players; id++) {
        ServerPlayer player;
        if (server_player(service->server, (PlayerId)id, &player) &&
            strcmp(key_to_text(&player.key).text, key) == 0) {
            result_tracker_discard(&service->results, player.id, clock_now());
        }
    }
}

bool command_forget(CommandCall *call) {
    Service *service = call->service;
    Arguments given = call->arguments;
    Target target;
    AccessEntry entry = target_take_only_key(call, &target) ? target.entry : (AccessEntry){0};
    if (!find_leader(records_cache(service->records), given, &entry)) {
        return problem_set(call->problem,
                           "Several are called %s. Give the key, which top shows under --json.",
                           given.rest);
    }
    if (entry.target[0] == '\0') {
        return false; // The problem with the target stands.
    }
    discard_pending(service, entry.target);
    call->change_number = records_change(
        service->records, &(Change){CHANGE_FORGET, clock_unix_time(), .entry = entry});
    string_printf(call->out, "Forgot any totals and bests of %s.\n", target_title(&entry));
    cJSON_AddStringToObject(call->facts, "target", entry.target);
    return true;
}
