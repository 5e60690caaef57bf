// The comet: one prize in each round, which everybody sees and only one player can bank. Its worth
// grows with the crowd, so that somebody gets clear of the pack however large that is.
#pragma once

#include "server/game/state.h"

// Lets it fall, gives it to a player who touches it, moves it with them and banks it.
void comet_tick(World *world);
void comet_clear(World *world);

// If that player carries the comet, it flies off in that direction. `cause` is whoever did it.
void comet_drop(World *world, const Player *player, EntityId cause, Angle way);

// If that player carries the comet, it stays where it is. Call it when they leave or are moved.
void comet_leave_behind(World *world, const Player *player);

static inline bool comet_is_carried_by(const World *world, const Player *player) {
    return (world->comet.entity.flags & COMET_CARRIED) && world->comet.entity.player == player->id;
}
