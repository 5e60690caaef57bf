#include "server/game/hearing.h"

#include "server/game/players.h"
#include "server/game/snowmen.h"

enum { MAX_SUSPECTS = 8 }; // In one cell. In a greater crowd he leans toward whoever came first.

static bool is_loud(const World *world, const Player *player) {
    return player_is_sprinting(world, player) && player_is_exposed(world, player);
}

static PlayerId sprinter_in(const World *world, Cell cell) {
    EntityId near[MAX_SUSPECTS];
    int count =
        cell_index_near(world->index, LAYER_PLAYERS, cell_centre(cell), 0, near, MAX_SUSPECTS);
    for (int i = 0; i < count; i++) {
        if (is_loud(world, &world->players[near[i]])) {
            return near[i];
        }
    }
    return count > 0 ? near[0] : NOBODY;
}

static void listen(World *world, EntityId id) {
    Snowman *snowman = snowman_of(world, id);
    Cell cell = cell_of(snowman_place(world, id, world->now - 1));
    if (route_steps(world->snowmen.noise, cell) != ROUTE_UNREACHED &&
        world->now >= snowman->stun_ends) {
        snowman->noise = route_goal(world->snowmen.noise, cell);
        snowman->prey = sprinter_in(world, snowman->noise);
        snowman->anger_ends = world->now + world_ticks(world, world->rules.snowmen.anger_ms);
    }
}

void hearing_tick(World *world) {
    Snowmen *snowmen = &world->snowmen;
    if (snowmen->count == 0 || world->now % world_ticks(world, LISTENING_PERIOD_MS) != 0) {
        return;
    }
    int sprinters = 0;
    FOR_EACH_PLAYER(player, world) {
        if (is_loud(world, player)) {
            // The index must agree about the cell, or the sprinter would not be found in it.
            player_publish(world, player);
            snowmen->noise_sources[sprinters++] = cell_of(player->mover.position);
        }
    }
    snowmen->all_hurried = sprinters > 0 && world->rules.snowmen.hurried_by_any_sprint;
    int steps = world->rules.shared.hearing_steps;
    if (steps > 0) {
        route_field_spread(snowmen->noise, snowmen->noise_sources, sprinters, steps);
        for (int i = 0; sprinters > 0 && i < snowmen->count; i++) {
            listen(world, (EntityId)(FIRST_SNOWMAN_ID + i));
        }
    }
}
