#include "common/autopilot/comet_chase.h"

#include <stdlib.h>

enum {
    // A step earns most of a point elsewhere, and about three others will want the comet too.
    POINTS_PER_STEP = 3,
    EARLY_MS = 2000, // How long it is willing to wait under the comet.
};

const Entity *comet_chase_find(const Snapshot *known) {
    for (int i = known->entity_count - 1; i >= 0; i--) {
        if (known->entities[i].kind == ENTITY_COMET) {
            return &known->entities[i];
        }
    }
    return NULL;
}

int comet_chase_distance(const PilotContext *context) {
    Cell cell = cell_of(context->comet->position);
    return (abs(cell.x - context->cell.x) + abs(cell.z - context->cell.z)) * 3 / 2;
}

int comet_chase_steps(const PilotContext *context) {
    const Entity *comet = context->comet;
    const Self *self = &context->known->self;
    if (comet == NULL || self->carries_comet ||
        ((comet->flags & COMET_CARRIED) && self->kit.snowballs == 0)) {
        return 0;
    }
    int64_t fall_ms = (int64_t)comet->height * COMET_FALL_MS / COMET_FALL_HEIGHT;
    bool is_early = fall_ms > pilot_walk_ms(context, comet_chase_distance(context)) + EARLY_MS;
    return is_early ? 0 : comet->load / POINTS_PER_STEP;
}
