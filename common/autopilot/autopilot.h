// Turns what one player knows into that player's next input. It steers the server's bots, the
// simulated clients and --autoplay.
#pragma once

#include "common/world/level.h"
#include "common/world/snapshot.h"

typedef enum { SKILL_EASY, SKILL_NORMAL, SKILL_HARD, SKILL_COUNT } Skill;

// "easy" and so on, indexed by Skill and ending with NULL.
extern const char *const skill_names[SKILL_COUNT + 1];

typedef struct Autopilot Autopilot;

Autopilot *autopilot_create(Skill skill, uint64_t seed);
void autopilot_destroy(Autopilot *pilot);

// Call it once a tick. `mover` is where the player is now: on a client that is the prediction,
// and `known` may be some ticks old and the same as last time. `level` may change between calls.
Input autopilot_steer(Autopilot *pilot, const Level *level, const Snapshot *known,
                      const Mover *mover);
