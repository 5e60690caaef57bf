#include "common/autopilot/autopilot.h"

#include "common/autopilot/comet_chase.h"
#include "common/autopilot/ground_use.h"
#include "common/autopilot/hunting.h"
#include "common/autopilot/kit_use.h"
#include "common/autopilot/path_following.h"
#include "common/autopilot/shore_behaviour.h"
#include "common/base/memory.h"
#include "common/motion/slide.h"
#include "common/motion/walls.h"

#include <stdlib.h>

enum {
    THREAT_CHECK_MS = 100, // The longest time between two checks on the snowmen.
    PLAN_MS = 500,         // The longest time between two choices of a goal.
    MOOD_MS = 2500,        // The longest time for which it stays distracted or hasty.
    SHIELD_MARGIN_MS = 2000,
};

static const SkillParameters skills[SKILL_COUNT] = {
    [SKILL_EASY] = {.turn_rate = FULL_TURN * 6 / 10,
                    .caution_ms = 840,
                    .lapse_percent = 25,
                    .sprint_percent = 15,
                    .misjudged_steps = 4,
                    .aim_error = FULL_TURN / 36,
                    .lead_percent = 0,
                    .reaction_ms = 600},
    [SKILL_NORMAL] = {.turn_rate = FULL_TURN * 8 / 10,
                      .caution_ms = 1320,
                      .lapse_percent = 5,
                      .sprint_percent = 60,
                      .misjudged_steps = 2,
                      .aim_error = FULL_TURN / 80,
                      .lead_percent = 60,
                      .reaction_ms = 300},
    [SKILL_HARD] = {.turn_rate = FULL_TURN,
                    .caution_ms = 1440,
                    .lapse_percent = 0,
                    .sprint_percent = 100,
                    .misjudged_steps = 1,
                    .aim_error = FULL_TURN / 240,
                    .lead_percent = 100,
                    .reaction_ms = 120,
                    .is_practised = true},
};

// All that is forgotten when the server puts the player somewhere else.
typedef struct {
    uint16_t level_serial;
    uint8_t placements;
    PilotAim aim;
    Plan plan;
    ShoreBehaviour shore;
    KitUse kit_use;
    Threat threat;
    Cell cell; // In which the threat was assessed.
    bool has_seen_others, distracted, hasty;
    int64_t threat_check_at_ms, plan_at_ms, mood_at_ms;
} PilotState;

struct Autopilot {
    const SkillParameters *skill;
    Random random;
    int64_t clock_us;
    PilotState state;
};

const char *const skill_names[SKILL_COUNT + 1] = {"easy", "normal", "hard", NULL};

Autopilot *autopilot_create(Skill skill, uint64_t seed) {
    Autopilot *pilot = memory_allocate(1, sizeof(Autopilot));
    pilot->skill = &skills[skill];
    pilot->random.state = random_mix(seed);
    return pilot;
}

void autopilot_destroy(Autopilot *pilot) {
    free(pilot);
}

// Uneven intervals keep a crowd of pilots from all thinking in the same tick.
static int64_t after_about(int interval_ms, const PilotContext *context) {
    return context->now_ms + random_between(context->random, interval_ms / 2, interval_ms);
}

static bool is_shielded(const PilotContext *context) {
    const Snapshot *known = context->known;
    return known->self.shielded &&
           ticks_between(known->tick, known->self.shield_ends) >
               SHIELD_MARGIN_MS * context->level->rules.move.tick_rate / 1000;
}

static void check_threats(PilotState *state, const PilotContext *context) {
    if (context->now_ms >= state->mood_at_ms) {
        // Nobody forgets a snowman whom they are already dodging.
        state->distracted =
            !state->threat.near && random_chance(context->random, context->skill->lapse_percent);
        state->hasty = random_chance(context->random, context->skill->sprint_percent);
        state->mood_at_ms = after_about(MOOD_MS, context);
    }
    for (int i = 0; i < context->known->entity_count; i++) {
        state->has_seen_others |= context->known->entities[i].kind == ENTITY_PLAYER;
    }
    state->threat = threat_assess(context, state->has_seen_others);
    if (state->distracted || is_shielded(context)) {
        state->threat = (Threat){.heard = state->threat.heard};
    }
    state->cell = context->cell;
    state->threat_check_at_ms = after_about(THREAT_CHECK_MS, context);
}

static bool wants_to_sprint(const PilotState *state, const PilotContext *context) {
    const Snapshot *known = context->known;
    Threat threat = state->threat;
    bool flees =
        threat.close && (state->plan.kind == GOAL_ESCAPE || state->plan.kind == GOAL_BONFIRE);
    // The snowmen hear the player anyway, or are angry already.
    bool is_free = threat.chased || known->self.load >= JINGLING_LOAD || known->progress.blizzard;
    return flees || known->self.carries_comet || (state->hasty && !threat.heard) ||
           (is_free && pilot_is_practised(context));
}

static MoveOrder play(PilotState *state, const PilotContext *context) {
    bool was_chased = state->threat.chased;
    if (context->now_ms >= state->threat_check_at_ms || !cell_equal(context->cell, state->cell)) {
        check_threats(state, context);
    }
    Threat threat = state->threat;
    if (!plan_follow(&state->plan, context) || context->now_ms >= state->plan_at_ms ||
        (threat.chased && !was_chased)) {
        plan_choose(&state->plan, context, threat.chased);
        state->plan_at_ms = after_about(PLAN_MS, context);
    }
    MoveOrder order = path_following_choose(&state->plan, threat, state->aim.yaw, context);
    if (wants_to_sprint(state, context)) {
        order.buttons |= BUTTON_SPRINT;
    }
    if (threat.sleeper && !threat.chased) {
        order.buttons |= BUTTON_CREEP;
    }
    order.buttons |= ground_use_buttons(&state->plan, context);
    return kit_use_adjust(&state->kit_use, order, threat, state->aim.yaw, context);
}

// A runner can be in plain sight and yet behind a fence or a door.
static bool can_run_straight_to(Point place, const PilotContext *context) {
    const Maze *maze = &context->level->maze;
    Point from = context->position;
    return point_is_near(place, from, 2 * CELL_SIZE) && walls_allow_sight(maze, from, place) &&
           point_is_near(body_slide((Body){.radius = PLAYER_RADIUS / 2}, maze, from,
                                    point_subtract(place, from)),
                         place, PLAYER_RADIUS);
}

static MoveOrder hunt(PilotState *state, const PilotContext *context) {
    if (!plan_follow(&state->plan, context) || context->now_ms >= state->plan_at_ms) {
        hunting_choose_plan(&state->plan, context);
        state->plan_at_ms = after_about(2 * context->skill->reaction_ms, context);
    }
    const Entity *runner = hunting_nearest_runner(context);
    if (runner != NULL && can_run_straight_to(runner->position, context)) {
        return move_order_toward(context->position, runner->position);
    }
    MoveOrder order = path_following_choose(&state->plan, (Threat){0}, state->aim.yaw, context);
    order.buttons |= ground_use_buttons(&state->plan, context);
    return order;
}

static MoveOrder choose(PilotState *state, const Mover *mover, const PilotContext *context) {
    const Snapshot *known = context->known;
    bool able = mover->stance != STANCE_HELD && known->self.status != STATUS_WATCHING &&
                known->progress.level_serial == context->level->serial;
    if (able && !maze_contains(&context->level->maze, context->cell)) {
        MoveOrder order = shore_behaviour_choose(&state->shore, state->aim.yaw, context);
        return known->progress.phase == PHASE_PODIUM
                   ? order
                   : kit_use_adjust(&state->kit_use, order, (Threat){0}, state->aim.yaw, context);
    }
    if (able && known->progress.phase == PHASE_PLAYING) {
        return pilot_is_hunter(context) ? hunt(state, context) : play(state, context);
    }
    return (MoveOrder){.style = MOVE_STAND, .look = state->aim.yaw};
}

Input autopilot_steer(Autopilot *pilot, const Level *level, const Snapshot *known,
                      const Mover *mover) {
    PilotState *state = &pilot->state;
    if (pilot->clock_us == 0 || state->level_serial != level->serial ||
        state->placements != known->self.placements) {
        *state = (PilotState){.level_serial = level->serial,
                              .placements = known->self.placements,
                              .aim = {.yaw = mover->yaw}};
    }
    pilot->clock_us += 1000000 / level->rules.move.tick_rate;
    Level settled = *level;
    settled.maze.doors_swapped = known->progress.doors.swapped;
    PilotContext context = {.level = &settled,
                            .known = known,
                            .skill = pilot->skill,
                            .random = &pilot->random,
                            .comet = comet_chase_find(known),
                            .position = mover->position,
                            .cell = cell_of(mover->position),
                            .now_ms = pilot->clock_us / 1000};
    return input_synthesise(&state->aim, choose(state, mover, &context), &context);
}
