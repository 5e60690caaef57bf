// The input that all the parts of an autopilot share during one tick.
#pragma once

#include "common/autopilot/search_tree.h"
#include "common/base/random.h"
#include "common/motion/dimensions.h"
#include "common/world/player_state.h"

// What sets one skill level apart from another.
typedef struct {
    int turn_rate;       // Angle steps a second.
    int caution_ms;      // How long before a snowman could arrive it gets out of his way.
    int lapse_percent;   // How much of the time it overlooks snowmen.
    int sprint_percent;  // How much of the time it sprints when that seems safe.
    int misjudged_steps; // By how many steps it may misjudge which token is nearest.
    int aim_error;       // The most by which a throw goes astray, in Angle steps.
    int lead_percent;    // How much of a target's motion it allows for.
    int reaction_ms;     // How long it takes to start a throw, on average.
    bool is_practised;   // See pilot_is_practised.
} SkillParameters;

typedef struct {
    const Level *level; // With the doors as they will be once they are at rest.
    const Snapshot *known;
    const SkillParameters *skill;
    Random *random;
    Point position;
    const Entity *comet; // NULL while there is none.
    Cell cell;
    int64_t now_ms; // The pilot's own clock, counted from its calls.
} PilotContext;

static inline bool pilot_is_hunter(const PilotContext *context) {
    return context->known->self.mover.side != SIDE_RUNNER;
}

// An empty search for the ways that this player can take.
static inline SearchTree pilot_search(const PilotContext *context, SearchNode *nodes,
                                      int capacity) {
    bool jumps = context->known->self.mover.side != SIDE_HUNTER &&
                 move_clears_fences(&context->level->rules.move);
    return (SearchTree){.nodes = nodes,
                        .capacity = capacity,
                        .traveller = jumps ? TRAVELLER_RUNNER : TRAVELLER_HUNTER,
                        .pulls_levers = context->known->progress.doors.swap_tick == 0};
}

// Where a catch costs a life, it passes up prizes and gives the snowmen more room.
static inline bool pilot_is_wary(const PilotContext *context) {
    return context->level->rules.lives > 0;
}

// In a round, a practised pilot keeps its pace while it turns, and knows when a sprint is free.
static inline bool pilot_is_practised(const PilotContext *context) {
    return context->skill->is_practised && context->level->rules.round_ms > 0;
}

// Whether it may take one more token.
static inline bool pilot_has_room(const PilotContext *context) {
    PlayerState player = {.load = context->known->self.load};
    return player_state_has_room(player, &context->level->rules);
}

// The milliseconds from the snapshot until that tick.
static inline int64_t pilot_ms_until(const PilotContext *context, Tick tick) {
    return (int64_t)ticks_between(context->known->tick, tick) * 1000 /
           context->level->rules.move.tick_rate;
}

static inline int64_t pilot_walk_ms(const PilotContext *context, int steps) {
    return (int64_t)steps * CELL_SIZE * 1000 / int_max(1, context->level->rules.move.walk_speed);
}

// Whether it has a torch that will burn for long enough to walk up to a snowman.
static inline bool pilot_has_torch(const PilotContext *context) {
    Tick ends = context->known->self.torch_ends;
    return ends != 0 && pilot_ms_until(context, ends) > 1500;
}
