// The entity ids that a level can have given out so far, family by family.
#pragma once

#include "server/game/state.h"

enum { ENTITY_FAMILY_COUNT = 10 };

typedef struct {
    IdRange families[ENTITY_FAMILY_COUNT];
} IdsInUse;

static inline IdsInUse ids_in_use(const World *world) {
    return (IdsInUse){{{1, world->max_players},
                       {BUGGY_ID, 1},
                       {FIRST_SNOWMAN_ID, world->snowmen.count},
                       {FIRST_BALL_ID, world->ball_count},
                       {FIRST_PICKUP_ID, world->pickup_count},
                       {FIRST_BONFIRE_ID, world->bonfires.count},
                       {FIRST_SNOWBALL_ID, world->snowballs.capacity},
                       {FIRST_TRANSIENT_ID, world->transients.used},
                       {WAY_OUT_ID, 1},
                       {COMET_ID, 1}}};
}
