#include "server/game/ingredients/comet.h"

#include "common/motion/slide.h"
#include "server/game/ingredients/bonfires.h"
#include "server/game/ingredients/loads.h"
#include "server/game/players.h"

#include <stdlib.h>

enum {
    START_DIVISOR = 15, // It appears after this part of the round.
    MOST_PLAYERS_COUNTED = 12,
    HEAD_START_MS = 2000, // For so long, a snowball does nothing to whoever has taken it.
    COMET_RADIUS = FIXED_ONE / 2,
    DROP_FLIGHT = 5 * FIXED_ONE,
    MAX_PLAYERS_NEAR = 32,
};

static void emit(World *world, EventKind kind, PlayerId actor, EntityId other) {
    const Entity *comet = &world->comet.entity;
    world_emit(world, (Event){kind, actor, other, comet->position, comet->load});
}

static void change(World *world, uint16_t flags, PlayerId player) {
    world->comet.entity.flags = flags;
    world->comet.entity.player = player;
    world->comet.changed_at = world->now;
}

static bool is_central(const Maze *maze, Cell cell) {
    return abs(2 * cell.x + 1 - maze->width) <= maze->width / 2 &&
           abs(2 * cell.z + 1 - maze->height) <= maze->height / 2;
}

// The middle of the maze is fair to all, and a long way to a bonfire gives the others their chance.
static Cell choose_landing(const World *world) {
    Cell best = world->passages[0];
    int most = 0;
    for (int i = 0; i < world->passage_count; i++) {
        Cell cell = world->passages[i];
        int steps = route_steps(world->bonfires.nearest, cell);
        if (steps > most && is_central(&world->level.maze, cell)) {
            best = cell;
            most = steps;
        }
    }
    return best;
}

static bool is_due(const World *world) {
    const Rules *rules = &world->rules;
    return rules->comet_points > 0 && world->bonfires.count > 0 && world->comet.changed_at == 0 &&
           world_has_rounds(world) &&
           world->played_ticks >= world_ticks(world, rules->shared.round_ms / START_DIVISOR);
}

static void appear(World *world) {
    int players = int_clamp(world->census.active, 1, MOST_PLAYERS_COUNTED);
    world->comet.entity = (Entity){.id = COMET_ID,
                                   .kind = ENTITY_COMET,
                                   .load = (uint8_t)(world->rules.comet_points * players),
                                   .position = cell_centre(choose_landing(world))};
    change(world, COMET_FALLING, NOBODY);
    emit(world, EVENT_COMET_FALLING, NOBODY, NOBODY);
}

static void fall(World *world) {
    int32_t ticks = world_ticks(world, COMET_FALL_MS);
    int32_t left = ticks - (int32_t)(world->now - world->comet.changed_at);
    world->comet.entity.height = fixed_scale(COMET_FALL_HEIGHT, left, ticks);
    if (left == 0) {
        change(world, 0, NOBODY);
    }
}

static bool may_take(const World *world, const Player *player) {
    const Comet *comet = &world->comet;
    PlayerState state = player_state(world, player);
    int32_t wait_ms = comet->entity.player == player->id ? LOSER_WAIT_MS : LANDING_MS;
    return player_state_is_in_play(state) && state.side == SIDE_RUNNER &&
           player_state_touches(state, &world->level.rules, state.position,
                                comet->entity.position) &&
           world->now - comet->changed_at >= world_ticks(world, wait_ms);
}

// Several players may be waiting on the spot, and each has the same chance.
static void find_taker(World *world) {
    EntityId ids[MAX_PLAYERS_NEAR];
    int near = cell_index_near(world->index, LAYER_PLAYERS, world->comet.entity.position,
                               world->rules.shared.pickup_radius, ids, MAX_PLAYERS_NEAR);
    int count = 0;
    for (int i = 0; i < near; i++) {
        ids[count] = ids[i];
        count += may_take(world, player_of(world, ids[i]));
    }
    if (count > 0) {
        Player *taker = player_of(world, ids[random_below(&world->random, count)]);
        taker->immune_ends = world->now + world_ticks(world, HEAD_START_MS);
        change(world, COMET_CARRIED, taker->id);
        emit(world, EVENT_COMET_TAKEN, taker->id, NOBODY);
    }
}

static void bank(World *world, Player *carrier) {
    Cell bonfire = bonfires_nearest(world, cell_of(carrier->mover.position));
    saved_player_add_points(&carrier->saved, world->comet.entity.load);
    emit(world, EVENT_COMET_BANKED, carrier->id, bonfires_id(world, bonfire));
    world->comet.entity = (Entity){0};
}

static void follow_carrier(World *world) {
    Player *carrier = player_of(world, world->comet.entity.player);
    if (!player_state_is_in_play(player_state(world, carrier)) ||
        carrier->saved.level.side != SIDE_RUNNER ||
        !maze_contains(&world->level.maze, cell_of(carrier->mover.position))) {
        comet_leave_behind(world, carrier);
        return;
    }
    world->comet.entity.position = carrier->mover.position;
    if (carrier->in_firelight) {
        bank(world, carrier);
    }
}

void comet_tick(World *world) {
    const Entity *comet = &world->comet.entity;
    if (world->phase != PHASE_PLAYING) {
        comet_clear(world);
        return;
    }
    if (is_due(world)) {
        appear(world);
    }
    if (comet->flags & COMET_FALLING) {
        fall(world);
    } else if (comet->flags & COMET_CARRIED) {
        follow_carrier(world);
    } else if (comet->id != NOBODY) {
        find_taker(world);
    }
    if (comet->id != NOBODY) {
        cell_index_put(world->index, LAYER_THINGS, *comet);
    } else {
        cell_index_remove(world->index, COMET_ID);
    }
}

void comet_clear(World *world) {
    world->comet = (Comet){0};
    cell_index_remove(world->index, COMET_ID);
}

void comet_drop(World *world, const Player *player, EntityId cause, Angle way) {
    if (comet_is_carried_by(world, player)) {
        world->comet.entity.position =
            body_slide((Body){.radius = COMET_RADIUS}, &world->level.maze, player->mover.position,
                       point_toward(way, DROP_FLIGHT));
        change(world, 0, player->id);
        emit(world, EVENT_COMET_DROPPED, player->id, cause);
    }
}

void comet_leave_behind(World *world, const Player *player) {
    if (comet_is_carried_by(world, player)) {
        change(world, 0, player->id);
    }
}
