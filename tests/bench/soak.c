// Days of play in simulated time: joins, leaves, outages, chat, kicks and changes of mode. After
// each hour the server is brought to the same state, and the heap in use is printed.
//
//   soak HOURS
#include "tests/sim/game.h"

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_PLAYERS = 6, SECONDS_BETWEEN_DEEDS = 10 };

// AddressSanitizer keeps a heap of its own, of which the C library knows nothing.
__attribute__((weak)) size_t __sanitizer_get_current_allocated_bytes(void);

static size_t heap_in_use(void) {
    if (__sanitizer_get_current_allocated_bytes != NULL) {
        return __sanitizer_get_current_allocated_bytes();
    }
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

static void disturb(SimGame *game, SimPlayer *player, Random *random) {
    switch (random_below(random, 6)) {
    case 0:
        player->cable.cut_until = game->now + random_between(random, 1, 40) * SECOND;
        break;
    case 1:
        sim_request(player, (RequestKind)random_below(random, REQUEST_KIND_COUNT));
        break;
    case 2:
        sim_say(player, "Still here.");
        sim_request(player, REQUEST_PLAY);
        break;
    case 3:
        server_remove(game->server, sim_id(player), REASON_KICKED, "");
        sim_leave(game, player);
        break;
    default:
        sim_leave(game, player);
    }
}

static void play_an_hour(SimGame *game, Mode mode, Random *random) {
    Rules rules = rules_of_mode(mode);
    server_restart(game->server, &rules, 1);
    for (int second = 0; second < 3600; second += SECONDS_BETWEEN_DEEDS) {
        if (game->player_count <= random_below(random, MOST_PLAYERS)) {
            sim_join(game, "Guest");
        } else {
            disturb(game, game->players[random_below(random, game->player_count)], random);
        }
        sim_run(game, SECONDS_BETWEEN_DEEDS);
    }
}

static void empty_the_server(SimGame *game) {
    while (game->player_count > 0) {
        sim_leave(game, game->players[0]);
    }
    sim_run(game, 15);
    server_restart(game->server, &game->def.world.rules, 1);
}

int main(int argc, char **argv) {
    SimDef def = sim_defaults(MODE_CLASSIC);
    def.link = (LinkQuality){.round_trip_ms = 60, .jitter_ms = 15, .loss_percent = 2};
    def.world.max_players = MOST_PLAYERS - 1;
    def.options.bots = 2;
    def.without_views = true;
    SimGame *game = sim_create(&def);
    Random random = {1};
    for (int hour = 1; hour <= (argc > 1 ? strtol(argv[1], NULL, 10) : 1); hour++) {
        play_an_hour(game, (Mode)(hour % MODE_COUNT), &random);
        empty_the_server(game);
        printf("{\"hour\": %d, \"joins\": %d, \"levels\": %d, \"heap\": %zu}\n", hour,
               game->event_counts[EVENT_JOIN], game->event_counts[EVENT_LEVEL], heap_in_use());
        fflush(stdout);
    }
    sim_destroy(game);
    return EXIT_SUCCESS;
}
