#include "common/autopilot/plan.h"

#include "common/autopilot/comet_chase.h"
#include "common/autopilot/goal_selection.h"
#include "common/base/memory.h"

#include <limits.h>
#include <stdlib.h>

enum {
    NEARBY_CELLS = 96,
    DISTANT_CELLS = 1024,
    DISTANT_CELLS_PER_MS = 1, // The most that distant searches may cost on average.
    SNAPSHOT_DELAY_MS = 1500, // A token that still shows this long after it was taken was missed.
};

static bool has_arrived(const Plan *plan, const PilotContext *context) {
    const SharedRules *rules = &context->level->rules;
    if (plan->kind == GOAL_FRIEND) {
        return point_is_near(context->position, plan->goal, PLAYER_RADIUS);
    }
    if (plan->kind == GOAL_BONFIRE) {
        return point_is_near(context->position, plan->goal, FIRELIGHT_RADIUS / 2);
    }
    if (plan->kind != GOAL_TOKEN && plan->kind != GOAL_LOOSE) {
        return true;
    }
    // It goes a little nearer than the rule asks, since the server's step may have been shorter.
    Fixed reach = rules->collecting == COLLECT_BY_ENTERING ? CELL_SIZE * 4 / 10
                                                           : rules->pickup_radius * 7 / 8;
    return point_is_near(context->position, plan->goal, reach);
}

// Somebody may have shut the next door, or have pulled a lever so that ours cannot be pulled yet.
static bool is_blocked(const Plan *plan, const PilotContext *context) {
    const Maze *maze = &context->level->maze;
    return plan_steps_left(plan) > 0 &&
           barrier_is_shut_door(ground_barrier(maze, plan->cell, plan_way(plan, 0)),
                                maze->doors_swapped) &&
           (context->known->progress.doors.swap_tick != 0 ||
            ground_at(maze, plan->cell).fitting != FITTING_LEVER);
}

bool plan_follow(Plan *plan, const PilotContext *context) {
    if (plan_steps_left(plan) > 0 &&
        cell_equal(context->cell,
                   ground_step(&context->level->maze, plan->cell, plan_way(plan, 0)))) {
        plan->cell = context->cell;
        plan->next++;
    }
    if (cell_equal(context->cell, plan->cell) && !is_blocked(plan, context)) {
        if (plan->kind == GOAL_NONE || plan_steps_left(plan) > 0 || !has_arrived(plan, context)) {
            return true;
        }
        if (plan->kind == GOAL_TOKEN || plan->kind == GOAL_FRIEND) {
            plan->last_taken = (plan->last_taken + 1) % PLAN_MEMORY;
            plan->taken[plan->last_taken].cell = plan->cell;
            plan->taken[plan->last_taken].until_ms = context->now_ms + SNAPSHOT_DELAY_MS;
        }
    }
    plan->kind = GOAL_NONE;
    plan->cell = context->cell;
    plan->next = plan->length;
    return false;
}

// A route longer than a plan holds is cut short, to be found again from where it ends.
static void set_route(Plan *plan, const SearchTree *search, GoalCandidate candidate) {
    plan->kind = candidate.kind;
    plan->goal = candidate.place;
    plan->cell = search->nodes[0].cell;
    plan->next = 0;
    plan->length = int_min(search->nodes[candidate.node].steps, PLAN_MAX_STEPS);
    for (const SearchNode *node = &search->nodes[candidate.node]; node->steps > 0;
         node = &search->nodes[node->parent]) {
        if (node->steps <= PLAN_MAX_STEPS) {
            plan->ways[node->steps - 1] = node->way;
        }
    }
}

void plan_go_to(Plan *plan, const SearchTree *search, GoalKind kind, int node) {
    set_route(plan, search,
              (GoalCandidate){
                  .kind = kind, .place = cell_centre(search->nodes[node].cell), .node = node});
}

void plan_roam(Plan *plan, const SearchTree *search, const PilotContext *context) {
    set_route(plan, search, goal_farthest_safe(search, GOAL_ROAM, context->random));
}

// Late in a huge level every pilot wants a route across the maze at once. So the search starts
// small, grows only when it fails, and is followed by a rest that matches its size.
static bool seek_guide(Plan *plan, Cell guide, const PilotContext *context) {
    const Maze *maze = &context->level->maze;
    int cells = maze->width * maze->height;
    int capacity = int_min(DISTANT_CELLS << plan->distant_failures, cells);
    SearchTree search =
        pilot_search(context, memory_resize(NULL, capacity, sizeof(SearchNode)), capacity);
    search_tree_spread(&search, maze, context->cell, INT_MAX);
    int node = search_tree_find(&search, guide);
    int rest_ms = search.count / DISTANT_CELLS_PER_MS;
    plan->rest_until_ms = context->now_ms + random_between(context->random, rest_ms / 2, rest_ms);
    if (node == NO_NODE) {
        plan->distant_failures += search.count == capacity && capacity < cells;
    } else {
        plan->distant_failures -= plan->distant_failures > 0 && node < capacity / 2;
        plan_go_to(plan, &search, GOAL_DISTANT, node);
    }
    free(search.nodes);
    return node != NO_NODE;
}

// When there is no goal nearby, it follows the guide, or at least keeps moving.
static void look_farther(Plan *plan, const SearchTree *search, const PilotContext *context) {
    const Self *self = &context->known->self;
    bool banks = goal_must_bank(context, search->nodes[search->count - 1].steps);
    Cell guide = banks ? self->bonfire : self->guide;
    bool is_nearby = search_tree_find(search, guide) != NO_NODE;
    // In a round it does not pay to wait, and staying in one place may draw a snowman.
    if ((banks || self->has_guide) && !(is_nearby && context->level->rules.round_ms > 0)) {
        if (is_nearby) {
            // The token is behind an angry snowman, or was just taken and the next guide is on its
            // way.
            set_route(plan, search, (GoalCandidate){.kind = GOAL_NONE});
            return;
        }
        if (plan->kind == GOAL_DISTANT && cell_equal(cell_of(plan->goal), guide)) {
            return;
        }
        if (context->now_ms >= plan->rest_until_ms && seek_guide(plan, guide, context)) {
            return;
        }
    }
    if (plan->kind != GOAL_DISTANT && plan->kind != GOAL_ROAM) {
        plan_roam(plan, search, context);
    }
}

// A player with a load runs for the firelight, if it is near.
static void escape(Plan *plan, const SearchTree *search, const PilotContext *context) {
    const Self *self = &context->known->self;
    int bonfire = self->load >= JINGLING_LOAD || self->carries_comet
                      ? search_tree_find(search, self->bonfire)
                      : NO_NODE;
    if (goal_is_safe(search, bonfire) && search->nodes[bonfire].steps <= ESCAPE_STEPS) {
        plan_go_to(plan, search, GOAL_BONFIRE, bonfire);
    } else if (plan->kind != GOAL_ESCAPE ||
               !goal_is_safe(search, search_tree_find(search, cell_of(plan->goal)))) {
        set_route(plan, search, goal_farthest_safe(search, GOAL_ESCAPE, context->random));
    }
}

// Returns whether it is on its way to a comet that lies beyond the cells nearby.
static bool seek_distant_comet(Plan *plan, const SearchTree *search, const PilotContext *context) {
    int worth = comet_chase_steps(context);
    if (worth == 0 || worth < comet_chase_distance(context) ||
        (context->comet->flags & COMET_CARRIED)) {
        return false;
    }
    Cell cell = cell_of(context->comet->position);
    return search_tree_find(search, cell) == NO_NODE &&
           ((plan->kind == GOAL_DISTANT && cell_equal(cell_of(plan->goal), cell)) ||
            (context->now_ms >= plan->rest_until_ms && seek_guide(plan, cell, context)));
}

void plan_choose(Plan *plan, const PilotContext *context, bool chased) {
    SearchNode nodes[NEARBY_CELLS];
    SearchTree search = pilot_search(context, nodes, NEARBY_CELLS);
    search.pulls_levers &= !chased; // A door takes too long to open.
    search_tree_spread(&search, &context->level->maze, context->cell, INT_MAX);
    goal_mark_claims(&search, context);
    if (!chased || pilot_is_wary(context)) {
        goal_mark_dead_ends(&search, &context->level->maze);
    }
    if (chased) {
        escape(plan, &search, context);
        return;
    }
    if (seek_distant_comet(plan, &search, context)) {
        return;
    }
    GoalCandidate goal = goal_best(plan, &search, context);
    if (goal.kind == GOAL_NONE) {
        look_farther(plan, &search, context);
    } else {
        set_route(plan, &search, goal);
    }
}
