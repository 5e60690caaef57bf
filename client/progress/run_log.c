#include "client/progress/run_log.h"

int medals_count(const Medals *medals, Medal medal) {
    int count = 0;
    for (int i = 0; i < MEDAL_LEVELS; i++) {
        count += medals->levels[i] == medal;
    }
    return count;
}

// A level that is built again for another crowd keeps its number.
static void begin_level(RunLog *run, const View *view, int32_t best_depth) {
    const Level *level = view->level;
    bool goes_on = run->has_level && level->number > 1 && level->date == run->date &&
                   level->number == run->level + run->is_cleared;
    if (!goes_on) {
        *run = (RunLog){.has_level = true,
                        .date = level->date,
                        .tokens_before = view->tokens_taken,
                        .best_before = best_depth};
    }
    run->serial = level->serial;
    run->level = level->number;
    run->is_cleared = false;
}

bool run_log_follow(RunLog *run, const View *view, int32_t best_depth) {
    if (!run->has_level || run->serial != view->level->serial) {
        begin_level(run, view, best_depth);
    }
    if (view->phase != PHASE_CLEARED || run->is_cleared) {
        return false;
    }
    run->is_cleared = true;
    if (run->level >= 1 && run->level <= MEDAL_LEVELS) {
        run->medals.levels[run->level - 1] = medal_for(view->played_ms, view->par_ms);
    }
    // A token for each level is little to ask of a player, and too much for a bystander.
    bool counts = run->best_before != NO_BEST && view->level->is_standard &&
                  run->depth == run->level - 1 &&
                  view->tokens_taken - run->tokens_before >= run->level;
    run->depth += counts;
    return counts;
}
