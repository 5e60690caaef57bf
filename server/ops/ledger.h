// What the server keeps in memory of its records, and the changes that can be made to them.
#pragma once

#include "common/world/level.h"
#include "server/ops/roll.h"

typedef enum { ROLL_BANS, ROLL_ADMINS, ROLL_COUNT } RollKind;

typedef struct {
    int64_t visits, seconds, tokens, levels, catches, wins;
} Totals;

// Games whose results can be compared.
typedef struct {
    Mode mode;
    char variant[17]; // Empty under the mode's own rules; otherwise a digest of the changes.
} Contest;

typedef struct {
    Contest contest;
    Leaderboard leaders;
    Totals totals[LEADERBOARD_ROWS]; // Of each row's player, over all contests.
} Board;

// Zeroed, it is empty.
typedef struct {
    Roll rolls[ROLL_COUNT];
    Board *boards; // Of each contest in which a record has been set.
    int board_count;
} Ledger;

// What a player has done since their last Play.
typedef struct {
    PublicKey key;
    char name[NAME_CAPACITY];
    Totals gained;
    Contest contest;
    int32_t level; // Just cleared; 0 for none.
    int32_t time_ms;
    bool is_best; // Known once it is saved: the player had not done as well in this contest.
} Play;

typedef enum { CHANGE_PLAY, CHANGE_LIST, CHANGE_UNLIST } ChangeKind;

typedef struct {
    ChangeKind kind;
    UnixTime time;
    RollKind roll; // With `listing`.
    union {
        Play play;
        Listing listing;
    };
} Change;

// Makes a change to a roll hold at once. A Play shows only when the database has ranked it.
void ledger_apply(Ledger *ledger, const Change *change);

// An empty one if nobody has set a record in that contest.
const Board *ledger_board(const Ledger *ledger, const Contest *contest);

void ledger_destroy(Ledger *ledger);
