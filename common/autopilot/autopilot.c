#include "common/autopilot/autopilot.h"

#include "common/autopilot/footwork.h"
#include "common/autopilot/stroll.h"
#include "common/base/memory.h"

#include <stdlib.h>

enum {
    GLANCE_MS = 100, // Between looks at the snowmen,
    PLAN_MS = 500,   // at the goals,
    MOOD_MS = 2500,  // and between changes of attention and haste.
    SHIELD_MARGIN_MS = 2000,
};

static const Traits traits_of_skill[SKILL_COUNT] = {
    [SKILL_EASY] = {.turn_rate = FULL_TURN * 6 / 10,
                    .caution_ms = 700,
                    .lapse_percent = 25,
                    .sprint_percent = 15,
                    .whim = 4},
    [SKILL_NORMAL] = {.turn_rate = FULL_TURN * 8 / 10,
                      .caution_ms = 1100,
                      .lapse_percent = 5,
                      .sprint_percent = 60,
                      .whim = 2},
    [SKILL_HARD] = {.turn_rate = FULL_TURN,
                    .caution_ms = 1200,
                    .lapse_percent = 0,
                    .sprint_percent = 100,
                    .whim = 1},
};

// All that is forgotten when the server puts the player somewhere else.
typedef struct {
    uint16_t level_serial;
    uint8_t placements;
    PilotGait gait;
    Plan plan;
    Stroll stroll;
    Threat threat;
    Cell cell; // In which the threat was assessed.
    bool has_company, distracted, hasty;
    int64_t glance_at_ms, plan_at_ms, mood_at_ms;
} Mind;

struct Autopilot {
    const Traits *traits;
    Random random;
    int64_t clock_us;
    Mind mind;
};

const char *const skill_names[SKILL_COUNT + 1] = {"easy", "normal", "hard", NULL};

Autopilot *autopilot_create(Skill skill, uint64_t seed) {
    Autopilot *pilot = memory_allocate(1, sizeof(Autopilot));
    pilot->traits = &traits_of_skill[skill];
    pilot->random.state = random_mix(seed);
    return pilot;
}

void autopilot_destroy(Autopilot *pilot) {
    free(pilot);
}

// Uneven intervals keep a crowd of pilots from all thinking in the same tick.
static int64_t after_about(int interval_ms, const Situation *situation) {
    return situation->now_ms + random_between(situation->random, interval_ms / 2, interval_ms);
}

static bool is_shielded(const Situation *situation) {
    const Snapshot *known = situation->known;
    return known->self.shielded &&
           ticks_between(known->tick, known->self.shield_ends) >
               SHIELD_MARGIN_MS * situation->level->rules.move.tick_rate / 1000;
}

static void look_out(Mind *mind, const Situation *situation) {
    if (situation->now_ms >= mind->mood_at_ms) {
        // Nobody forgets a snowman whom they are already dodging.
        mind->distracted = !mind->threat.near &&
                           random_chance(situation->random, situation->traits->lapse_percent);
        mind->hasty = random_chance(situation->random, situation->traits->sprint_percent);
        mind->mood_at_ms = after_about(MOOD_MS, situation);
    }
    for (int i = 0; i < situation->known->entity_count; i++) {
        mind->has_company |= situation->known->entities[i].kind == ENTITY_PLAYER;
    }
    mind->threat = threat_assess(situation, mind->has_company);
    if (mind->distracted || is_shielded(situation)) {
        mind->threat = (Threat){.heard = mind->threat.heard};
    }
    mind->cell = situation->cell;
    mind->glance_at_ms = after_about(GLANCE_MS, situation);
}

static Wish play(Mind *mind, const Situation *situation) {
    bool was_chased = mind->threat.chased;
    if (situation->now_ms >= mind->glance_at_ms || !cell_equal(situation->cell, mind->cell)) {
        look_out(mind, situation);
    }
    Threat threat = mind->threat;
    if (!plan_follow(&mind->plan, situation) || situation->now_ms >= mind->plan_at_ms ||
        (threat.chased && !was_chased)) {
        plan_choose(&mind->plan, situation, threat.chased);
        mind->plan_at_ms = after_about(PLAN_MS, situation);
    }
    Wish wish = footwork_choose(&mind->plan, threat, mind->gait.yaw, situation);
    bool flees = threat.close && mind->plan.kind == GOAL_ESCAPE;
    if (flees || (mind->hasty && !threat.heard)) {
        wish.buttons |= BUTTON_SPRINT;
    }
    return wish;
}

static Wish choose(Mind *mind, const Mover *mover, const Situation *situation) {
    const Snapshot *known = situation->known;
    bool able = mover->stance != STANCE_HELD && known->self.status != STATUS_WATCHING &&
                known->progress.level_serial == situation->level->serial;
    if (able && !maze_contains(&situation->level->maze, situation->cell)) {
        return stroll_choose(&mind->stroll, mind->gait.yaw, situation);
    }
    if (able && known->progress.phase == PHASE_PLAYING) {
        return play(mind, situation);
    }
    return (Wish){.pace = PACE_STAND, .look = mind->gait.yaw};
}

Input autopilot_steer(Autopilot *pilot, const Level *level, const Snapshot *known,
                      const Mover *mover) {
    Mind *mind = &pilot->mind;
    if (pilot->clock_us == 0 || mind->level_serial != level->serial ||
        mind->placements != known->self.placements) {
        *mind = (Mind){.level_serial = level->serial,
                       .placements = known->self.placements,
                       .gait = {.yaw = mover->yaw}};
    }
    pilot->clock_us += 1000000 / level->rules.move.tick_rate;
    Situation situation = {.level = level,
                           .known = known,
                           .traits = pilot->traits,
                           .random = &pilot->random,
                           .position = mover->position,
                           .cell = cell_of(mover->position),
                           .now_ms = pilot->clock_us / 1000};
    return gait_step(&mind->gait, choose(mind, mover, &situation), &situation);
}
