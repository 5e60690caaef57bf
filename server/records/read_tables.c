#include "server/records/read_tables.h"

#include "common/base/memory.h"
#include "server/records/sql.h"

#include <stdlib.h>

static void read_entry(void *context, sqlite3_stmt *row) {
    AccessEntry entry = {.expires = sqlite3_column_int64(row, 3)};
    sql_column_text(row, 0, entry.target, sizeof entry.target);
    sql_column_text(row, 1, entry.name, sizeof entry.name);
    sql_column_text(row, 2, entry.note, sizeof entry.note);
    access_list_put(context, &entry);
}

bool read_lists(sqlite3 *sqlite, RecordsCache *cache, Problem *problem) {
    const char *sql = "SELECT target, name, note, expires FROM listings WHERE roll = ?";
    bool ok = true;
    for (int list = 0; ok && list < LIST_COUNT; list++) {
        SqlValue name = {.text = access_list_words[list].stored};
        ok = sql_query(sqlite, (SqlQuery){sql, &name, 1, read_entry, &cache->lists[list]}, problem);
    }
    return ok;
}

static void read_rank(void *context, sqlite3_stmt *row) {
    CategoryLeaders *board = context;
    int rank = board->leaders.row_count++;
    LeaderboardRow *out = &board->leaders.rows[rank];
    sql_column_text(row, 0, out->name, sizeof out->name);
    out->level = sqlite3_column_int(row, 1);
    out->time_ms = sqlite3_column_int(row, 2);
    sql_column_text(row, 9, board->keys[rank].text, sizeof board->keys[rank].text);
    board->totals[rank] = (Totals){
        .visits = sqlite3_column_int64(row, 3),
        .seconds = sqlite3_column_int64(row, 4),
        .tokens = sqlite3_column_int64(row, 5),
        .levels = sqlite3_column_int64(row, 6),
        .catches = sqlite3_column_int64(row, 7),
        .wins = sqlite3_column_int64(row, 8),
    };
}

static bool read_board(sqlite3 *sqlite, Category category, UnixTime now, RecordsCache *cache,
                       Problem *problem) {
    const char *sql =
        "SELECT name, level, time_ms, visits, seconds, tokens, levels, catches, wins, key"
        " FROM bests JOIN players USING (key) WHERE mode = ?1 AND variant = ?2 AND assisted = ?3"
        " AND maze = ?6"
        " AND NOT EXISTS (SELECT 1 FROM listings WHERE roll = 'bans' AND target = bests.key"
        "  AND (expires IS NULL OR expires > ?4))"
        " ORDER BY level DESC, time_ms, achieved LIMIT ?5";
    SqlValue values[] = {{.text = mode_names[category.mode]}, {.text = category.variant},
                         {.number = category.is_assisted},    {.number = now},
                         {.number = LEADERBOARD_ROWS},        {.text = category.maze.text}};
    CategoryLeaders board = {.category = category};
    if (!sql_query(sqlite, (SqlQuery){sql, values, COUNT_OF(values), read_rank, &board}, problem)) {
        return false;
    }
    if (board.leaders.row_count > 0) {
        cache->categories =
            memory_resize(cache->categories, cache->category_count + 1, sizeof board);
        cache->categories[cache->category_count++] = board;
    }
    return true;
}

typedef struct {
    int count;
    Category *categories;
} CategoryList;

static void read_category(void *context, sqlite3_stmt *row) {
    CategoryList *list = context;
    list->categories = memory_resize(list->categories, list->count + 1, sizeof(Category));
    Category *category = &list->categories[list->count++];
    sql_column_text(row, 0, category->variant, sizeof category->variant);
    sql_column_text(row, 1, category->maze.text, sizeof category->maze.text);
}

// This steps from each variant to the next in the index, and from each of its mazes to the next,
// where SELECT DISTINCT would read all of it.
static bool read_categories(sqlite3 *sqlite, Mode mode, CategoryList *out, Problem *problem) {
    const char *sql =
        "WITH RECURSIVE variants (rules) AS ("
        " SELECT min(variant) FROM bests WHERE mode = ?1 UNION ALL"
        " SELECT (SELECT min(variant) FROM bests WHERE mode = ?1 AND variant > rules)"
        " FROM variants WHERE rules NOT NULL),"
        " mazes (rules, name) AS ("
        " SELECT rules, (SELECT min(maze) FROM bests WHERE mode = ?1 AND variant = rules)"
        " FROM variants UNION ALL"
        " SELECT rules, (SELECT min(maze) FROM bests"
        "  WHERE mode = ?1 AND variant = rules AND maze > name)"
        " FROM mazes WHERE name NOT NULL)"
        " SELECT rules, name FROM mazes WHERE name NOT NULL";
    SqlValue name = {.text = mode_names[mode]};
    return sql_query(sqlite, (SqlQuery){sql, &name, 1, read_category, out}, problem);
}

// A later version may have more modes, whose records are passed over.
bool read_leaderboards(sqlite3 *sqlite, UnixTime now, RecordsCache *cache, Problem *problem) {
    bool ok = true;
    for (int mode = 0; ok && mode < MODE_COUNT; mode++) {
        CategoryList list = {0};
        ok = read_categories(sqlite, (Mode)mode, &list, problem);
        for (int i = 0; ok && i < 2 * list.count; i++) {
            Category category = list.categories[i / 2];
            category.mode = (Mode)mode;
            category.is_assisted = i % 2 == 1;
            ok = read_board(sqlite, category, now, cache, problem);
        }
        free(list.categories);
    }
    return ok;
}
