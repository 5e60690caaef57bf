// Moving over ice and deep snow, and among fences, doors, tunnels and landmarks.
#include "common/maze/compose/compose.h"
#include "common/motion/obstacles.h"
#include "common/motion/snowball.h"
#include "tests/support/drawn_maze.h"
#include "tests/unit/motion/ground.h"

enum { RATE = 60 };

// Each row is a track, to be run from the west.
static const char tracks[] = "+---+---+---+---+---+\n"
                             "|     ~   ~   ~   ~ |\n"
                             "+   +---+---+---+   +\n"
                             "|     :   :   :     |\n"
                             "+   +---+---+---+   +\n"
                             "|       x           |\n"
                             "+   +---+---+---+   +\n"
                             "|       r           |\n"
                             "+   +---+---+---+   +\n"
                             "|     1>|   |<1     |\n"
                             "+   +---+   +---+   +\n"
                             "|                   |\n"
                             "+   F   +---+---+---+\n"
                             "|       |###|###|###|\n"
                             "+---+---+---+---+---+\n";

enum { ICE_ROW, SNOW_ROW, FENCE_ROW, DOOR_ROW, TUNNEL_ROW, PLAZA_ROW };

static const Input eastward = {.forward = AXIS_MAX, .yaw = QUARTER_TURN};

static Mover standing_in(int x, int z) {
    return (Mover){.position = cell_centre(cell_at(x, z))};
}

// Returns how far east it went.
static float hold(Mover *mover, Input input, int ticks, const Maze *maze) {
    MoveRules rules = rules_at(RATE);
    Fixed from = mover->position.x;
    for (int tick = 0; tick < ticks; tick++) {
        mover_step(mover, input, maze, &rules);
    }
    return fixed_to_units(mover->position.x - from);
}

static Input with(Input input, uint16_t buttons) {
    input.buttons = buttons;
    return input;
}

TEST(ice_keeps_the_speed_that_it_was_entered_with_and_stops_a_player_slowly) {
    Blueprint drawn = drawn_maze(tracks);
    Mover mover = standing_in(0, ICE_ROW);
    assert_float_equal(hold(&mover, eastward, RATE, &drawn.maze), 6, 0.1);
    Mover braking = mover;
    assert_float_equal(hold(&mover, (Input){0}, 3 * RATE, &drawn.maze), 4.5, 0.15);
    assert_true(point_equal(mover.glide, (Point){0, 0}));
    Input westward = {.forward = -AXIS_MAX, .yaw = QUARTER_TURN};
    assert_float_equal(hold(&braking, westward, RATE / 2, &drawn.maze), 1.5, 0.1);

    // A wall takes the speed away, so the way back starts as from rest.
    hold(&mover, eastward, 5 * RATE, &drawn.maze);
    assert_float_equal(hold(&mover, westward, RATE / 2, &drawn.maze), -1.5, 0.1);
    blueprint_destroy(&drawn);
}

TEST(deep_snow_slows_a_runner_even_in_the_air_and_never_a_hunter) {
    Blueprint drawn = drawn_maze(tracks);
    Mover runner = standing_in(1, SNOW_ROW);
    assert_float_equal(hold(&runner, eastward, RATE, &drawn.maze), 3.6, 0.1);
    assert_float_equal(hold(&runner, with(eastward, BUTTON_JUMP), RATE, &drawn.maze), 3.6, 0.1);
    Mover hunter = standing_in(1, SNOW_ROW);
    hunter.side = SIDE_HUNTER;
    assert_float_equal(hold(&hunter, eastward, RATE, &drawn.maze), 10, 0.1);
    blueprint_destroy(&drawn);
}

TEST(a_runner_or_a_small_hunter_who_jumps_gets_over_a_fence_and_nobody_stays_on_it) {
    Blueprint drawn = drawn_maze(tracks);
    Mover runner = standing_in(1, FENCE_ROW);
    assert_float_equal(hold(&runner, eastward, RATE, &drawn.maze), 1.875, 0.01);
    Mover hunter = runner;
    hunter.side = SIDE_HUNTER;
    assert_float_equal(hold(&hunter, with(eastward, BUTTON_JUMP), RATE, &drawn.maze), 0, 0);
    hunter.side = SIDE_SMALL_HUNTER;
    assert_true(hold(&hunter, with(eastward, BUTTON_JUMP), 2 * RATE, &drawn.maze) > 3);
    assert_true(hold(&runner, with(eastward, BUTTON_JUMP), RATE, &drawn.maze) > 3);

    Mover landing = {.position = {2 * CELL_SIZE + 1, runner.position.z}, .height = FIXED(1)};
    assert_float_equal(hold(&landing, (Input){0}, RATE, &drawn.maze), 1.125, 0.01);
    blueprint_destroy(&drawn);
}

TEST(a_door_that_shuts_on_a_player_eases_them_out_to_their_own_side) {
    Blueprint drawn = drawn_maze(tracks);
    Mover mover = standing_in(1, DOOR_ROW);
    assert_float_equal(hold(&mover, with(eastward, BUTTON_JUMP), RATE, &drawn.maze), 1.875, 0.01);
    for (Fixed offset = -FIXED(1.1); offset <= FIXED(1.1); offset += FIXED_ONE / 16) {
        mover = standing_in(1, DOOR_ROW);
        mover.position.x = 2 * CELL_SIZE + offset;
        assert_float_equal(hold(&mover, (Input){0}, 1, &drawn.maze), 0, 0.11);
        hold(&mover, (Input){0}, RATE / 4, &drawn.maze);
        assert_int_equal(mover.position.x, 2 * CELL_SIZE + (offset < 0 ? -1 : 1) * FIXED(1.125));
    }
    drawn.maze.doors_swapped = true;
    mover = standing_in(1, DOOR_ROW);
    assert_float_equal(hold(&mover, eastward, RATE, &drawn.maze), 6, 0.1);
    blueprint_destroy(&drawn);
}

TEST(a_tunnel_takes_whoever_heads_into_it_and_not_whoever_brushes_past) {
    Blueprint drawn = drawn_maze(tracks);
    Mover mover = standing_in(1, TUNNEL_ROW);
    Mover brushing = mover;
    assert_float_equal(hold(&mover, eastward, RATE, &drawn.maze), 6 + 9.2, 0.15);
    assert_int_equal(mover.tunnels, 1);
    assert_int_equal(mover.position.z, brushing.position.z);
    hold(&brushing, (Input){.forward = AXIS_MAX, .yaw = QUARTER_TURN / 3}, 3 * RATE, &drawn.maze);
    assert_int_equal(brushing.tunnels, 0);
    blueprint_destroy(&drawn);
}

TEST(a_landmark_stops_a_player_and_a_snowball) {
    Blueprint drawn = drawn_maze(tracks);
    Mover mover = {.position = {FIXED(2), (PLAZA_ROW + 1) * CELL_SIZE}, .yaw = QUARTER_TURN};
    Snowball ball = snowball_throw(&mover);
    while (snowball_step(&ball, &drawn.maze, RATE) == SNOWBALL_IN_FLIGHT) {
    }
    assert_in_range(ball.position.x, FIXED(4), FIXED(5.5));
    assert_float_equal(hold(&mover, eastward, RATE, &drawn.maze), 1.5, 0.01);
    blueprint_destroy(&drawn);
}

// Whether this traveller gets from one cell to the other in two steps, as one tick past a corner
// can.
static bool leads_to(const Maze *maze, Cell from, Cell to, Traveller traveller) {
    bool found = cell_equal(from, to);
    for (Direction way = NORTH; way <= WEST; way++) {
        Cell next = ground_step(maze, from, way);
        for (Direction then = NORTH;
             (ground_ways(maze, from, traveller) >> way & 1) && then <= WEST; then++) {
            found |= cell_equal(next, to) || ((ground_ways(maze, next, traveller) >> then & 1) &&
                                              cell_equal(ground_step(maze, next, then), to));
        }
    }
    return found;
}

typedef struct {
    int tunnels, fences, shut_on;
} Encounters;

// The doors swap at random, also on top of the player.
static void wander(Maze *maze, int tick_rate, Random *random, Encounters *met) {
    MoveRules rules = rules_at(tick_rate);
    rules.sprint_speed = FIXED(20);
    Mover mover = standing_in(0, 0);
    mover.side = (uint8_t)random_below(random, 2);
    Traveller traveller = mover.side == SIDE_RUNNER ? TRAVELLER_RUNNER : TRAVELLER_HUNTER;
    Input input = {0};
    for (int tick = 0, in_obstacle = 0; tick < 8000; tick++) {
        vary_input(&input, tick_rate, random);
        maze->doors_swapped ^= tick % tick_rate == 0 && random_chance(random, 50);
        Mover before = mover;
        mover_step(&mover, input, maze, &rules);
        Cell from = cell_of(before.position);
        Cell to = cell_of(mover.position);
        assert_true(leads_to(maze, from, to, traveller));
        assert_false(overlaps_wall(maze, mover.position, PLAYER_RADIUS));
        assert_true(point_length(mover.glide) <= move_top_speed(&rules) + 2);
        Point clear = obstacles_clear_place(maze, mover.position, PLAYER_RADIUS, true);
        in_obstacle = point_equal(clear, mover.position) ? 0 : in_obstacle + 1;
        assert_true(in_obstacle <= tick_rate / 3);
        met->shut_on += in_obstacle == 1;
        met->tunnels += mover.tunnels != before.tunnels;
        met->fences += !leads_to(maze, from, to, TRAVELLER_HUNTER);
    }
}

TEST(no_input_takes_anybody_through_a_wall_or_a_shut_door_or_leaves_them_in_one) {
    static const int tick_rates[] = {10, 30, 60, 240};
    Encounters met = {0};
    for (uint64_t seed = 0; seed < 96; seed++) {
        Blueprint blueprint = maze_compose(&(ComposeDef){
            seed, 7, 6, MAZE_LOOPS, (MazeTheme)(seed % MAZE_THEME_COUNT), .grounds = GROUND_ALL});
        wander(&blueprint.maze, tick_rates[seed % 4], &(Random){seed}, &met);
        blueprint_destroy(&blueprint);
    }
    assert_true(met.tunnels > 50 && met.fences > 10 && met.shut_on > 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ice_keeps_the_speed_that_it_was_entered_with_and_stops_a_player_slowly),
        cmocka_unit_test(deep_snow_slows_a_runner_even_in_the_air_and_never_a_hunter),
        cmocka_unit_test(
            a_runner_or_a_small_hunter_who_jumps_gets_over_a_fence_and_nobody_stays_on_it),
        cmocka_unit_test(a_door_that_shuts_on_a_player_eases_them_out_to_their_own_side),
        cmocka_unit_test(a_tunnel_takes_whoever_heads_into_it_and_not_whoever_brushes_past),
        cmocka_unit_test(a_landmark_stops_a_player_and_a_snowball),
        cmocka_unit_test(
            no_input_takes_anybody_through_a_wall_or_a_shut_door_or_leaves_them_in_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
