// The largest maze, the thickest crowd and the longest game.
#include "common/motion/dimensions.h"
#include "tests/integration/agreement.h"
#include "tests/support/test.h"

enum { CROWD = 1024 };

TEST(the_largest_maze_arrives_whole_in_small_datagrams) {
    SimDef def = sim_defaults(MODE_CRAWL);
    def.world.rules.maze.first_side = MAZE_MAX_SIDE;
    def.link = (LinkQuality){.round_trip_ms = 100, .jitter_ms = 20, .loss_percent = 5};
    SimGame *game = sim_create(&def);
    assert_true(sim_gather(game, 2));
    assert_true(game->players[0]->view->level->maze.width >= MAZE_MAX_SIDE - 1);
    assert_all_agree(game);
    print_message("# longest datagram %d bytes\n",
                  (int)sim_network_longest_datagram(game->network));
    assert_in_range(sim_network_longest_datagram(game->network), 1000, MAX_DATAGRAM);
    sim_destroy(game);
}

static SimGame *start_crowd(SimDef def) {
    def.world.max_players = CROWD;
    def.without_views = true;
    SimGame *game = sim_create(&def);
    assert_true(sim_gather(game, CROWD));
    return game;
}

static const Snapshot *snapshot_of(const SimPlayer *player) {
    return &client_replica(player->client)->current.snapshot;
}

static void assert_crowd_is_served(SimGame *game) {
    sim_run(game, 0.5);
    for (int i = 0; i < CROWD; i++) {
        const Snapshot *snapshot = snapshot_of(game->players[i]);
        assert_int_equal(client_stats(game->players[i]->client)->drops, 0);
        assert_in_range(ticks_between(snapshot->tick, world_now(sim_world(game))), 0, 2);
        assert_true(snapshot->entity_count > SNAPSHOT_MAX_ENTITIES / 2);
    }
    print_message("# longest datagram %d bytes\n",
                  (int)sim_network_longest_datagram(game->network));
    assert_in_range(sim_network_longest_datagram(game->network), 1, MAX_DATAGRAM);
}

// They fly there through the walls, and mill about.
TEST(a_crowd_in_one_cell_gets_small_datagrams) {
    SimDef def = sim_defaults(MODE_CLASSIC);
    def.world.rules.shared.move.cheats = true;
    def.world.rules.shared.catching = CAUGHT_NEVER;
    def.world.rules.shared.move.sprint_speed = FIXED(20);
    def.world.rules.pause_ms = 60000;
    SimGame *game = start_crowd(def);
    Cell meeting = {1, 1};
    for (int arrived = 0; arrived < CROWD; sim_step(game)) {
        arrived = 0;
        for (int i = 0; i < CROWD; i++) {
            SimPlayer *player = game->players[i];
            Point place = snapshot_of(player)->self.mover.position;
            player->by_hand = true;
            player->input = (Input){.buttons = BUTTON_GHOST,
                                    .forward = AXIS_MAX,
                                    .yaw = point_yaw(point_subtract(cell_centre(meeting), place))};
            arrived += cell_equal(cell_of(place), meeting);
        }
        assert_true(game->steps < 20 * 60);
    }
    assert_crowd_is_served(game);
    sim_destroy(game);
}

TEST(a_full_server_at_the_podium_gets_small_datagrams) {
    SimDef def = sim_defaults(MODE_ARENA);
    def.world.rules.maze.fits_crowd = false;
    def.world.rules.maze.first_side = 12;
    def.world.rules.shared.match_levels = 1;
    def.world.rules.pause_ms = 200;
    SimGame *game = start_crowd(def);
    SIM_UNTIL(game, 20, world_progress(sim_world(game)).phase == PHASE_PODIUM);
    assert_crowd_is_served(game);
    assert_int_equal(snapshot_of(game->players[CROWD - 1])->progress.phase, PHASE_PODIUM);
    sim_destroy(game);
}

// In 40 minutes each side sends more than 2^16 packets, and the client more than 2^16 inputs.
TEST(play_goes_on_across_every_wrap) {
    SimDef def = sim_defaults(MODE_CLASSIC);
    def.start = ((Micros)1 << 32) * MILLISECOND - 30 * SECOND;
    def.world.first_tick = UINT32_MAX - 60 * 60;
    def.link = (LinkQuality){.round_trip_ms = 80, .jitter_ms = 20, .loss_percent = 2};
    SimGame *game = sim_create(&def);
    assert_true(sim_gather(game, 1));
    const SimPlayer *player = game->players[0];
    for (int period = 0; period < 20; period++) {
        int tokens = player->view->tokens_taken;
        // Between them, these wrap the level's serial and the player's epoch.
        for (int restart = 0; restart < 3301; restart++) {
            server_restart(game->server, &def.world.rules, 1);
            if (restart % 100 == 0) {
                sim_step(game);
            }
        }
        sim_run(game, 120);
        assert_true(player->view->tokens_taken > tokens);
    }
    assert_true(world_now(sim_world(game)) < def.world.first_tick);
    assert_int_equal(client_stats(player->client)->drops, 0);
    assert_int_equal(client_stats(player->client)->mistakes, 0);
    assert_all_agree(game);
    sim_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_largest_maze_arrives_whole_in_small_datagrams),
        cmocka_unit_test(a_crowd_in_one_cell_gets_small_datagrams),
        cmocka_unit_test(a_full_server_at_the_podium_gets_small_datagrams),
        cmocka_unit_test(play_goes_on_across_every_wrap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
