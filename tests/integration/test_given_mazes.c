// Mazes from files in a running game: the shipped ones, and a sample of each format.
#include "client/net/recording.h"
#include "client/net/replay.h"
#include "common/base/integer.h"
#include "common/base/memory.h"
#include "common/maze/generate.h"
#include "common/maze/maze_text.h"
#include "common/maze_files/maze_file.h"
#include "common/maze_files/maze_series.h"
#include "tests/integration/agreement.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <stdlib.h>

#define SHIPPED "all"
#define SAMPLES FIXTURES "/mazes"

static MazeSeries load(const char *source) {
    MazeSeries series;
    Problem problem;
    if (!maze_series_load(source, "", &series, &problem)) {
        fail_msg("%s", problem.text);
    }
    return series;
}

static SimDef def_with(Mode mode, BlueprintList mazes) {
    SimDef def = sim_defaults(mode);
    def.world.mazes = mazes;
    return def;
}

static bool is_same_maze(const Maze *a, const Maze *b) {
    char *first = maze_to_text(a, NULL);
    char *second = maze_to_text(b, NULL);
    bool is_same = strcmp(first, second) == 0;
    free(first);
    free(second);
    return is_same;
}

// Whether the server's bots clear the level, or score in a whole round where the mode has rounds.
// They may lose a level and try again.
static bool bots_finish(const Blueprint *blueprint, Rules rules) {
    enum { BOTS = 4, PATIENCE_SECONDS = 900 };
    SimDef def = def_with(rules.shared.mode, (BlueprintList){blueprint, 1});
    def.world.rules = rules;
    def.options.bots = BOTS;
    SimGame *game = sim_create(&def);
    const int *counts = game->event_counts;
    EventKind scoring = rules.shared.carry > 0 ? EVENT_BANK : EVENT_TOKEN;
    bool is_over = false;
    for (Micros end = game->now + (Micros)PATIENCE_SECONDS * SECOND; !is_over && game->now < end;) {
        sim_step(game);
        is_over = counts[EVENT_CLEARED] + counts[EVENT_ROUND_OVER] > 0;
    }
    bool has_finished = is_over && counts[scoring] > 0;
    sim_destroy(game);
    return has_finished;
}

static void assert_bots_finish_each(const char *source, int count) {
    MazeSeries series = load(source);
    assert_int_equal(series.count, count);
    int failures = 0;
    for (int i = 0; i < series.count; i++) {
        for (Mode mode = 0; mode < MODE_COUNT; mode++) {
            if (!bots_finish(&series.blueprints[i], rules_of_mode(mode))) {
                print_error("Maze %d of %s is not finished in %s.\n", i + 1, source,
                            mode_names[mode]);
                failures++;
            }
        }
    }
    assert_int_equal(failures, 0);
    maze_series_destroy(&series);
}

TEST(bots_finish_each_shipped_maze_in_each_mode) {
    assert_bots_finish_each(SHIPPED, 6);
}

TEST(bots_finish_each_sample_in_each_mode) {
    assert_bots_finish_each(SAMPLES, 6);
}

// A small maze in which some share of the cells holds one thing, and a few hold any other.
static Blueprint scribble(Random *random, Content commonest) {
    int width = random_between(random, 2, 5);
    int height = random_between(random, 2, 5);
    Blueprint made = {.maze = maze_generate((MazeStyle)0, width, height, random)};
    int percent = int_min(100, random_between(random, 20, 160));
    for (int index = 0; index < width * height; index++) {
        Cell cell = maze_cell(&made.maze, index);
        if (random_below(random, 100) < percent) {
            blueprint_put(&made, cell, commonest);
        } else if (random_below(random, 2) == 0) {
            blueprint_put(&made, cell, (Content)random_below(random, CONTENT_COUNT));
        }
        if (maze_is_open(&made.maze, cell, EAST) && random_below(random, 12) == 0) {
            ground_put_barrier(&made.maze, cell, EAST, BARRIER_FENCE);
        }
    }
    return made;
}

// Whether the level has a token, and a bonfire if tokens must be banked.
static bool offers_points(const Blueprint *blueprint, Rules rules) {
    World *world =
        world_create(&(WorldDef){.rules = rules, .max_players = 1, .mazes = {blueprint, 1}});
    Entity entities[256];
    bool has_bonfire = false;
    int count = int_min(world_entities(world, entities, COUNT_OF(entities)), COUNT_OF(entities));
    for (int i = 0; i < count; i++) {
        has_bonfire |= entities[i].kind == ENTITY_BONFIRE;
    }
    bool offers = world_level(world)->token_total > 0 && has_bonfire == (rules.shared.carry > 0);
    world_destroy(world);
    return offers;
}

// Nobody is caught, since a cramped maze may well leave no way past a snowman. A round ends in any
// case, and need only offer points.
TEST(whatever_the_cells_hold_each_mode_can_be_finished) {
    Random random = {1};
    int failures = 0;
    for (int round = 0; round < 2 * CONTENT_COUNT * MODE_COUNT; round++) {
        Blueprint blueprint = scribble(&random, (Content)(round % CONTENT_COUNT));
        Rules rules = rules_of_mode((Mode)(round / CONTENT_COUNT % MODE_COUNT));
        rules.shared.catching = CAUGHT_NEVER;
        bool has_rounds = rules.shared.round_ms > 0;
        if (has_rounds ? !offers_points(&blueprint, rules) : !bots_finish(&blueprint, rules)) {
            char *drawing = blueprint_to_text(&blueprint);
            print_error("Not finished in %s:\n%s", mode_names[rules.shared.mode], drawing);
            free(drawing);
            failures++;
        }
        blueprint_destroy(&blueprint);
    }
    assert_int_equal(failures, 0);
}

static void record(void *context, int version, const uint8_t *message, size_t length) {
    assert_true(recorder_write(context, version, message, length, &(Problem){0}));
}

static void assert_recording_shows(const char *path, const MazeSeries *series) {
    Replay *replay = replay_open(path, &(Problem){0});
    assert_non_null(replay);
    View *view = malloc(sizeof *view);
    int shown = 0;
    for (Micros moment = 0; moment < replay_length(replay); moment += SECOND / 4) {
        replay_view(replay, moment, view);
        shown += shown < series->count &&
                 is_same_maze(&view->level->maze, &series->blueprints[shown].maze);
    }
    assert_int_equal(shown, series->count);
    free(view);
    replay_close(replay);
}

TEST(a_guest_is_sent_each_maze_and_a_recording_keeps_it) {
    MazeSeries series = load(SHIPPED);
    SimDef def = def_with(MODE_ARENA, maze_series_list(&series));
    def.link = (LinkQuality){.round_trip_ms = 80, .jitter_ms = 30, .loss_percent = 5};
    SimGame *game = sim_create(&def);
    Path folder = scratch_create();
    Path file = scratch_path(&folder, "game.rec");
    SimPlayer *guest = sim_prepare(game, "Guest");
    guest->def.on_message = record;
    guest->def.context = recorder_open(file.text, &(Problem){0});
    sim_connect(game, guest);
    for (int i = 0; i < series.count; i++) {
        server_restart(game->server, &def.world.rules, i + 1);
        SIM_UNTIL(game, 10, sim_is_playing(guest) && guest->view->level->number == i + 1);
        assert_true(is_same_maze(&guest->view->level->maze, &series.blueprints[i].maze));
        sim_run(game, 2);
    }
    recorder_close(guest->def.context);
    sim_destroy(game);
    assert_recording_shows(file.text, &series);
    scratch_remove(&folder);
    maze_series_destroy(&series);
}

TEST(a_folder_goes_round_and_a_new_match_takes_up_where_the_last_one_ended) {
    MazeSeries series = load(SAMPLES);
    SimDef def = def_with(MODE_PARTY, maze_series_list(&series));
    def.world.rules.shared.round_ms = 1000;
    def.world.rules.shared.match_levels = 3;
    def.options.bots = 2;
    SimGame *game = sim_create(&def);
    for (int round = 0; round < 2 * series.count; round++) {
        SIM_UNTIL(game, 120, game->event_counts[EVENT_ROUND_OVER] > round);
        assert_int_equal(world_given_maze(sim_world(game)), round % series.count);
    }
    sim_destroy(game);
    maze_series_destroy(&series);
}

TEST(a_way_is_dug_to_the_gate_where_the_rules_have_one) {
    static const char text[] = "####\n####\n##..\n";
    Blueprint blueprint;
    assert_true(maze_file_parse("file", text, strlen(text), &blueprint, &(Problem){0}));
    SimDef def = def_with(MODE_SANDBOX, (BlueprintList){&blueprint, 1});
    SimGame *game = sim_create(&def);
    char *drawing = maze_to_text(&world_level(sim_world(game))->maze, NULL);
    assert_string_equal(drawing, "+---+---+---+---+\n"
                                 "|###|###|###|###|\n"
                                 "+---+---+---+---+\n"
                                 "            |###|\n"
                                 "+---+---+   +---+\n"
                                 "|###|###|       |\n"
                                 "+---+---+---+---+\n");
    free(drawing);
    sim_destroy(game);
    blueprint_destroy(&blueprint);
}

TEST(players_start_inside_if_a_lever_leaves_no_room_for_the_gate) {
    static const char text[] = "+---+---+\n|     . |\n+   +---+\n|<L   . |\n+---+---+\n";
    Blueprint blueprint;
    assert_true(maze_file_parse("file", text, strlen(text), &blueprint, &(Problem){0}));
    assert_true(bots_finish(&blueprint, rules_of_mode(MODE_SANDBOX)));
    blueprint_destroy(&blueprint);
}

TEST(a_client_of_the_first_protocol_plays_walls_and_is_refused_ground) {
    MazeSeries walls = load("snowman");
    MazeSeries ground = load("old-keep");
    SimDef def = def_with(MODE_ARENA, maze_series_list(&walls));
    SimGame *game = sim_create(&def);
    SimPlayer *old = sim_prepare(game, "Old");
    old->def.server_link.newest_version = 1;
    sim_connect(game, old);
    SIM_UNTIL(game, 30, game->event_counts[EVENT_TOKEN] > 2);
    assert_all_agree(game);
    server_give_mazes(game->server, maze_series_list(&ground));
    server_restart(game->server, &def.world.rules, 1);
    assert_int_equal(await_end(game, old), REASON_VERSION);
    sim_destroy(game);
    maze_series_destroy(&walls);
    maze_series_destroy(&ground);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots_finish_each_shipped_maze_in_each_mode),
        cmocka_unit_test(bots_finish_each_sample_in_each_mode),
        cmocka_unit_test(whatever_the_cells_hold_each_mode_can_be_finished),
        cmocka_unit_test(a_guest_is_sent_each_maze_and_a_recording_keeps_it),
        cmocka_unit_test(a_folder_goes_round_and_a_new_match_takes_up_where_the_last_one_ended),
        cmocka_unit_test(a_way_is_dug_to_the_gate_where_the_rules_have_one),
        cmocka_unit_test(players_start_inside_if_a_lever_leaves_no_room_for_the_gate),
        cmocka_unit_test(a_client_of_the_first_protocol_plays_walls_and_is_refused_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
