#include "common/autopilot/goal_selection.h"

#include "common/autopilot/comet_chase.h"
#include "common/autopilot/threat.h"
#include "common/maze/sight.h"

#include <limits.h>
#include <stdlib.h>

enum {
    GUIDE_LAG_STEPS = 3, // How far a late snapshot can err about which token is nearer.
    LAST_CALL_MS = 7000, // To spare, on the last way to a bonfire in a round.
};

// What a goal costs, in the unit in which a step costs STEP_COST.
enum {
    STEP_COST = 4,
    RIVAL_COST = 12 * STEP_COST,
    FRIEND_COST = -3 * STEP_COST,
    DEAD_END_COST = -4 * STEP_COST,
    TRAP_COST = 6 * STEP_COST, // Of a dead end to flee into.
    SAME_GOAL_COST = -2 * STEP_COST,
    LOOSE_COST = -2 * STEP_COST,
    MELTING_COST = -3 * STEP_COST,
    LOADED_RIVAL_COST = 6 * STEP_COST, // Less a step for each token that they carry.
    UNFILLED_COST = STEP_COST,         // Of a bonfire, for each token that there is room for.
    PRESSED_COST = -9 * STEP_COST,     // Of a bonfire, when the load is in danger.
    FRIEND_MAX_STEPS = 8,              // From farther away the ice is gone before help arrives.
};

enum { MARK_RIVAL = 1 << 0, MARK_SNOWMAN = 1 << 1, MARK_DEAD_END = 1 << 2 };

static bool was_taken(const Plan *plan, Cell cell, int64_t now_ms) {
    for (int i = 0; i < PLAN_MEMORY; i++) {
        if (now_ms < plan->taken[i].until_ms && cell_equal(plan->taken[i].cell, cell)) {
            return true;
        }
    }
    return false;
}

// A hunter in the player's own cell counts as being in the next one on his side.
static Cell hunter_cell(const Entity *hunter, const PilotContext *context) {
    Cell cell = cell_of(hunter->position);
    Angle bearing = point_yaw(point_subtract(hunter->position, context->position));
    return cell_equal(cell, context->cell) ? cell_step(cell, direction_of(bearing)) : cell;
}

static bool is_to_be_avoided(const Entity *entity, const PilotContext *context) {
    // A stalker who cannot catch anyone would otherwise hold the bot in its cell for ever.
    if (context->level->rules.catching == CAUGHT_NEVER) {
        return false;
    }
    return threat_leans(entity, &context->level->rules) ||
           (entity->kind == ENTITY_STALKER && pilot_is_wary(context));
}

void goal_mark_claims(SearchTree *search, const PilotContext *context) {
    for (int i = 0; i < context->known->entity_count; i++) {
        const Entity *entity = &context->known->entities[i];
        if (entity_is_hunter(entity->kind, entity->flags)) {
            search_tree_claim(search, search_tree_find(search, hunter_cell(entity, context)),
                              MARK_SNOWMAN);
        } else if (entity->kind == ENTITY_PLAYER && (entity->flags & PLAYER_FROZEN) == 0) {
            search_tree_claim(search, search_tree_find(search, cell_of(entity->position)),
                              MARK_RIVAL);
        } else if (is_to_be_avoided(entity, context) && !pilot_has_torch(context)) {
            search_tree_claim(search, search_tree_find(search, threat_cell_ahead(entity)),
                              MARK_SNOWMAN);
            search_tree_claim(search, search_tree_find(search, threat_cell_behind(entity)),
                              MARK_SNOWMAN);
        }
    }
}

void goal_mark_dead_ends(SearchTree *search, const Maze *maze) {
    for (int end = 1; end < search->count; end++) {
        int exits = 1;
        for (SearchNode *node = &search->nodes[end];
             node->steps > 0 &&
             __builtin_popcount(ground_ways(maze, node->cell, search->traveller)) == exits;
             node = &search->nodes[node->parent]) {
            node->marks |= MARK_DEAD_END;
            exits = 2;
        }
    }
}

typedef struct {
    const Plan *plan;
    const PilotContext *context;
    const SearchTree *search;
    GoalCandidate best;
} Selection;

static void consider(Selection *selection, GoalKind kind, Point place, int node, int cost) {
    if (node == NO_NODE) {
        return;
    }
    const PilotContext *context = selection->context;
    const SearchNode *at = &selection->search->nodes[node];
    if ((at->marks & MARK_SNOWMAN) ||
        (kind != GOAL_LOOSE && was_taken(selection->plan, at->cell, context->now_ms)) ||
        (kind == GOAL_FRIEND && at->steps > FRIEND_MAX_STEPS)) {
        return;
    }
    // The random error also separates two pilots who stand in one place and know the same things.
    cost += at->steps * STEP_COST +
            random_below(context->random, 1 + context->skill->misjudged_steps * STEP_COST);
    if (kind != GOAL_BONFIRE && kind != GOAL_PREY) {
        // Tokens that grow back leave nobody a long walk, and a dead end is a trap.
        bool in_round = context->level->rules.round_ms > 0;
        cost += at->marks & MARK_RIVAL ? RIVAL_COST / (in_round ? 4 : 1) : 0;
        cost += at->marks & MARK_DEAD_END ? DEAD_END_COST / (in_round ? -2 : 1) : 0;
    }
    if (selection->plan->kind != GOAL_NONE &&
        cell_equal(at->cell, cell_of(selection->plan->goal))) {
        cost = cost + SAME_GOAL_COST - context->skill->misjudged_steps * STEP_COST;
    }
    if (cost < selection->best.cost) {
        selection->best = (GoalCandidate){kind, place, node, cost};
    }
}

// Off the minimap, a snapshot that shows nothing in a cell does not say that it is empty.
static void consider_unseen(Selection *selection, Cell cell) {
    Cell centre = selection->context->known->tokens.centre;
    if (abs(cell.x - centre.x) > MINIMAP_SIDE / 2 || abs(cell.z - centre.z) > MINIMAP_SIDE / 2) {
        consider(selection, GOAL_TOKEN, cell_centre(cell),
                 search_tree_find(selection->search, cell), 0);
    }
}

// The server names the nearest token. If our goal is much nearer than that, somebody has taken it.
static bool guide_rules_out(const Plan *plan, const SearchTree *search, const Self *self) {
    if (!self->has_guide) {
        return false;
    }
    int node = search_tree_find(search, self->guide);
    int steps = search->nodes[node == NO_NODE ? search->count - 1 : node].steps;
    return plan_steps_left(plan) + GUIDE_LAG_STEPS < steps;
}

static void consider_tokens(Selection *selection) {
    const Snapshot *known = selection->context->known;
    const SearchTree *search = selection->search;
    const Plan *plan = selection->plan;
    if (selection->context->level->has_way_out && known->progress.tokens_left == 0) {
        consider(selection, GOAL_TOKEN, cell_centre(known->self.guide),
                 search_tree_find(search, known->self.guide), 0);
    } else if (known->self.has_guide) {
        consider_unseen(selection, known->self.guide);
    }
    if (plan->kind == GOAL_TOKEN && !guide_rules_out(plan, search, &known->self)) {
        consider_unseen(selection, cell_of(plan->goal));
    }
    bool chests = selection->context->level->rules.collecting == COLLECT_CHESTS;
    for (int node = 0; node < search->count && !chests; node++) {
        Cell cell = search->nodes[node].cell;
        if (window_has(&known->tokens, cell)) {
            consider(selection, GOAL_TOKEN, cell_centre(cell), node, 0);
        }
    }
}

// What going to that entity would be for, and what that adds to the cost of the way.
static GoalCandidate appraise(const Entity *entity, const PilotContext *context) {
    const Kit *kit = &context->known->self.kit;
    if (entity_can_be_taken(entity->kind, entity->flags)) {
        if (entity->kind == ENTITY_GIFT_BOX ? kit->gift != GIFT_NONE : !pilot_has_room(context)) {
            return (GoalCandidate){.kind = GOAL_NONE};
        }
        if (entity->kind == ENTITY_SPILLED_TOKEN && pilot_is_wary(context)) {
            return (GoalCandidate){.kind = GOAL_NONE};
        }
        return entity->kind == ENTITY_SPILLED_TOKEN
                   ? (GoalCandidate){.kind = GOAL_LOOSE, .cost = LOOSE_COST}
                   : (GoalCandidate){.kind = GOAL_TOKEN};
    }
    if (entity->kind == ENTITY_PLAYER && (entity->flags & PLAYER_FROZEN)) {
        return (GoalCandidate){.kind = GOAL_FRIEND, .cost = FRIEND_COST};
    }
    if (entity_is_snowman(entity->kind) && pilot_has_torch(context) && pilot_has_room(context)) {
        return (GoalCandidate){.kind = GOAL_PREY, .cost = MELTING_COST};
    }
    if (entity->load > 0 && kit->snowballs > 0 && pilot_has_room(context) &&
        (entity->flags & PLAYER_IMMUNE) == 0 &&
        !point_is_near(entity->position, context->position, 2 * CELL_SIZE)) {
        return (GoalCandidate){.kind = GOAL_PREY,
                               .cost = LOADED_RIVAL_COST - int_min(entity->load, 3) * STEP_COST};
    }
    return (GoalCandidate){.kind = GOAL_NONE};
}

bool goal_must_bank(const PilotContext *context, int steps) {
    const SharedRules *rules = &context->level->rules;
    if (context->known->self.carries_comet) {
        return true;
    }
    return context->known->self.load > 0 &&
           (!pilot_has_room(context) || context->known->progress.tokens_left == 0 ||
            (rules->round_ms > 0 && pilot_ms_until(context, context->known->progress.round_ends) <
                                        pilot_walk_ms(context, steps) + LAST_CALL_MS));
}

// Whether somebody is near who could cost the player their load.
static bool is_pressed(const PilotContext *context) {
    const Snapshot *known = context->known;
    for (const Entity *entity = known->entities; entity < known->entities + known->entity_count;
         entity++) {
        if ((entity->kind == ENTITY_PLAYER || threat_leans(entity, &context->level->rules)) &&
            point_is_near(entity->position, context->position, 2 * CELL_SIZE)) {
            return known->self.load >= JINGLING_LOAD;
        }
    }
    return false;
}

GoalCandidate goal_best(const Plan *plan, const SearchTree *search, const PilotContext *context) {
    const Snapshot *known = context->known;
    Selection selection = {plan, context, search, {.cost = INT_MAX}};
    int bonfire = known->self.load > 0 || known->self.carries_comet
                      ? search_tree_find(search, known->self.bonfire)
                      : NO_NODE;
    if (bonfire != NO_NODE) {
        int cost = (context->level->rules.carry - known->self.load) * UNFILLED_COST +
                   (is_pressed(context) ? PRESSED_COST : 0);
        consider(&selection, GOAL_BONFIRE, cell_centre(known->self.bonfire), bonfire, cost);
    }
    if (comet_chase_steps(context) > 0) {
        Point place = context->comet->position;
        consider(&selection, GOAL_LOOSE, place, search_tree_find(search, cell_of(place)),
                 -comet_chase_steps(context) * STEP_COST);
    }
    if (goal_must_bank(context,
                       search->nodes[bonfire != NO_NODE ? bonfire : search->count - 1].steps)) {
        return selection.best;
    }
    consider_tokens(&selection);
    for (const Entity *entity = known->entities; entity < known->entities + known->entity_count;
         entity++) {
        GoalCandidate goal = appraise(entity, context);
        if (goal.kind != GOAL_NONE) {
            consider(&selection, goal.kind, entity->position,
                     search_tree_find(search, cell_of(entity->position)), goal.cost);
        }
    }
    return selection.best;
}

GoalCandidate goal_farthest_safe(const SearchTree *search, GoalKind kind, Random *random) {
    GoalCandidate best = {.kind = GOAL_NONE, .cost = INT_MAX};
    for (int node = 1; node < search->count && search->nodes[node].steps <= ESCAPE_STEPS; node++) {
        const SearchNode *at = &search->nodes[node];
        int cost = random_below(random, STEP_COST) - at->steps * STEP_COST;
        cost += kind == GOAL_ESCAPE && (at->marks & MARK_DEAD_END) ? TRAP_COST : 0;
        if ((at->marks & MARK_SNOWMAN) == 0 && cost < best.cost) {
            best = (GoalCandidate){kind, cell_centre(at->cell), node, cost};
        }
    }
    return best;
}

bool goal_is_safe(const SearchTree *search, int node) {
    return node != NO_NODE && (search->nodes[node].marks & MARK_SNOWMAN) == 0;
}
