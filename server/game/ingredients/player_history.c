#include "server/game/ingredients/player_history.h"

#include <stdlib.h>

static PastPlace *slot_of(const World *world, PlayerId id, LongTick when) {
    LongTick row = when & (world->snowmen.history_length - 1);
    return &world->player_history[row * world->max_players + id - 1];
}

void player_history_begin(World *world) {
    size_t slots = (size_t)world->snowmen.history_length * world->max_players;
    world->player_history = memory_allocate(slots, sizeof(PastPlace));
}

void player_history_clear(World *world) {
    free(world->player_history);
    world->player_history = NULL;
}

void player_history_record(World *world, const Player *player) {
    *slot_of(world, player->id, world->now) =
        (PastPlace){player->mover.position, player->mover.height};
}

PastPlace player_history_place(const World *world, const Player *player, LongTick when) {
    return when > player->placed_at ? *slot_of(world, player->id, when)
                                    : (PastPlace){player->mover.position, player->mover.height};
}

Fixed player_history_slack(const World *world, LongTick when) {
    const SharedRules *rules = &world->level.rules;
    Fixed speed = int_max(move_top_speed(&rules->move),
                          int_max(rules->snowman_speed, rules->snowman_hurried_speed));
    return fixed_scale(speed, world->now - when + 1, world_tick_rate(world)) +
           2 * world->rules.snowmen.lean;
}
