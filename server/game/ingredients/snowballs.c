#include "server/game/ingredients/snowballs.h"

#include "server/game/catching.h"
#include "server/game/ingredients/loads.h"
#include "server/game/ingredients/player_history.h"
#include "server/game/ingredients/snowman_tasks.h"
#include "server/game/ingredients/traces.h"
#include "server/game/players.h"
#include "server/game/snowmen.h"

#include <stdlib.h>

enum {
    SLOTS_PER_PLAYER = 12,
    STAGGER_MS = 900,
    IMMUNE_MS = 2000, // After the stagger.
    STUN_MS = 1000,
    SPILL_POINTS = 1, // Without it, throwing pays hardly better than never throwing.
    // A little more than the thrower's screen asks for, since it interpolates between snapshots.
    REACH = SNOWBALL_REACH + FIXED_ONE / 5,
    MAX_TARGETS_NEAR = 64,
};

void snowballs_begin(World *world) {
    int capacity = int_min(SLOTS_PER_PLAYER * world->max_players, MAX_SNOWBALLS);
    world->snowballs = (Snowballs){.slots = memory_allocate(capacity, sizeof(ThrownSnowball)),
                                   .capacity = capacity};
}

static void remove_snowball(World *world, int slot) {
    ThrownSnowball *thrown = &world->snowballs.slots[slot];
    world->snowballs.in_flight -= thrown->thrower != NOBODY;
    thrown->thrower = NOBODY;
    cell_index_remove(world->index, (EntityId)(FIRST_SNOWBALL_ID + slot));
}

void snowballs_clear(World *world) {
    for (int slot = 0; slot < world->snowballs.capacity; slot++) {
        remove_snowball(world, slot);
    }
    free(world->snowballs.slots);
    world->snowballs = (Snowballs){0};
}

void snowballs_throw(World *world, const Player *thrower) {
    Snowballs *snowballs = &world->snowballs;
    // A screen shows its own snowball between the last two steps, which is a tick late.
    int32_t rewind = int_max(0, (int)(world->now - thrower->checked_until) - 1);
    remove_snowball(world, snowballs->next);
    snowballs->slots[snowballs->next] = (ThrownSnowball){
        .ball = snowball_throw(&thrower->mover), .thrower = thrower->id, .rewind = rewind};
    snowballs->next = (snowballs->next + 1) % snowballs->capacity;
    snowballs->in_flight++;
    world_emit(
        world,
        (Event){.kind = EVENT_THROW, .actor = thrower->id, .place = thrower->mover.position});
}

static PastPlace place_of(const World *world, EntityId id, LongTick when) {
    return id <= MAX_PLAYERS ? player_history_place(world, player_of(world, id), when)
                             : (PastPlace){.position = snowman_place(world, id, when)};
}

// The first player or snowman whom the snowball touched on its way from `from`, or NOBODY.
static EntityId find_target(const World *world, const ThrownSnowball *thrown, Point from) {
    static const IndexLayer layers[] = {LAYER_PLAYERS, LAYER_HELD, LAYER_SNOWMEN};
    LongTick when = world->now - thrown->rewind;
    Fixed reach =
        REACH + SNOWBALL_SPEED / world_tick_rate(world) + player_history_slack(world, when);
    EntityId first = NOBODY;
    int64_t least = INT64_MAX;
    for (size_t layer = 0; layer < COUNT_OF(layers); layer++) {
        EntityId ids[MAX_TARGETS_NEAR];
        int count = cell_index_near(world->index, layers[layer], thrown->ball.position, reach, ids,
                                    MAX_TARGETS_NEAR);
        for (int i = 0; i < count; i++) {
            PastPlace place = place_of(world, ids[i], when);
            int64_t distance = point_distance_squared(from, place.position);
            if (ids[i] != thrown->thrower && distance < least &&
                snowball_touches(&thrown->ball, from, place.position, place.height, REACH)) {
                first = ids[i];
                least = distance;
            }
        }
    }
    return first;
}

static void hit_player(World *world, Player *thrower, Player *victim, Point velocity) {
    bool counts = world->phase == PHASE_PLAYING; // Between rounds, a hit is only for fun.
    if (counts && catching_thaw(world, thrower, victim)) {
        return;
    }
    bool staggers = victim->mover.stance == STANCE_WALKING && world->now >= victim->immune_ends &&
                    !player_is_shielded(world, victim);
    world_emit(world, (Event){.kind = EVENT_HIT,
                              .actor = thrower->id,
                              .other = victim->id,
                              .place = victim->mover.position,
                              .value = staggers});
    if (staggers) {
        player_stagger(world, victim, STAGGER_MS);
        victim->immune_ends = world->now + world_ticks(world, STAGGER_MS + IMMUNE_MS);
    }
    if (staggers && counts) {
        saved_player_add_points(&thrower->saved, victim->saved.level.load > 0 ? SPILL_POINTS : 0);
        loads_spill(world, victim, loads_knocked_out(victim), thrower->id,
                    (Angle)(point_yaw(velocity) + HALF_TURN));
    }
}

static void hit_snowman(World *world, const Player *thrower, EntityId id) {
    if (snowman_stun(world, id, STUN_MS)) {
        snowman_tasks_provoke(world, id, thrower);
    }
    world_emit(world, (Event){.kind = EVENT_STUN,
                              .actor = thrower->id,
                              .other = id,
                              .place = snowman_place(world, id, world->now)});
}

static void burst(World *world, const ThrownSnowball *thrown, SnowballFlight flight) {
    const Snowball *ball = &thrown->ball;
    world_emit(world, (Event){.kind = EVENT_SPLAT,
                              .actor = thrown->thrower,
                              .place = ball->position,
                              .value = ball->height});
    if (flight == SNOWBALL_AT_WALL && maze_contains(&world->level.maze, cell_of(ball->position))) {
        snowman_tasks_hear(world, ball->position);
        traces_make_noise(world, ball->position);
    }
}

// Returns whether it flies on.
static bool fly(World *world, ThrownSnowball *thrown) {
    if (!player_set_has(&world->present, thrown->thrower)) {
        return false;
    }
    Point from = thrown->ball.position;
    SnowballFlight flight =
        snowball_step(&thrown->ball, &world->level.maze, world_tick_rate(world));
    EntityId target = find_target(world, thrown, from);
    Player *thrower = player_of(world, thrown->thrower);
    if (target > MAX_PLAYERS) {
        hit_snowman(world, thrower, target);
    } else if (target != NOBODY) {
        hit_player(world, thrower, player_of(world, target), thrown->ball.velocity);
    } else if (flight != SNOWBALL_IN_FLIGHT) {
        burst(world, thrown, flight);
    }
    return target == NOBODY && flight == SNOWBALL_IN_FLIGHT;
}

void snowballs_tick(World *world) {
    Snowballs *snowballs = &world->snowballs;
    // Going back from the newest soon meets them all.
    for (int left = snowballs->in_flight, slot = snowballs->next; left > 0;) {
        slot = (slot + snowballs->capacity - 1) % snowballs->capacity;
        ThrownSnowball *thrown = &snowballs->slots[slot];
        if (thrown->thrower == NOBODY) {
            continue;
        }
        left--;
        if (!fly(world, thrown)) {
            remove_snowball(world, slot);
            continue;
        }
        cell_index_put(world->index, LAYER_THINGS,
                       (Entity){.id = (EntityId)(FIRST_SNOWBALL_ID + slot),
                                .kind = ENTITY_SNOWBALL,
                                .player = thrown->thrower,
                                .position = thrown->ball.position,
                                .height = thrown->ball.height});
    }
}
