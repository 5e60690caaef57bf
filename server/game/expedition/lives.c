#include "server/game/expedition/lives.h"

// Long enough to see who caught you.
enum { HOPELESS_FREEZE_MS = 2500 };

int lives_left(const World *world, const Player *player) {
    return lives_are_spent(player) ? 0 : world->rules.shared.lives - player->saved.lives_lost;
}

void lives_take(World *world, Player *player) {
    if (lives_left(world, player) > 1) {
        player->saved.lives_lost++;
    } else {
        player->saved.level.lost_last_life = true;
    }
    world_emit(world, (Event){.kind = EVENT_LIFE_LOST,
                              .actor = player->id,
                              .place = player->mover.position,
                              .value = lives_left(world, player)});
}

void lives_tick(World *world) {
    bool has_rescuers = world->rules.shared.catching == CAUGHT_FROZEN && world->census.runners > 0;
    if (!lives_are_counted(world) || has_rescuers) {
        return;
    }
    LongTick soon = world->now + world_ticks(world, HOPELESS_FREEZE_MS);
    FOR_EACH_PLAYER(player, world) {
        if (player->status == STATUS_FROZEN && player->saved.level.freeze_ends > soon) {
            player->saved.level.freeze_ends = soon;
        }
    }
}
