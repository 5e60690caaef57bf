#include "server/game/keepsake.h"

void keepsake_carry(Keepsake *keepsake, uint32_t match, uint32_t maze) {
    if (keepsake->match != match) {
        keepsake->score = 0;
    }
    if (keepsake->maze != maze) {
        keepsake->share = (LevelShare){0};
    }
    keepsake->match = match;
    keepsake->maze = maze;
}

void keepsake_add_points(Keepsake *keepsake, int32_t points) {
    keepsake->score += points;
    keepsake->share.points += points;
}

static bool has_rescued(const LevelShare *share, uint32_t badge) {
    for (int i = 0; i < share->rescue_count; i++) {
        if (share->rescued[i] == badge) {
            return true;
        }
    }
    return false;
}

int32_t keepsake_pay_rescue(Keepsake *rescuer, const Keepsake *rescued, int32_t points) {
    LevelShare *share = &rescuer->share;
    if (share->rescue_count == KEEPSAKE_MAX_RESCUES || has_rescued(share, rescued->badge) ||
        has_rescued(&rescued->share, rescuer->badge)) {
        return 0;
    }
    share->rescued[share->rescue_count++] = rescued->badge;
    keepsake_add_points(rescuer, points);
    return points;
}
