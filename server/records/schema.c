#include "server/records/schema.h"

#include "common/base/memory.h"
#include "server/records/sql.h"

#define APPLICATION_ID 0x534E4D5A // "SNMZ"

// Step N turns version N into version N + 1. Add to the end, and never edit a released step.
static const char *const migrations[] = {
    "PRAGMA application_id = 0x534E4D5A;"
    "CREATE TABLE players (key TEXT PRIMARY KEY, name TEXT NOT NULL,"
    " first_seen INTEGER NOT NULL, last_seen INTEGER NOT NULL, visits INTEGER NOT NULL,"
    " seconds INTEGER NOT NULL, tokens INTEGER NOT NULL, levels INTEGER NOT NULL,"
    " catches INTEGER NOT NULL, wins INTEGER NOT NULL) WITHOUT ROWID;"
    "CREATE TABLE bests (key TEXT REFERENCES players, mode TEXT, level INTEGER NOT NULL,"
    " time_ms INTEGER NOT NULL, achieved INTEGER NOT NULL, PRIMARY KEY (key, mode)) WITHOUT ROWID;"
    "CREATE INDEX bests_by_rank ON bests (mode, level DESC, time_ms, achieved);"
    "CREATE TABLE listings (roll TEXT, target TEXT, name TEXT NOT NULL, note TEXT NOT NULL,"
    " created INTEGER NOT NULL, expires INTEGER, PRIMARY KEY (roll, target)) WITHOUT ROWID;"
    "PRAGMA user_version = 1;",

    // A best belongs to a variant of its mode's rules.
    "ALTER TABLE bests RENAME TO old_bests;"
    "CREATE TABLE bests (key TEXT REFERENCES players, mode TEXT, variant TEXT,"
    " level INTEGER NOT NULL, time_ms INTEGER NOT NULL, achieved INTEGER NOT NULL,"
    " PRIMARY KEY (key, mode, variant)) WITHOUT ROWID;"
    "INSERT INTO bests SELECT key, mode, '', level, time_ms, achieved FROM old_bests;"
    "DROP TABLE old_bests;"
    "CREATE INDEX bests_by_rank ON bests (mode, variant, level DESC, time_ms, achieved);"
    "PRAGMA user_version = 2;",

    // Bests that bots helped with are ranked apart, as are those of each named maze, and a key that
    // is used on one day only is forgotten in time. None of that changes what was stored before. A
    // primary key's columns come first, because otherwise SQLite 3.40's quick_check takes the table
    // for damaged.
    "ALTER TABLE bests RENAME TO old_bests;"
    "CREATE TABLE bests (key TEXT REFERENCES players, mode TEXT, variant TEXT,"
    " maze TEXT NOT NULL DEFAULT '', assisted INTEGER NOT NULL DEFAULT 0,"
    " level INTEGER NOT NULL, time_ms INTEGER NOT NULL, achieved INTEGER NOT NULL,"
    " PRIMARY KEY (key, mode, variant, maze, assisted)) WITHOUT ROWID;"
    "INSERT INTO bests SELECT key, mode, variant, '', 0, level, time_ms, achieved FROM old_bests;"
    "DROP TABLE old_bests;"
    "CREATE INDEX bests_by_rank"
    " ON bests (mode, variant, maze, assisted, level DESC, time_ms, achieved);"
    "CREATE TABLE newcomers (key TEXT PRIMARY KEY REFERENCES players,"
    " first_seen INTEGER NOT NULL) WITHOUT ROWID;"
    "CREATE INDEX newcomers_by_age ON newcomers (first_seen);"
    "CREATE INDEX listings_by_expiry ON listings (expires) WHERE expires NOT NULL;"
    "PRAGMA user_version = 3;",
};

enum { PRESENT_VERSION = COUNT_OF(migrations) };

bool schema_version(sqlite3 *sqlite, int *version, Problem *problem) {
    int application = 0;
    int tables = 0;
    if (!sql_read_number(sqlite, "PRAGMA application_id", &application, problem) ||
        !sql_read_number(sqlite, "PRAGMA user_version", version, problem) ||
        !sql_read_number(sqlite, "SELECT count(*) FROM sqlite_schema", &tables, problem)) {
        return false;
    }
    bool is_empty = application == 0 && *version == 0 && tables == 0;
    if (!is_empty && (application != APPLICATION_ID || *version < 1)) {
        return problem_set(problem, "it is not a Snowmaze database");
    }
    if (*version > PRESENT_VERSION) {
        return problem_set(problem, "a newer Snowmaze wrote it (version %d; this one reads %d)",
                           *version, PRESENT_VERSION);
    }
    return true;
}

bool schema_is_old(int version) {
    return version != 0 && version != PRESENT_VERSION;
}

bool schema_check_pages(sqlite3 *sqlite, Problem *problem) {
    // No limit on the faults is given, because newer SQLite would read it as the name of a table.
    const char *sql = "SELECT count(*) FROM pragma_quick_check WHERE quick_check != 'ok'";
    int faults = 0;
    return sql_read_number(sqlite, sql, &faults, problem) &&
           (faults == 0 || problem_set(problem, "it is damaged"));
}

bool schema_migrate(sqlite3 *sqlite, Problem *problem) {
    int version = 0;
    bool ok = schema_version(sqlite, &version, problem);
    for (; ok && version < PRESENT_VERSION; version++) {
        ok = sql_run(sqlite, migrations[version], problem);
    }
    return ok;
}
