#include "common/base/memory.h"
#include "common/maze/generate.h"
#include "common/maze/route.h"
#include "tests/support/test.h"
#include "tests/unit/motion/ground.h"

#include <stdlib.h>

enum { LANE = CELL_SIZE / 2 - WALL_HALF_THICKNESS - PLAYER_RADIUS };

static const int tick_rates[] = {10, 30, 60, 144, 240};

// Runs east along row 1, with an opening in the north wall of every third cell.
static Maze corridor(void) {
    Maze maze = maze_create(30, 2);
    for (int x = 0; x + 1 < maze.width; x++) {
        maze_open(&maze, cell_at(x, 1), EAST);
        if (x % 3 == 2) {
            maze_open(&maze, cell_at(x, 1), NORTH);
        }
    }
    return maze;
}

static Mover after_ticks(Mover mover, Input input, int ticks, const Maze *maze, MoveRules rules) {
    for (int tick = 0; tick < ticks; tick++) {
        mover_step(&mover, input, maze, &rules);
    }
    return mover;
}

// In a perfect maze the way round a wall is at least three steps.
static void play_at_random(const Maze *maze, MoveRules rules, Random *random) {
    RouteField *field = route_field_create(maze);
    Mover mover = {.position = cell_centre(cell_at(0, 0))};
    Input input = {0};
    for (int tick = 0; tick < 3000; tick++) {
        Cell from = cell_of(mover.position);
        vary_input(&input, rules.tick_rate, random);
        mover_step(&mover, input, maze, &rules);
        assert_false(overlaps_wall(maze, mover.position, PLAYER_RADIUS));
        route_field_spread(field, &from, 1, 2 + rules.sprint_speed / rules.tick_rate / CELL_SIZE);
        assert_int_not_equal(route_steps(field, cell_of(mover.position)), ROUTE_UNREACHED);
        assert_true(abs(mover.pitch) <= PITCH_MAX && mover.stance == STANCE_WALKING);
    }
    route_field_destroy(field);
}

TEST(no_inputs_put_a_player_in_or_through_a_wall) {
    Random random = {1};
    for (int round = 0; round < 60; round++) {
        Maze maze = maze_generate((MazeStyle)(round % 3), 6, 6, &random);
        MoveRules rules = rules_at(tick_rates[round % COUNT_OF(tick_rates)]);
        rules.sprint_speed = round % 2 == 0 ? FIXED(10) : FIXED(55);
        rules.jump_speed = round % 4 == 0 ? FIXED(30) : FIXED(8);
        play_at_random(&maze, rules, &random);
        maze_destroy(&maze);
    }
}

TEST(no_speed_passes_a_wall) {
    Maze maze = corridor();
    MoveRules rules = rules_at(10);
    rules.walk_speed = FIXED(5000);
    Mover mover = {.position = cell_centre(cell_at(0, 1))};
    mover = after_ticks(mover, (Input){.forward = AXIS_MAX, .yaw = QUARTER_TURN}, 1, &maze, rules);
    assert_int_equal(mover.position.x, cell_centre(cell_at(29, 1)).x + LANE);
    maze_destroy(&maze);
}

TEST(running_along_a_wall_never_snags) {
    Maze maze = corridor();
    for (size_t rate = 0; rate < COUNT_OF(tick_rates); rate++) {
        MoveRules rules = rules_at(tick_rates[rate]);
        // Pressed against the south wall at any angle, or past the openings in the north one.
        for (int lean = 0; lean < QUARTER_TURN; lean += QUARTER_TURN / 16) {
            Input input = {.forward = AXIS_MAX, .yaw = (Angle)(QUARTER_TURN + lean)};
            Point centre = cell_centre(cell_at(0, 1));
            Fixed free_step =
                after_ticks((Mover){.position = centre}, input, 1, &maze, rules).position.x -
                centre.x;
            Point start = {centre.x, centre.z + (lean == 0 ? -LANE : LANE)};
            int ticks = 20 * rules.tick_rate;
            Mover end = after_ticks((Mover){.position = start}, input, ticks, &maze, rules);
            assert_int_equal(end.position.x, start.x + ticks * free_step);
            assert_int_equal(end.position.z, start.z);
        }
    }
    maze_destroy(&maze);
}

TEST(each_pace_holds_in_every_direction_however_one_looks) {
    Maze maze = corridor();
    MoveRules rules = rules_at(60);
    const uint16_t buttons[] = {0, BUTTON_SPRINT, BUTTON_CREEP, BUTTON_CREEP | BUTTON_SPRINT};
    const Fixed speeds[] = {FIXED(6), FIXED(10), FIXED(2), FIXED(2)};
    Mover start = {.position = cell_centre(cell_at(1, 1))};
    Random random = {2};
    for (int round = 0; round < 4000; round++) {
        Input input = {.buttons = buttons[round % 4],
                       .forward = AXIS_MAX,
                       .right = (int8_t)random_between(&random, -AXIS_MAX, AXIS_MAX),
                       .yaw = (Angle)random_next(&random)};
        Point level = after_ticks(start, input, 1, &maze, rules).position;
        input.pitch = (int16_t)random_between(&random, -PITCH_MAX, PITCH_MAX);
        assert_true(point_equal(after_ticks(start, input, 1, &maze, rules).position, level));
        Point step = point_subtract(level, start.position);
        assert_true(abs(point_length(step) - speeds[round % 4] / 60) <= 1);
        Angle wanted = (Angle)(input.yaw + point_yaw((Point){input.right, -input.forward}));
        assert_true(abs(angle_between(wanted, point_yaw(step))) < FULL_TURN / 200);
    }
    maze_destroy(&maze);
}

TEST(a_jump_is_the_same_at_any_tick_rate) {
    Maze maze = corridor();
    for (size_t rate = 0; rate < COUNT_OF(tick_rates); rate++) {
        MoveRules rules = rules_at(tick_rates[rate]);
        Mover mover = {.position = cell_centre(cell_at(1, 1))};
        mover = after_ticks(mover, (Input){.buttons = BUTTON_JUMP}, rules.tick_rate * 4 / 10, &maze,
                            rules);
        assert_in_range(mover.height, FIXED(1.57), FIXED(1.63));
        mover = after_ticks(mover, (Input){0}, rules.tick_rate / 2, &maze, rules);
        assert_true(mover.height == 0 && mover.climb == 0);
    }
    maze_destroy(&maze);
}

TEST(a_held_player_only_looks_and_lands) {
    Maze maze = corridor();
    Mover start = {
        .position = cell_centre(cell_at(1, 1)), .height = FIXED(1), .stance = STANCE_HELD};
    MoveRules rules = rules_at(60);
    rules.cheats = true;
    Input input = {.buttons = UINT16_MAX, .forward = AXIS_MAX, .yaw = 123, .pitch = 45};
    Mover end = after_ticks(start, input, 60, &maze, rules);
    assert_true(point_equal(end.position, start.position) && end.height == 0);
    assert_true(end.stance == STANCE_HELD && end.yaw == 123 && end.pitch == 45);
    maze_destroy(&maze);
}

TEST(a_flyer_goes_over_a_wall_and_a_ghost_through_it) {
    Maze maze = corridor();
    MoveRules rules = rules_at(60);
    rules.cheats = true;
    Mover start = {.position = cell_centre(cell_at(1, 1))};
    Input fly = {.buttons = BUTTON_FLY, .forward = AXIS_MAX};
    Input ghost = {.buttons = BUTTON_GHOST, .forward = AXIS_MAX};
    assert_int_equal(cell_of(after_ticks(start, fly, 60, &maze, rules).position).z, 1);
    assert_int_equal(cell_of(after_ticks(start, ghost, 60, &maze, rules).position).z, 0);
    Mover high = after_ticks(start, (Input){.buttons = BUTTON_FLY | BUTTON_UP}, 60, &maze, rules);
    high = after_ticks(high, fly, 30, &maze, rules);
    high = after_ticks(high, (Input){.buttons = BUTTON_FLY | BUTTON_DOWN}, 60, &maze, rules);
    assert_int_equal(high.height, WALL_HEIGHT);
    maze_destroy(&maze);
}

TEST(a_ghost_comes_back_to_open_ground_from_anywhere) {
    Random random = {3};
    MoveRules rules = rules_at(60);
    rules.cheats = true;
    for (int round = 0; round < 30; round++) {
        Maze maze = maze_generate((MazeStyle)(round % 3), 5, 5, &random);
        for (int i = 0; i < 500; i++) {
            Mover ghost = {.position = point_around((Point){0, 0}, 12 * CELL_SIZE, &random),
                           .stance = STANCE_GHOST};
            Input input = {.buttons = i % 2 == 0 ? 0 : BUTTON_FLY, .forward = AXIS_MAX};
            Mover back = after_ticks(ghost, input, 1, &maze, rules);
            assert_true(stands_clear(&maze, back.position, PLAYER_RADIUS, back.height));
        }
        maze_destroy(&maze);
    }
}

// Client and server must agree bit for bit, whatever compiled them. A change here changes the wire.
TEST(random_play_always_ends_the_same) {
    Random random = {4};
    Maze maze = maze_generate(MAZE_LOOPS, 6, 6, &random);
    MoveRules rules = rules_at(60);
    Mover movers[] = {{.position = cell_centre(cell_at(0, 0))},
                      {.position = cell_centre(cell_at(-3, 2)), .stance = STANCE_DRIVING}};
    Input input = {0};
    uint64_t hash = 0;
    for (int tick = 0; tick < 40000; tick++) {
        Mover *mover = &movers[tick % 2];
        vary_input(&input, 120, &random);
        mover_step(mover, input, &maze, &rules);
        hash = random_mix(hash + (uint64_t)mover->position.x) + (uint64_t)mover->position.z;
        hash = random_mix(hash) + (uint64_t)mover->height;
    }
    assert_int_equal(hash, 0x914724d850219406U);
    maze_destroy(&maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_inputs_put_a_player_in_or_through_a_wall),
        cmocka_unit_test(no_speed_passes_a_wall),
        cmocka_unit_test(running_along_a_wall_never_snags),
        cmocka_unit_test(each_pace_holds_in_every_direction_however_one_looks),
        cmocka_unit_test(a_jump_is_the_same_at_any_tick_rate),
        cmocka_unit_test(a_held_player_only_looks_and_lands),
        cmocka_unit_test(a_flyer_goes_over_a_wall_and_a_ghost_through_it),
        cmocka_unit_test(a_ghost_comes_back_to_open_ground_from_anywhere),
        cmocka_unit_test(random_play_always_ends_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
