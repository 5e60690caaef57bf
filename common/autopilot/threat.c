#include "common/autopilot/threat.h"

#include "common/autopilot/search_tree.h"

#include <stdlib.h>

enum {
    THREAT_SEARCH_STEPS = 6,
    THREAT_SEARCH_CELLS = 64,
    FAR = 1000 * CELL_SIZE,
    IN_THE_CELL = CELL_SIZE * 6 / 10, // From its centre, with a little to spare.
    CHASE_RANGE = 3 * CELL_SIZE + CELL_SIZE / 2,
    CLOSE_RANGE = CELL_SIZE + CELL_SIZE / 2,
};

Cell threat_cell_ahead(const Entity *snowman) {
    Cell cell = cell_of(snowman->position);
    Cell next = cell_step(cell, direction_of(snowman->yaw));
    Point centre = cell_centre(cell);
    bool past_centre = point_dot(point_subtract(snowman->position, centre),
                                 point_subtract(cell_centre(next), centre)) > 0;
    return past_centre ? next : cell;
}

Cell threat_cell_behind(const Entity *snowman) {
    return cell_step(threat_cell_ahead(snowman), direction_opposite(direction_of(snowman->yaw)));
}

bool threat_leans(const Entity *entity, const SharedRules *rules) {
    bool is_after_somebody =
        entity->player != NOBODY ||
        ((entity->flags & SNOWMAN_ANGRY) && (rules->hearing_steps > 0 || rules->blizzard_ms > 0));
    return entity_is_hunter(entity->kind, entity->flags) ||
           (entity_threatens(entity->kind, entity->flags) && is_after_somebody &&
            (entity->flags & SNOWMAN_FLEEING) == 0);
}

static int cells_apart(Point a, Point b) {
    return (abs(a.x - b.x) + abs(a.z - b.z)) / CELL_SIZE;
}

// Returns the distance from a point, through the centre of `via`, along the corridors to the centre
// of the player's cell.
static Fixed distance_via(const SearchTree *search, Point from, Cell via) {
    int node = search_tree_find(search, via);
    Point rest = point_subtract(from, cell_centre(via));
    return node == NO_NODE ? FAR
                           : search->nodes[node].steps * CELL_SIZE + abs(rest.x) + abs(rest.z);
}

// Returns how far a snowman can get in the time that the pilot allows itself for stepping aside.
static Fixed reach(const Entity *snowman, const PilotContext *context) {
    const SharedRules *rules = &context->level->rules;
    bool may_hurry = (snowman->flags & SNOWMAN_ANGRY) || rules->any_sprint_hurries;
    Fixed speed = may_hurry ? rules->snowman_hurried_speed : rules->snowman_speed;
    return fixed_scale(speed, context->skill->caution_ms, 1000) + rules->catch_radius;
}

static void add_snowman(Threat *threat, const Entity *snowman, const SearchTree *search,
                        const PilotContext *context) {
    const SharedRules *rules = &context->level->rules;
    Cell ahead = threat_cell_ahead(snowman);
    Fixed onward = distance_via(search, snowman->position, ahead);
    Fixed back = distance_via(search, snowman->position, threat_cell_behind(snowman));
    Fixed gap = int_min(onward, back);
    bool turns_back =
        __builtin_popcount(ground_ways(&context->level->maze, ahead, TRAVELLER_SNOWMAN)) == 1;
    Fixed arrival = onward <= back || turns_back ? onward : FAR;
    Fixed range = reach(snowman, context);
    if (snowman->flags & SNOWMAN_ASLEEP) {
        threat->near |= gap < CELL_SIZE + IN_THE_CELL;
        threat->heard |= pilot_is_wary(context) && gap < (rules->hearing_steps + 2) * CELL_SIZE;
        threat->sleeper |= gap < 2 * CELL_SIZE;
        return;
    }

    threat->heard |= gap < (int_max(rules->hearing_steps, 2) + 2) * CELL_SIZE;
    threat->near |= arrival < range + CELL_SIZE || gap < CELL_SIZE + IN_THE_CELL;
    threat->coming |= arrival < range || gap < IN_THE_CELL;
    if (threat_leans(snowman, rules) && arrival < CHASE_RANGE) {
        threat->chased = true;
        threat->close |= arrival < CLOSE_RANGE;
    }
}

// A hunter can turn at any moment, so only his distance counts.
static void add_hunter(Threat *threat, const Entity *hunter, const SearchTree *search) {
    Fixed gap = distance_via(search, hunter->position, cell_of(hunter->position));
    threat->chased |= gap < CHASE_RANGE + CELL_SIZE;
    threat->close |= gap < CHASE_RANGE;
}

// Where any sprint hurries the snowman, it could get another player caught. So a sprint counts as
// safe only while he is in view with nobody near him.
static bool may_endanger_others(const Snapshot *known) {
    const Entity *end = known->entities + known->entity_count;
    bool seen = false;
    for (const Entity *snowman = known->entities; snowman < end; snowman++) {
        if (!entity_is_snowman(snowman->kind)) {
            continue;
        }
        seen = true;
        for (const Entity *other = known->entities; other < end; other++) {
            if (other->kind == ENTITY_PLAYER &&
                cells_apart(other->position, snowman->position) < 2) {
                return true;
            }
        }
    }
    return !seen;
}

// One search serves for all pursuers, so it takes every way that one of them could.
static Traveller nimblest_pursuer(const PilotContext *context) {
    const Snapshot *known = context->known;
    if (context->level->rules.players_per_hunter == 0) {
        return TRAVELLER_SNOWMAN;
    }
    for (const Entity *entity = known->entities; entity < known->entities + known->entity_count;
         entity++) {
        if (entity->kind == ENTITY_PLAYER && (entity->flags & PLAYER_SMALL) &&
            cells_apart(entity->position, context->position) <= THREAT_SEARCH_STEPS) {
            return TRAVELLER_RUNNER;
        }
    }
    return TRAVELLER_HUNTER;
}

Threat threat_assess(const PilotContext *context, bool has_seen_others) {
    const SharedRules *rules = &context->level->rules;
    const Snapshot *known = context->known;
    if (rules->catching == CAUGHT_NEVER || pilot_has_torch(context)) {
        return (Threat){0};
    }
    Threat threat = {
        .heard = rules->players_per_hunter > 0 ||
                 (has_seen_others && rules->any_sprint_hurries && may_endanger_others(known))};
    SearchNode nodes[THREAT_SEARCH_CELLS];
    SearchTree search = {
        .nodes = nodes, .capacity = THREAT_SEARCH_CELLS, .traveller = nimblest_pursuer(context)};
    for (int i = 0; i < known->entity_count; i++) {
        const Entity *snowman = &known->entities[i];
        bool is_hunter = entity_is_hunter(snowman->kind, snowman->flags);
        if ((is_hunter || entity_is_snowman(snowman->kind)) &&
            cells_apart(snowman->position, context->position) <= THREAT_SEARCH_STEPS) {
            if (search.count == 0) {
                search_tree_spread(&search, &context->level->maze, context->cell,
                                   THREAT_SEARCH_STEPS);
            }
            if (is_hunter) {
                add_hunter(&threat, snowman, &search);
            } else {
                add_snowman(&threat, snowman, &search, context);
            }
        }
    }
    return threat;
}
