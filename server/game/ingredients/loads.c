#include "server/game/ingredients/loads.h"

#include "common/motion/slide.h"
#include "server/game/ingredients/bonfires.h"
#include "server/game/ingredients/comet.h"
#include "server/game/ingredients/transients.h"
#include "server/game/players.h"

enum {
    TOKEN_RADIUS = FIXED_ONE / 2,
    LEAST_KNOCKED_OUT = 3,
    LEAST_FLIGHT = 2 * FIXED_ONE,
    MOST_FLIGHT = 7 * FIXED_ONE,
    SPILL_SPREAD = FULL_TURN / 10, // To either side of the way that they fly.
    SPILL_MS = 20000,
    MAX_SPILLS_NEAR = 32,
};

void loads_add(World *world, Player *player) {
    if (world->rules.shared.carry > 0) {
        player->saved.level.load++;
    } else {
        saved_player_add_points(&player->saved, world_pay(world, 1));
    }
}

static void toss(World *world, Point from, Point flight, PlayerId loser, int32_t milliseconds) {
    Point place = body_slide((Body){.radius = TOKEN_RADIUS}, &world->level.maze, from, flight);
    transients_add(world, LAYER_SPILLS,
                   (Entity){.kind = ENTITY_SPILLED_TOKEN, .player = loser, .position = place},
                   milliseconds);
}

void loads_scatter(World *world, Point place, int count, int32_t milliseconds) {
    for (int i = 0; i < count; i++) {
        toss(world, place, point_toward((Angle)(i * FULL_TURN / count), FIXED_ONE), NOBODY,
             milliseconds);
    }
}

void loads_spill(World *world, Player *player, int most, EntityId cause, Angle way) {
    comet_drop(world, player, cause, way);
    int count = int_min(most, player->saved.level.load);
    if (count == 0) {
        return;
    }
    player->saved.level.load -= count;
    for (int i = 0; i < count; i++) {
        Angle angle = (Angle)(way + random_between(&world->random, -SPILL_SPREAD, SPILL_SPREAD));
        Fixed length = random_between(&world->random, LEAST_FLIGHT, MOST_FLIGHT);
        toss(world, player->mover.position, point_toward(angle, length), player->id, SPILL_MS);
    }
    world_emit(world, (Event){.kind = EVENT_SPILL,
                              .actor = player->id,
                              .other = cause,
                              .place = player->mover.position,
                              .value = count});
}

// A full load pays best, so it must also be the most to lose.
int loads_knocked_out(const Player *player) {
    return int_max(LEAST_KNOCKED_OUT, (player->saved.level.load + 1) / 2);
}

static void pick_up(World *world, Player *player, Point from) {
    const SharedRules *rules = &world->level.rules;
    EntityId spills[MAX_SPILLS_NEAR];
    int count = cell_index_near(world->index, LAYER_SPILLS, player->mover.position,
                                rules->pickup_radius, spills, MAX_SPILLS_NEAR);
    for (int i = 0; i < count; i++) {
        Entity token = *cell_index_find(world->index, spills[i]);
        PlayerState state = player_state(world, player);
        if (player_state_has_room(state, rules) &&
            player_state_touches(state, rules, from, token.position) &&
            transients_has_lasted(world, token.id,
                                  token.player == player->id ? LOSER_WAIT_MS : LANDING_MS)) {
            cell_index_remove(world->index, token.id);
            loads_add(world, player);
            world_emit(
                world,
                (Event){.kind = EVENT_PICK_UP, .actor = player->id, .place = token.position});
        }
    }
}

static void bank(World *world, Player *player) {
    Cell bonfire = bonfires_nearest(world, cell_of(player->mover.position));
    int32_t points = world_pay(world, rules_pay(player->saved.level.load));
    player->saved.level.load = 0;
    saved_player_add_points(&player->saved, points);
    world_emit(world, (Event){.kind = EVENT_BANK,
                              .actor = player->id,
                              .other = bonfires_id(world, bonfire),
                              .place = cell_centre(bonfire),
                              .value = points});
}

void loads_pick_up_and_bank(World *world, Player *player, Point from) {
    pick_up(world, player, from);
    if (player->in_firelight && player->saved.level.load > 0) {
        bank(world, player);
    }
}
