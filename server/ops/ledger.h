// What the server keeps in memory of its records, and the changes that can be made to them.
#pragma once

#include "common/world/level.h"
#include "server/ops/roll.h"

typedef enum { ROLL_BANS, ROLL_ADMINS, ROLL_COUNT } RollKind;

typedef struct {
    int64_t visits, seconds, tokens, levels, catches, wins;
} Totals;

typedef struct {
    Roll rolls[ROLL_COUNT];
    Leaderboard boards[MODE_COUNT];
    Totals board_totals[MODE_COUNT][LEADERBOARD_ROWS]; // Of each row's player, over all modes.
} Ledger;

// What a player has done since their last Play.
typedef struct {
    PublicKey key;
    char name[NAME_CAPACITY];
    Totals gained;
    Mode mode;
    int32_t level; // Just cleared; 0 for none.
    int32_t time_ms;
    bool is_best; // Known once it is saved: the player had not done as well in this mode.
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

void ledger_destroy(Ledger *ledger);
