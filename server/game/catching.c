#include "server/game/catching.h"

#include "server/game/expedition/lives.h"
#include "server/game/ingredients/loads.h"
#include "server/game/players.h"
#include "server/game/snowmen.h"
#include "server/game/spawning.h"

#include <limits.h>

enum {
    MAX_TICKS_PER_INPUT = 3,
    TOUCH_DISTANCE = 2 * PLAYER_RADIUS,
    MIN_FROZEN_MS = 500, // Before this the ice cannot be broken, or nobody would see it form.
    MAX_CANDIDATES = 16,
};

static LongTick oldest_allowed(const World *world) {
    return world->now - world_ticks(world, MAX_REWIND_MS);
}

// A snowman who touched the player since the last check cannot now be farther away than this.
static Fixed search_reach(const World *world, const Player *player) {
    const Rules *rules = &world->rules;
    int ticks = (int)(world->now - player->checked_until) + 1;
    Fixed speed = int_max(rules->shared.snowman_speed, world->level.rules.snowman_hurried_speed);
    Fixed stride = move_top_speed(&rules->shared.move);
    return rules->shared.catch_radius + 2 * rules->snowmen.lean +
           (speed * ticks + stride) / world_tick_rate(world) + ticks;
}

// The snowman who touched the player between their last check and `until`, or NOBODY.
static EntityId find_catcher(const World *world, const Player *player, Point from, LongTick until) {
    Point to = player->mover.position;
    EntityId near[MAX_SNOWMEN_NEAR];
    int count = cell_index_near(world->index, LAYER_SNOWMEN, to, search_reach(world, player), near,
                                MAX_SNOWMEN_NEAR);
    for (int i = 0; i < count; i++) {
        Point before = point_subtract(snowman_place(world, near[i], player->checked_until), from);
        Point after = point_subtract(snowman_place(world, near[i], until), to);
        if (until >= snowman_of(world, near[i])->stun_ends &&
            sweep_touches(before, after, world->rules.shared.catch_radius)) {
            return near[i];
        }
    }
    return NOBODY;
}

void catching_catch(World *world, Player *player, EntityId catcher) {
    world_emit(world, (Event){.kind = EVENT_CAUGHT,
                              .actor = player->id,
                              .other = catcher,
                              .place = player->mover.position});
    loads_spill(world, player, INT_MAX, catcher, (Angle)(player->mover.yaw + HALF_TURN));
    catching_mark_caught(world, player);
    catching_apply_penalty(world, player);
}

static void check_until(World *world, Player *player, Point from, LongTick until) {
    bool can_be_caught =
        player_state_can_be_caught(player_state(world, player), &world->level.rules);
    EntityId catcher = can_be_caught ? find_catcher(world, player, from, until) : NOBODY;
    player->checked_until = until;
    if (catcher != NOBODY) {
        catching_catch(world, player, catcher);
    }
}

void catching_check_input(World *world, Player *player, Point from, Tick seen) {
    int most = int_min(MAX_TICKS_PER_INPUT, (int)(world->now - player->checked_until));
    int advance = int_clamp(ticks_between((Tick)player->checked_until, seen), 0, most);
    check_until(world, player, from, player->checked_until + advance);
}

static bool is_cornered_by(const World *world, const Player *player, IndexLayer layer) {
    EntityId ids[MAX_SNOWMEN_NEAR];
    int count = cell_index_near(world->index, layer, player->mover.position, CELL_SIZE, ids,
                                MAX_SNOWMEN_NEAR);
    for (int i = 0; i < count; i++) {
        const Entity *entity = cell_index_find(world->index, ids[i]);
        if (entity_threatens(entity->kind, entity->flags) &&
            player_state_is_cornered(player_state(world, player), &world->level,
                                     entity->position)) {
            return true;
        }
    }
    return false;
}

bool catching_is_cornered(const World *world, const Player *player) {
    return is_cornered_by(world, player, LAYER_SNOWMEN) ||
           is_cornered_by(world, player, LAYER_PLAYERS);
}

void catching_mark_caught(const World *world, Player *player) {
    player->saved.level.caught = true;
    player->saved.level.lost_last_life = false;
    player->saved.level.freeze_ends = world->now + world->rules.shared.freeze_ticks;
}

void catching_apply_penalty(World *world, Player *player) {
    player->saved.level.load = 0;
    if (world->rules.shared.players_per_hunter > 0) {
        player->saved.level.caught = false;
        player_change_side(world, player, SIDE_SMALL_HUNTER);
    } else if (lives_are_counted(world) ? lives_are_spent(player)
                                        : world->rules.shared.catching == CAUGHT_OUT) {
        player_place_ashore(world, player, STATUS_OUT);
    } else {
        player->status = STATUS_FROZEN;
        player_set_stance(world, player, STANCE_HELD);
    }
}

static bool can_be_thawed(const World *world, const Player *player) {
    LongTick frozen_at = player->saved.level.freeze_ends - world->rules.shared.freeze_ticks;
    return player->status == STATUS_FROZEN && world->rules.shared.catching == CAUGHT_FROZEN &&
           world->now >= frozen_at + world_ticks(world, MIN_FROZEN_MS);
}

bool catching_thaw(World *world, Player *rescuer, Player *frozen) {
    if (!can_be_thawed(world, frozen)) {
        return false;
    }
    int32_t points =
        saved_player_pay_rescue(&rescuer->saved, &frozen->saved, world->rules.thaw_points);
    frozen->saved.level.caught = false;
    frozen->status = STATUS_PLAYING;
    player_shield(world, frozen);
    player_set_stance(world, frozen, STANCE_WALKING);
    world_emit(world, (Event){.kind = EVENT_THAW,
                              .actor = rescuer->id,
                              .other = frozen->id,
                              .place = frozen->mover.position,
                              .value = points});
    return true;
}

void catching_rescue(World *world, Player *rescuer) {
    Point place = rescuer->mover.position;
    EntityId near[MAX_CANDIDATES];
    int count =
        cell_index_near(world->index, LAYER_HELD, place, TOUCH_DISTANCE, near, MAX_CANDIDATES);
    for (int i = 0; i < count; i++) {
        Player *frozen = &world->players[near[i]];
        if (point_is_near(place, frozen->mover.position, TOUCH_DISTANCE)) {
            catching_thaw(world, rescuer, frozen);
        }
    }
}

static void respawn_when_due(World *world, Player *player) {
    SavedLevelState *state = &player->saved.level;
    if (player->status != STATUS_FROZEN || world->phase != PHASE_PLAYING ||
        world->now < state->freeze_ends) {
        return;
    }
    if (lives_are_counted(world)) {
        lives_take(world, player);
    }
    if (lives_are_spent(player)) {
        catching_apply_penalty(world, player);
        return;
    }
    // Where there is a load or a life to lose, that was the price.
    int32_t price =
        world->rules.shared.carry > 0 || lives_are_counted(world) ? 0 : state->points / 2;
    saved_player_add_points(&player->saved, -price);
    state->caught = false;
    spawning_start(world, player);
    world_emit(world, (Event){.kind = EVENT_RESPAWN,
                              .actor = player->id,
                              .place = player->mover.position,
                              .value = price});
}

void catching_tick(World *world, Player *player) {
    if (player->checked_until < oldest_allowed(world)) {
        check_until(world, player, player->mover.position, oldest_allowed(world));
    }
    respawn_when_due(world, player);
}
