#include "server/game/watching.h"

void watching_follow_next(const World *world, Player *watcher) {
    PlayerId next = player_set_next(&world->in_maze, watcher->followed);
    watcher->followed = next != NOBODY ? next : player_set_next(&world->in_maze, NOBODY);
}

void watching_tick(const World *world, Player *player) {
    if (player->status == STATUS_WATCHING && !player_set_has(&world->in_maze, player->followed)) {
        watching_follow_next(world, player);
    }
}

Player *watching_subject(const World *world, Player *player) {
    return player_set_has(&world->in_maze, player->followed) ? &world->players[player->followed]
                                                             : player;
}
