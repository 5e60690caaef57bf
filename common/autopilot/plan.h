// Where in the maze a pilot is going, and by which cells.
#pragma once

#include "common/autopilot/context.h"
#include "common/autopilot/search_tree.h"

enum { PLAN_MAX_STEPS = 256, PLAN_MEMORY = 4 };

typedef enum {
    GOAL_NONE,
    GOAL_TOKEN, // Or a chest.
    GOAL_FRIEND,
    GOAL_DISTANT, // The guide, when it is beyond the cells nearby.
    GOAL_ROAM,
    GOAL_ESCAPE,
    GOAL_BONFIRE,
    GOAL_LOOSE, // A spilled token, of which a cell may hold several.
    GOAL_PREY,  // Somebody to catch, melt or throw at.
} GoalKind;

// All zeroes is a valid plan with no goal.
typedef struct {
    GoalKind kind;
    Point goal;
    Cell cell; // Where the next step starts.
    int next, length;
    uint8_t ways[PLAN_MAX_STEPS];

    // The goals that were reached a moment ago, and that a late snapshot may still show.
    struct {
        Cell cell;
        int64_t until_ms;
    } taken[PLAN_MEMORY];
    int last_taken;

    int distant_failures;  // Each failure doubles the size of the next distant search.
    int64_t rest_until_ms; // There is no distant search before this, which bounds their cost.
} Plan;

// Advances the plan to the player's cell. Returns false when the goal is reached or the route was
// left or is blocked.
bool plan_follow(Plan *plan, const PilotContext *context);

// Chooses a goal and a route again, with a preference for the present goal.
void plan_choose(Plan *plan, const PilotContext *context, bool chased);

// These two set the route to a node of a search from the player's cell: that one, or a far one.
void plan_go_to(Plan *plan, const SearchTree *search, GoalKind kind, int node);
void plan_roam(Plan *plan, const SearchTree *search, const PilotContext *context);

static inline int plan_steps_left(const Plan *plan) {
    return plan->length - plan->next;
}

// `ahead` is 0 for the step out of the player's cell, and less than plan_steps_left.
static inline Direction plan_way(const Plan *plan, int ahead) {
    return (Direction)plan->ways[plan->next + ahead];
}
