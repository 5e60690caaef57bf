#include "server/game/ingredients/gifts.h"

#include "common/motion/slide.h"
#include "server/game/ingredients/loads.h"
#include "server/game/ingredients/player_history.h"
#include "server/game/ingredients/transients.h"
#include "server/game/players.h"
#include "server/game/snowmen.h"

enum {
    REFILL_MS = 12000,
    ICE_MS = 40000,
    ICE_SETTING_MS = 1000, // Time for whoever laid it to get away.
    ICE_GRID = 16,         // Snapshots round places to this, and a slip must be predicted exactly.
    TORCH_REACH = 5 * FIXED_ONE / 2,
    MELTED_TOKENS = 5,
    MELTED_TOKENS_MS = 20000,
    MAX_THINGS_NEAR = 32,
};

// 0 for the leader, and 100 for a player with half of the leader's score or less.
static int percent_behind(const World *world, const Player *player) {
    int32_t best = 1;
    FOR_EACH_PLAYER(other, world) {
        best = int_max(best, other->saved.score);
    }
    return int_min(100, fixed_scale(200, best - player->saved.score, best));
}

void gifts_take(World *world, Player *player, Point place) {
    int behind = percent_behind(world, player);
    int torch_percent = behind * 6 / 10;
    int ice_percent = 70 - behind * 6 / 10;
    int draw = random_below(&world->random, 100);
    Gift gift = draw < torch_percent                 ? GIFT_TORCH
                : draw < torch_percent + ice_percent ? GIFT_ICE
                                                     : GIFT_COCOA;
    player->kit.gift = (uint8_t)gift;
    world_emit(world, (Event){.kind = EVENT_GIFT_TAKEN,
                              .actor = player->id,
                              .place = place,
                              .value = (int32_t)gift});
}

static void lay_ice(World *world, const Player *player) {
    Point behind = point_toward((Angle)(player->mover.yaw + HALF_TURN), ICE_PATCH_RADIUS);
    Point place = body_slide((Body){.radius = ICE_PATCH_RADIUS}, &world->level.maze,
                             player->mover.position, behind);
    place = (Point){place.x & -ICE_GRID, place.z & -ICE_GRID};
    transients_add(world, LAYER_THINGS,
                   (Entity){.kind = ENTITY_ICE_PATCH, .player = player->id, .position = place},
                   ICE_MS);
}

void gifts_use(World *world, Player *player, Gift gift) {
    if (gift == GIFT_TORCH) {
        player->torch_ends = world->now + world_ticks(world, TORCH_MS);
    } else if (gift == GIFT_ICE) {
        lay_ice(world, player);
    }
    world_emit(world, (Event){.kind = EVENT_GIFT_USED,
                              .actor = player->id,
                              .place = player->mover.position,
                              .value = (int32_t)gift});
}

static void melt_snowmen(World *world, const Player *player) {
    Fixed reach = TORCH_REACH + player_history_slack(world, player->checked_until);
    EntityId snowmen[MAX_SNOWMEN_NEAR];
    int count = cell_index_near(world->index, LAYER_SNOWMEN, player->mover.position, reach, snowmen,
                                MAX_SNOWMEN_NEAR);
    for (int i = 0; i < count; i++) {
        Point place = snowman_place(world, snowmen[i], player->checked_until);
        if (point_is_near(place, player->mover.position, TORCH_REACH)) {
            snowman_melt(world, snowmen[i]);
            loads_scatter(world, place, MELTED_TOKENS, MELTED_TOKENS_MS);
            world_emit(world, (Event){.kind = EVENT_MELT,
                                      .actor = player->id,
                                      .other = snowmen[i],
                                      .place = place,
                                      .value = MELTED_TOKENS});
        }
    }
}

static void slip_on_ice(World *world, Player *player, Point from) {
    EntityId things[MAX_THINGS_NEAR];
    int count = cell_index_near(world->index, LAYER_THINGS, player->mover.position,
                                ICE_PATCH_RADIUS, things, MAX_THINGS_NEAR);
    for (int i = 0; i < count; i++) {
        Entity ice = *cell_index_find(world->index, things[i]);
        if (entity_is_slippery(&ice) &&
            mover_slip(&player->mover, from, ice.position, &world->rules.shared.move)) {
            player->jolts++;
            cell_index_remove(world->index, ice.id);
            world_emit(world, (Event){.kind = EVENT_SLIP,
                                      .actor = player->id,
                                      .other = ice.player,
                                      .place = ice.position});
            loads_spill(world, player, loads_knocked_out(player), ice.player,
                        (Angle)(player->mover.heading + HALF_TURN));
        }
    }
}

void gifts_meet_player(World *world, Player *player, Point from) {
    if (player_has_torch(world, player) && player_state_is_in_play(player_state(world, player))) {
        melt_snowmen(world, player);
    }
    slip_on_ice(world, player, from);
}

static void set_flags(World *world, const Entity *thing, uint16_t flags) {
    Entity changed = *thing;
    changed.flags = flags;
    cell_index_put(world->index, LAYER_THINGS, changed);
}

void gifts_tick(World *world) {
    for (int i = 0; world_every(world, REFILL_MS) && i < world->pickup_count; i++) {
        const Entity *pickup = cell_index_find(world->index, (EntityId)(FIRST_PICKUP_ID + i));
        if (pickup->kind == ENTITY_GIFT_BOX) {
            set_flags(world, pickup, 0);
        }
    }
    for (int i = 0; world_every(world, ICE_SETTING_MS / 4) && i < world->transients.used; i++) {
        const Entity *ice = cell_index_find(world->index, (EntityId)(FIRST_TRANSIENT_ID + i));
        if (ice != NULL && ice->kind == ENTITY_ICE_PATCH &&
            transients_has_lasted(world, ice->id, ICE_SETTING_MS)) {
            set_flags(world, ice, ICE_PATCH_SET);
        }
    }
}
