// What the player has seen of the present run: which levels were cleared, and with which medals.
#pragma once

#include "client/view/view.h"
#include "common/world/medal.h"

enum {
    MEDAL_LEVELS = 100, // Medals of deeper levels are not kept.
    NO_BEST = -1,       // In place of a best depth, where no person steers.
};

// The best medal for each level, from level 1.
typedef struct {
    Medal levels[MEDAL_LEVELS];
} Medals;

int medals_count(const Medals *medals, Medal medal);

// Starts zeroed.
typedef struct {
    bool has_level;
    uint16_t serial;
    int32_t level;
    bool is_cleared;
    int tokens_before; // The player's, when they came to this run.
    Date date;
    Medals medals;
    // The deepest level that counts for the personal bests: the player was there for it and for all
    // before it, and took tokens, under the mode's own rules.
    int32_t depth;
    int32_t best_before; // The player's best depth when the run began.
} RunLog;

// Call it for every view that has a level. Returns true when `depth` has just grown.
bool run_log_follow(RunLog *run, const View *view, int32_t best_depth);
