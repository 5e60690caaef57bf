// The player's best expeditions, which are kept in progress.json in the user's data folder.
#pragma once

#include "client/progress/run_log.h"
#include "common/base/problem.h"

// Zeroed, it is that of a new player.
typedef struct {
    int32_t depth; // The deepest level cleared.
    Medals medals;
    Date daily_date; // Only today's daily maze is kept.
    int32_t daily_depth;
} PersonalBests;

// The deepest level cleared in that day's maze, or 0.
static inline int32_t personal_bests_daily(const PersonalBests *bests, Date date) {
    return bests->daily_date == date ? bests->daily_depth : 0;
}

void personal_bests_add_run(PersonalBests *bests, const RunLog *run, Date today);

// Adds what is in the file. No file is no problem.
bool personal_bests_load(PersonalBests *bests, Date today, Problem *problem);

// First loads what another client may have saved meanwhile. A file that cannot be read is left
// alone.
bool personal_bests_save(PersonalBests *bests, Date today, Problem *problem);
