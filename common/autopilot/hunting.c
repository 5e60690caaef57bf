#include "common/autopilot/hunting.h"

#include <limits.h>
#include <stddef.h>

enum {
    SEARCH_CELLS = 192,
    // What each kind of lead adds to its distance, in steps.
    NOISE_STEPS = 4,
    FOOTPRINT_STEPS = 8,
    TRAIL_LEAD = 2, // How many cells beyond a footprint it looks.
};

static bool is_runner(const Entity *entity) {
    return entity->kind == ENTITY_PLAYER && (entity->flags & PLAYER_HUNTER) == 0;
}

const Entity *hunting_nearest_runner(const PilotContext *context) {
    const Snapshot *known = context->known;
    const Entity *nearest = NULL;
    for (const Entity *entity = known->entities; entity < known->entities + known->entity_count;
         entity++) {
        if (is_runner(entity) &&
            (nearest == NULL || point_distance_squared(entity->position, context->position) <
                                    point_distance_squared(nearest->position, context->position))) {
            nearest = entity;
        }
    }
    return nearest;
}

static Cell beyond_footprint(const Entity *footprint, const Maze *maze) {
    Cell cell = cell_of(footprint->position);
    Direction way = direction_of(footprint->yaw);
    for (int steps = 0; steps < TRAIL_LEAD && maze_is_open(maze, cell, way); steps++) {
        cell = cell_step(cell, way);
    }
    return cell;
}

void hunting_choose_plan(Plan *plan, const PilotContext *context) {
    const Snapshot *known = context->known;
    const Maze *maze = &context->level->maze;
    SearchNode nodes[SEARCH_CELLS];
    SearchTree search = pilot_search(context, nodes, SEARCH_CELLS);
    search_tree_spread(&search, maze, context->cell, INT_MAX);
    // Of the footprints only the last is followed, which is as a rule the freshest.
    const Entity *footprint = NULL;
    int best = NO_NODE;
    int least = INT_MAX;
    for (const Entity *entity = known->entities; entity < known->entities + known->entity_count;
         entity++) {
        footprint = entity->kind == ENTITY_FOOTPRINT ? entity : footprint;
        int node = is_runner(entity) || entity->kind == ENTITY_NOISE
                       ? search_tree_find(&search, cell_of(entity->position))
                       : NO_NODE;
        if (node == NO_NODE) {
            continue;
        }
        int cost = nodes[node].steps + (is_runner(entity) ? 0 : NOISE_STEPS) +
                   random_below(context->random, context->skill->misjudged_steps);
        if (cost < least) {
            best = node;
            least = cost;
        }
    }
    bool has_lead = plan->kind == GOAL_PREY;
    if (best == NO_NODE && !has_lead && footprint != NULL) {
        best = search_tree_find(&search, beyond_footprint(footprint, maze));
    }
    if (best != NO_NODE && best != 0 &&
        (!has_lead || least <= plan_steps_left(plan) + FOOTPRINT_STEPS)) {
        plan_go_to(plan, &search, GOAL_PREY, best);
    } else if (plan->kind == GOAL_NONE) {
        plan_roam(plan, &search, context);
    }
}
