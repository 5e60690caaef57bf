#include "common/autopilot/kit_use.h"

#include "common/motion/snowball.h"
#include "common/motion/walls.h"

#include <stdlib.h>

enum {
    THROW_RANGE = 7 * CELL_SIZE / 2,
    DEFENCE_RANGE = 2 * CELL_SIZE,
    AIM_DROP = FIXED_ONE / 2, // From the hand to the middle of a body.
    ON_TARGET = FULL_TURN / 240,
    LEAST_AIM_MS = 100,
    MOST_AIM_MS = 1200,
    VELOCITY_TICKS = 4, // Over fewer, the rounding of places spoils the estimate.
    SPARE_SNOWBALLS = 2,
    ICE_RANGE = 3 * CELL_SIZE,
    TAKE_OFF = ICE_PATCH_RADIUS + FIXED_ONE / 3,
};

// How much a hit on it is worth. Nothing is thrown for 0.
static int worth_of(const Entity *entity, Threat threat, const PilotContext *context) {
    const SharedRules *rules = &context->level->rules;
    bool is_dangerous =
        entity_threatens(entity->kind, entity->flags) && threat_leans(entity, rules);
    if (entity_is_snowman(entity->kind) || entity_is_hunter(entity->kind, entity->flags)) {
        bool can_be_stopped = entity->kind != ENTITY_PLAYER || (entity->flags & PLAYER_IMMUNE) == 0;
        return is_dangerous && can_be_stopped && threat.chased &&
                       point_is_near(entity->position, context->position, DEFENCE_RANGE)
                   ? 20
                   : 0;
    }
    if (entity->kind != ENTITY_PLAYER || (entity->flags & (PLAYER_IMMUNE | PLAYER_SHIELDED))) {
        return 0;
    }
    if (entity->flags & PLAYER_FROZEN) {
        return 2;
    }
    bool is_ashore = cell_is_ashore(context->cell);
    if (rules->players_per_hunter > 0 && !is_ashore) {
        return 0; // Runners stick together.
    }
    if (context->comet != NULL && (context->comet->flags & COMET_CARRIED) &&
        context->comet->player == entity->id) {
        return context->comet->load;
    }
    return entity->load + (is_ashore || rules->carry == 0);
}

static void choose_target(KitUse *use, Threat threat, const PilotContext *context) {
    const Snapshot *known = context->known;
    const SkillParameters *skill = context->skill;
    int best = 0;
    for (const Entity *entity = known->entities; entity < known->entities + known->entity_count;
         entity++) {
        int worth = point_is_near(entity->position, context->position, THROW_RANGE)
                        ? worth_of(entity, threat, context)
                        : 0;
        if (worth > best &&
            walls_allow_sight(&context->level->maze, context->position, entity->position)) {
            best = worth;
            *use = (KitUse){.target = entity->id,
                            .place = entity->position,
                            .tick = known->tick,
                            .aim_from_ms = context->now_ms};
        }
    }
    use->error = random_between(context->random, -skill->aim_error, skill->aim_error);
    use->choose_at_ms = context->now_ms +
                        random_between(context->random, skill->reaction_ms, 3 * skill->reaction_ms);
}

// Returns NULL once the target is gone, or no longer worth a snowball.
static const Entity *follow_target(KitUse *use, Threat threat, const PilotContext *context) {
    const Snapshot *known = context->known;
    for (const Entity *entity = known->entities; entity < known->entities + known->entity_count;
         entity++) {
        if (entity->id != use->target ||
            !point_is_near(entity->position, context->position, THROW_RANGE + CELL_SIZE) ||
            worth_of(entity, threat, context) == 0) {
            continue;
        }
        int ticks = ticks_between(use->tick, known->tick);
        if (ticks >= VELOCITY_TICKS) {
            use->velocity = point_scale(point_subtract(entity->position, use->place),
                                        context->level->rules.move.tick_rate, ticks);
            use->place = entity->position;
            use->tick = known->tick;
        }
        return entity;
    }
    return NULL;
}

// Aims at where the target will be when the snowball arrives, and lets go when the view is there.
static MoveOrder aim(KitUse *use, const Entity *target, MoveOrder order, Angle yaw,
                     const PilotContext *context) {
    Fixed distance =
        int_max(FIXED_ONE, point_length(point_subtract(target->position, context->position)));
    Point lead = point_scale(use->velocity, (int64_t)distance * context->skill->lead_percent,
                             SNOWBALL_SPEED * 100);
    Point place = point_add(target->position,
                            point_is_near(lead, (Point){0, 0}, THROW_RANGE) ? lead : (Point){0, 0});
    Fixed climb = fixed_scale(SNOWBALL_GRAVITY / 2, distance, SNOWBALL_SPEED) -
                  fixed_scale(AIM_DROP, SNOWBALL_SPEED, distance);
    order.aims = true;
    order.look = (Angle)(point_yaw(point_subtract(place, context->position)) + use->error);
    order.pitch = angle_between(SNOWBALL_LOFT, point_yaw((Point){climb, -SNOWBALL_SPEED}));
    order.style = order.style == MOVE_STAND ? MOVE_STAND : MOVE_EXACT;
    int tolerance = int_max(ON_TARGET, point_yaw((Point){PLAYER_RADIUS / 2, -distance}));
    if (abs(angle_between(yaw, order.look)) <= tolerance &&
        context->now_ms >= use->aim_from_ms + LEAST_AIM_MS) {
        order.buttons |=
            walls_allow_sight(&context->level->maze, context->position, place) ? BUTTON_THROW : 0;
        use->target = NOBODY;
        use->choose_at_ms = context->now_ms + RELOAD_MS + context->skill->reaction_ms;
    }
    return order;
}

static bool is_within(const PilotContext *context, bool (*test)(const Entity *), Fixed range) {
    const Snapshot *known = context->known;
    for (const Entity *entity = known->entities; entity < known->entities + known->entity_count;
         entity++) {
        if (test(entity) && point_is_near(entity->position, context->position, range)) {
            return true;
        }
    }
    return false;
}

static bool is_player(const Entity *entity) {
    return entity->kind == ENTITY_PLAYER;
}

static bool wants_gift(Threat threat, const PilotContext *context) {
    const Self *self = &context->known->self;
    switch (self->kit.gift) {
    case GIFT_COCOA:
        return threat.chased || self->load >= JINGLING_LOAD || self->carries_comet;
    case GIFT_TORCH:
        return threat.near || threat.chased;
    case GIFT_ICE:
        return is_within(context, is_player, ICE_RANGE);
    default:
        return false;
    }
}

static bool wants_to_scoop(Threat threat, const PilotContext *context) {
    const Self *self = &context->known->self;
    int wanted = int_min(SPARE_SNOWBALLS, context->level->rules.snowballs);
    return self->kit.snowballs < wanted && !threat.chased && self->mover.cocoa == 0 &&
           !pilot_has_torch(context) && !self->carries_comet;
}

MoveOrder kit_use_adjust(KitUse *use, MoveOrder order, Threat threat, Angle yaw,
                         const PilotContext *context) {
    const Kit *kit = &context->known->self.kit;
    order.buttons |= wants_gift(threat, context) ? BUTTON_GIFT : 0;
    if (context->level->rules.cells_per_gift > 0 &&
        is_within(context, entity_is_slippery, TAKE_OFF)) {
        order.buttons |= BUTTON_JUMP;
    }
    if (!pilot_is_hunter(context) && wants_to_scoop(threat, context)) {
        order.buttons |= BUTTON_CREEP;
    }
    if (kit->snowballs == 0) {
        return order;
    }
    if (use->target == NOBODY && context->now_ms >= use->choose_at_ms) {
        choose_target(use, threat, context);
    }
    const Entity *target = use->target != NOBODY ? follow_target(use, threat, context) : NULL;
    if (target == NULL || context->now_ms > use->aim_from_ms + MOST_AIM_MS) {
        use->target = NOBODY;
        return order;
    }
    return aim(use, target, order, yaw, context);
}
