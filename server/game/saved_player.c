#include "server/game/saved_player.h"

void saved_player_expire(SavedPlayer *saved, uint32_t match, uint32_t maze) {
    if (saved->match != match) {
        saved->score = saved->tokens_this_match = saved->lives_lost = 0;
        saved->runs_alone = false;
    }
    if (saved->maze != maze) {
        saved->level = (SavedLevelState){0};
    }
    saved->match = match;
    saved->maze = maze;
}

void saved_player_add_points(SavedPlayer *saved, int32_t points) {
    saved->score += points;
    saved->level.points += points;
}

static bool has_rescued(const SavedLevelState *state, uint32_t unique_id) {
    for (int i = 0; i < state->rescue_count; i++) {
        if (state->rescued[i] == unique_id) {
            return true;
        }
    }
    return false;
}

int32_t saved_player_pay_rescue(SavedPlayer *rescuer, const SavedPlayer *rescued, int32_t points) {
    SavedLevelState *state = &rescuer->level;
    if (state->rescue_count == MAX_PAID_RESCUES || has_rescued(state, rescued->unique_id) ||
        has_rescued(&rescued->level, rescuer->unique_id)) {
        return 0;
    }
    state->rescued[state->rescue_count++] = rescued->unique_id;
    saved_player_add_points(rescuer, points);
    return points;
}
