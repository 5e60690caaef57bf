// A maze's ground between a real server and real clients.
#include "client/net/recording.h"
#include "client/net/replay.h"
#include "common/maze/compose/compose.h"
#include "common/protocol/packed_maze.h"
#include "tests/integration/agreement.h"
#include "tests/support/drawn_maze.h"
#include "tests/support/scratch.h"

#include <stdlib.h>

static const LinkQuality poor = {.round_trip_ms = 200, .jitter_ms = 30, .loss_percent = 5};

// Nobody can take the token, which lies behind a fence, without a jump.
static const char every_ground[] = "+---+---+---+---+---+\n"
                                   "|<1~ @~ r^L~| : x . |\n"
                                   "+   F   +bbb+   +---+\n"
                                   "|<L~  ~ b ~   1>|###|\n"
                                   "+---+---+---+---+---+\n";

static SimDef game_in(const Blueprint *maze) {
    SimDef def = sim_defaults(MODE_ARENA);
    def.world.rules.shared.catching = CAUGHT_NEVER;
    def.world.mazes = (BlueprintList){maze, 1};
    def.link = poor;
    return def;
}

static void steer_at_random(SimPlayer *player, Random *random) {
    player->by_hand = true;
    if (random_chance(random, 3)) {
        player->input.forward = random_chance(random, 80) ? AXIS_MAX : 0;
        player->input.yaw = (Angle)random_next(random);
        player->input.buttons = (uint16_t)random_below(random, 16) & (BUTTON_SPRINT | BUTTON_USE);
    }
}

TEST(ice_tunnels_and_doors_that_others_swap_need_no_correction_on_a_poor_link) {
    Blueprint maze = drawn_maze(every_ground);
    SimDef def = game_in(&maze);
    SimGame *game = sim_create(&def);
    assert_true(sim_gather(game, 4));
    Random random = {1};
    for (Micros end = game->now + 200 * SECOND; game->now < end; sim_step(game)) {
        for (int i = 0; i < game->player_count; i++) {
            steer_at_random(game->players[i], &random);
        }
    }
    print_message("# %d tunnels, %d levers\n", game->event_counts[EVENT_TUNNEL],
                  game->event_counts[EVENT_LEVER]);
    assert_true(game->event_counts[EVENT_TUNNEL] > 30 && game->event_counts[EVENT_LEVER] > 30);
    for (int i = 0; i < game->player_count; i++) {
        const ClientStats *stats = client_stats(game->players[i]->client);
        assert_int_equal(stats->mistakes + stats->imposed, 0);
    }
    assert_all_agree(game);
    sim_destroy(game);
    blueprint_destroy(&maze);
}

static void record(void *recorder, int version, const uint8_t *message, size_t length) {
    assert_true(recorder_write(recorder, version, message, length, &(Problem){0}));
}

TEST(a_recording_has_the_ground_and_shows_the_doors_moving) {
    Path folder = scratch_create();
    Path file = scratch_path(&folder, "doors.rec");
    Blueprint maze = drawn_maze("+---+---+\n"
                                "|@^Lr . |\n"
                                "+   +   +\n"
                                "| ~   : |\n"
                                "+---+---+\n");
    SimDef def = game_in(&maze);
    SimGame *game = sim_create(&def);
    SimPlayer *player = sim_prepare(game, "Puller");
    player->by_hand = true;
    player->def.on_message = record;
    player->def.context = recorder_open(file.text, &(Problem){0});
    sim_connect(game, player);
    SIM_UNTIL(game, 10, sim_is_playing(player) && player->view->can_pull_lever);
    player->input.buttons = BUTTON_USE;
    SIM_UNTIL(game, 2, player->view->level->maze.doors_swapped);
    assert_false(player->view->can_pull_lever);
    sim_run(game, 3);
    recorder_close(player->def.context);
    sim_destroy(game);

    Replay *replay = replay_open(file.text, &(Problem){0});
    View view;
    replay_view(replay, 0, &view);
    int frames_in_motion = 0;
    for (Micros moment = 0; moment < replay_length(replay); moment += SECOND / 50) {
        float before = view.door_swap;
        replay_view(replay, moment, &view);
        assert_true(view.door_swap >= before);
        frames_in_motion += view.door_swap > 0 && view.door_swap < 1;
    }
    assert_in_range(frames_in_motion, 20, 31);
    assert_true(view.door_swap == 1 && view.level->maze.doors_swapped);
    assert_int_equal(ground_at(&view.level->maze, cell_at(0, 1)).floor, FLOOR_ICE);
    replay_close(replay);
    blueprint_destroy(&maze);
    scratch_remove(&folder);
}

static bool can_hold_tunnel(const Maze *maze, Cell cell, Direction side) {
    return !maze_is_open(maze, cell, side) && ground_at(maze, cell).fitting == FITTING_NONE;
}

// Random floors and tunnels do not pack well.
static void scramble_ground(Maze *maze) {
    Random random = {1};
    int cells = maze->width * maze->height;
    for (int index = 0; index < cells; index++) {
        Cell cell = maze_cell(maze, index);
        Cell far_end = maze_cell(maze, (index + random_between(&random, 1, cells - 1)) % cells);
        maze->ground[index].floor = (uint8_t)random_below(&random, FLOOR_COUNT);
        maze->ground[index].area = (uint8_t)random_below(&random, AREA_COUNT);
        for (Direction side = NORTH; side <= WEST; side++) {
            if (can_hold_tunnel(maze, cell, side) &&
                can_hold_tunnel(maze, far_end, direction_opposite(side))) {
                ground_put_tunnel(maze, cell, side, far_end);
            }
        }
    }
}

TEST(the_ground_of_the_largest_maze_arrives_whole) {
    Blueprint maze = maze_compose(&(ComposeDef){1, MAZE_MAX_SIDE, MAZE_MAX_SIDE, MAZE_LOOPS,
                                                MAZE_THEME_DUNGEON, .grounds = GROUND_ALL});
    scramble_ground(&maze.maze);
    size_t length = 0;
    free(maze_pack(&maze.maze, true, &length));
    assert_true(length > 100 << 10); // More than the server may queue for a client at once.
    SimDef def = game_in(&maze);
    def.world.rules.snowmen.cells_each = 0;
    SimGame *game = sim_create(&def);
    assert_true(sim_gather(game, 1));
    assert_int_equal(client_stats(game->players[0]->client)->drops, 0);
    assert_all_agree(game);
    sim_destroy(game);
    blueprint_destroy(&maze);
}

static SimPlayer *join_as_version_1(SimGame *game) {
    SimPlayer *player = sim_prepare(game, "Old");
    player->def.server_link.newest_version = 1;
    sim_connect(game, player);
    return player;
}

// The rules are arena's throughout, which version 1 can play.
TEST(a_client_of_version_1_plays_until_a_maze_has_something_that_it_cannot_know) {
    static const char *const later[] = {"+---+---+---+\n| @   ~   . |\n+---+---+---+\n",
                                        "+---+---+---+\n| @   K   . |\n+---+---+---+\n"};
    for (int i = 0; i < 2; i++) {
        Blueprint mazes[] = {drawn_maze("+---+---+---+\n| @   S   . |\n+---+---+---+\n"),
                             drawn_maze(later[i])};
        SimDef def = game_in(mazes);
        def.world.mazes.count = 2;
        SimGame *game = sim_create(&def);
        const SimPlayer *old = join_as_version_1(game);
        assert_int_equal(await_end(game, old), REASON_VERSION);
        assert_int_equal(game->event_counts[EVENT_CLEARED], 1);
        assert_int_equal(old->view->level->number, 1);
        assert_int_equal(await_end(game, join_as_version_1(game)), REASON_VERSION);
        sim_destroy(game);
        blueprint_destroy(&mazes[0]);
        blueprint_destroy(&mazes[1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ice_tunnels_and_doors_that_others_swap_need_no_correction_on_a_poor_link),
        cmocka_unit_test(a_recording_has_the_ground_and_shows_the_doors_moving),
        cmocka_unit_test(the_ground_of_the_largest_maze_arrives_whole),
        cmocka_unit_test(
            a_client_of_version_1_plays_until_a_maze_has_something_that_it_cannot_know),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
