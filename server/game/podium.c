#include "server/game/podium.h"

#include "server/game/balls.h"
#include "server/game/players.h"

// Of equal scores the lowest id. Those already on the podium are held, and so are watchers.
static Player *best_not_held(const World *world) {
    Player *best = NULL;
    FOR_EACH_PLAYER(player, world) {
        if (player->mover.stance != STANCE_HELD && player->kept.score > 0 &&
            (best == NULL || player->kept.score > best->kept.score)) {
            best = player;
        }
    }
    return best;
}

void podium_gather(World *world) {
    balls_lay_out_shore(world);
    int arrivals = 0;
    FOR_EACH_PLAYER(player, world) {
        if (player->kept.share.caught || player->status == STATUS_PLAYING) {
            player->kept.share.caught = false;
            player_place(world, player, shore_arrival(arrivals++), STATUS_PLAYING);
        }
    }
    for (int rank = 0; rank < SHORE_WINNERS; rank++) {
        Player *winner = best_not_held(world);
        if (winner == NULL) {
            break;
        }
        player_place(world, winner, shore_winner(rank), winner->status);
        player_set_stance(world, winner, STANCE_HELD);
        if (rank == 0) {
            world_emit(world, (Event){.kind = EVENT_MATCH_OVER,
                                      .actor = winner->id,
                                      .place = winner->mover.position,
                                      .value = winner->kept.score});
        }
    }
}
