#include "server/records/write_tables.h"

#include "common/base/memory.h"
#include "server/records/sql.h"

enum {
    DAY = 24 * 60 * 60,
    DAILY_BESTS_DAYS = 30,
    // Each result can add one newcomer, so looking at more than one keeps up at an even cost.
    NEWCOMERS_PER_RESULT = 2,
};

static bool run(sqlite3 *sqlite, const char *sql, const SqlValue *values, size_t count,
                Problem *problem) {
    return sql_query(sqlite, (SqlQuery){sql, values, .value_count = count}, problem);
}

static bool forget(sqlite3 *sqlite, const char *key, Problem *problem) {
    SqlValue value = {.text = key};
    return run(sqlite, "DELETE FROM bests WHERE key = ?", &value, 1, problem) &&
           run(sqlite, "DELETE FROM newcomers WHERE key = ?", &value, 1, problem) &&
           run(sqlite, "DELETE FROM players WHERE key = ?", &value, 1, problem);
}

typedef struct {
    bool is_found, is_leader;
    KeyText key;
} Newcomer;

static void read_newcomer(void *context, sqlite3_stmt *row) {
    Newcomer *newcomer = context;
    *newcomer = (Newcomer){.is_found = true, .is_leader = sqlite3_column_int(row, 1) != 0};
    sql_column_text(row, 0, newcomer->key.text, sizeof newcomer->key.text);
}

// Forgets the oldest newcomer whose time is up, or keeps them for good if they are on a
// leaderboard.
static bool expire_newcomer(sqlite3 *sqlite, UnixTime now, Problem *problem) {
    const char *sql =
        "SELECT key, EXISTS (SELECT 1 FROM bests AS own WHERE own.key = newcomers.key"
        "  AND own.key IN (SELECT key FROM bests WHERE mode = own.mode AND variant = own.variant"
        "   AND maze = own.maze AND assisted = own.assisted"
        "   AND NOT EXISTS (SELECT 1 FROM listings WHERE roll = 'bans' AND target = bests.key"
        "    AND expires IS NULL)"
        "   ORDER BY level DESC, time_ms, achieved LIMIT ?2))"
        " FROM newcomers WHERE first_seen <= ?1 ORDER BY first_seen LIMIT 1";
    SqlValue values[] = {{.number = now - (UnixTime)NEWCOMER_DAYS * DAY},
                         {.number = LEADERBOARD_ROWS}};
    Newcomer oldest = {0};
    if (!sql_query(sqlite, (SqlQuery){sql, values, 2, read_newcomer, &oldest}, problem)) {
        return false;
    }
    if (oldest.is_leader) {
        SqlValue key = {.text = oldest.key.text};
        return run(sqlite, "DELETE FROM newcomers WHERE key = ?", &key, 1, problem);
    }
    return !oldest.is_found || forget(sqlite, oldest.key.text, problem);
}

static bool write_totals(sqlite3 *sqlite, const PlayerResult *result, UnixTime time,
                         Problem *problem) {
    const char *update = "UPDATE players SET name = ?3, last_seen = ?2, visits = visits + ?4,"
                         " seconds = seconds + ?5, tokens = tokens + ?6, levels = levels + ?7,"
                         " catches = catches + ?8, wins = wins + ?9 WHERE key = ?1";
    const char *insert = "INSERT INTO players VALUES (?1, ?3, ?2, ?2, ?4, ?5, ?6, ?7, ?8, ?9)";
    KeyText key = key_to_text(&result->key);
    const Totals *gained = &result->gained;
    SqlValue values[] = {
        {.text = key.text},          {.number = time},
        {.text = result->name},      {.number = gained->visits},
        {.number = gained->seconds}, {.number = gained->tokens},
        {.number = gained->levels},  {.number = gained->catches},
        {.number = gained->wins},
    };
    if (!run(sqlite, update, values, COUNT_OF(values), problem)) {
        return false;
    }
    if (sqlite3_changes(sqlite) > 0) {
        SqlValue returned[] = {{.text = key.text}, {.number = time - DAY}};
        return run(sqlite, "DELETE FROM newcomers WHERE key = ? AND first_seen <= ?", returned, 2,
                   problem);
    }
    return !totals_show_play(gained) ||
           (run(sqlite, insert, values, COUNT_OF(values), problem) &&
            run(sqlite, "REPLACE INTO newcomers VALUES (?, ?)", values, 2, problem));
}

static bool write_best(sqlite3 *sqlite, PlayerResult *result, UnixTime time, Problem *problem) {
    const char *sql = "INSERT INTO bests VALUES (?1, ?2, ?3, ?8, ?7, ?4, ?5, ?6)"
                      " ON CONFLICT DO UPDATE SET level = ?4, time_ms = ?5, achieved = ?6"
                      " WHERE ?4 > level OR (?4 = level AND ?5 < time_ms)";
    KeyText key = key_to_text(&result->key);
    SqlValue values[] = {
        {.text = key.text},
        {.text = mode_names[result->category.mode]},
        {.text = result->category.variant},
        {.number = result->level},
        {.number = result->time_ms},
        {.number = time},
        {.number = result->category.is_assisted},
        {.text = result->category.maze.text},
    };
    bool ok = run(sqlite, sql, values, COUNT_OF(values), problem);
    result->is_best = ok && sqlite3_changes(sqlite) > 0;
    return ok;
}

// Every leaderboard is read again after each write, so those of past days must not pile up.
static bool expire_daily_bests(sqlite3 *sqlite, const Category *category, UnixTime now,
                               Problem *problem) {
    const char *sql = "DELETE FROM bests WHERE mode = ?1 AND variant = ?2 AND maze > 'daily-'"
                      " AND maze < 'daily-' || date(?3, 'unixepoch')";
    SqlValue values[] = {{.text = mode_names[category->mode]},
                         {.text = category->variant},
                         {.number = now - (UnixTime)DAILY_BESTS_DAYS * DAY}};
    return run(sqlite, sql, values, COUNT_OF(values), problem);
}

static bool write_result(sqlite3 *sqlite, PlayerResult *result, UnixTime time, Problem *problem) {
    bool ok =
        write_totals(sqlite, result, time, problem) &&
        (result->level == 0 || (write_best(sqlite, result, time, problem) &&
                                expire_daily_bests(sqlite, &result->category, time, problem)));
    for (int i = 0; ok && i < NEWCOMERS_PER_RESULT; i++) {
        ok = expire_newcomer(sqlite, time, problem);
    }
    return ok;
}

static bool write_entry(sqlite3 *sqlite, const Change *change, Problem *problem) {
    const AccessEntry *entry = &change->entry;
    SqlValue values[] = {
        {.text = access_list_words[change->list].stored},
        {.text = entry->target},
        {.number = change->time},
        {.text = entry->name},
        {.text = entry->note},
        {.number = entry->expires},
    };
    if (change->kind == CHANGE_REMOVE_ENTRY) {
        return run(sqlite, "DELETE FROM listings WHERE roll = ? AND target = ?", values, 2,
                   problem);
    }
    return run(sqlite, "REPLACE INTO listings VALUES (?1, ?2, ?4, ?5, ?3, nullif(?6, 0))", values,
               COUNT_OF(values), problem);
}

bool write_change(sqlite3 *sqlite, Change *change, Problem *problem) {
    if (change->kind == CHANGE_RESULT) {
        return write_result(sqlite, &change->result, change->time, problem);
    }
    if (change->kind == CHANGE_FORGET) {
        return forget(sqlite, change->entry.target, problem);
    }
    // Each change to a list also deletes the entries that have expired.
    SqlValue now = {.number = change->time};
    return run(sqlite, "DELETE FROM listings WHERE expires <= ?", &now, 1, problem) &&
           write_entry(sqlite, change, problem);
}
