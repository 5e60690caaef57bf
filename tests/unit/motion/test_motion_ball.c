#include "common/maze/generate.h"
#include "common/motion/ball.h"
#include "common/motion/shore.h"
#include "tests/support/test.h"
#include "tests/unit/motion/ground.h"

enum { BALLS = 4, LONGEST_ROLL_S = 12 };

// Returns whether any is still rolling.
static bool roll(Ball *balls, const Maze *maze, int tick_rate) {
    bool rolling = false;
    for (int i = 0; i < BALLS; i++) {
        for (int other = i + 1; other < BALLS; other++) {
            ball_collide(&balls[i], &balls[other]);
        }
        bool ashore = balls[i].position.x < 0;
        ball_step(&balls[i], maze, tick_rate);
        assert_true(stands_clear(maze, balls[i].position, balls[i].radius, 0));
        assert_int_equal(balls[i].position.x < 0, ashore);
        rolling |= !ball_is_resting(&balls[i]);
    }
    return rolling;
}

TEST(balls_stay_in_bounds_and_come_to_rest_apart) {
    Random random = {1};
    Maze maze = maze_generate(MAZE_LOOPS, 4, 4, &random);
    maze.has_gate = true;
    for (int round = 0; round < 120; round++) {
        int tick_rate = random_between(&random, 10, 240);
        bool ashore = round % 2 == 0;
        Ball balls[BALLS];
        for (int i = 0; i < BALLS; i++) {
            balls[i] = (Ball){
                .position =
                    ashore ? shore_ball(round / 2 % SHORE_BALLS) : cell_centre(MAZE_GATE_CELL),
                .velocity = point_around((Point){0, 0}, round % 5 * BALL_MAX_SPEED / 6, &random),
                .radius = ashore ? BEACH_BALL_RADIUS : MARBLE_RADIUS};
        }
        for (int tick = 0; roll(balls, &maze, tick_rate); tick++) {
            assert_true(tick < LONGEST_ROLL_S * tick_rate);
        }
        assert_false(ball_collide(&balls[0], &balls[1]));
    }
    maze_destroy(&maze);
}

TEST(a_ball_runs_ahead_of_whoever_walks_into_it) {
    Ball ball = {.position = {FIXED(1.5), 0}, .radius = MARBLE_RADIUS};
    assert_false(ball_push(&ball, (Point){0, 0}, PLAYER_RADIUS, (Point){0, 0}));
    assert_false(ball_push(&ball, (Point){0, 0}, PLAYER_RADIUS, (Point){FIXED(-6), 0}));
    assert_false(ball_push(&ball, (Point){FIXED(-1), 0}, PLAYER_RADIUS, (Point){FIXED(6), 0}));
    assert_true(ball_is_resting(&ball));
    assert_true(ball_push(&ball, (Point){0, 0}, PLAYER_RADIUS, (Point){FIXED(6), 0}));
    assert_true(ball.velocity.x > FIXED(6) && ball.velocity.z == 0);
    assert_true(ball_push(&ball, (Point){0, 0}, BUGGY_RADIUS, (Point){FIXED(500), 0}));
    assert_int_equal(ball.velocity.x, BALL_MAX_SPEED);
}

TEST(a_ball_comes_off_a_wall_slower_and_keeps_its_way_along_it) {
    Maze maze = maze_generate(MAZE_PERFECT, 4, 4, &(Random){1});
    Ball ball = {{FIXED(-3), 0}, {FIXED(10), FIXED(10)}, BEACH_BALL_RADIUS};
    for (int tick = 0; tick < 20; tick++) {
        ball_step(&ball, &maze, 60);
    }
    assert_in_range(-ball.velocity.x, ball.velocity.z / 2, ball.velocity.z * 9 / 10);
    maze_destroy(&maze);
}

TEST(colliding_balls_share_their_momentum) {
    Ball cue = {{0, 0}, {FIXED(10), 0}, MARBLE_RADIUS};
    Ball struck = {{FIXED(0.8), FIXED(0.8)}, {0, 0}, MARBLE_RADIUS};
    assert_true(ball_collide(&cue, &struck));
    assert_true(point_equal(point_add(cue.velocity, struck.velocity), (Point){FIXED(10), 0}));
    assert_int_equal(point_yaw(struck.velocity), QUARTER_TURN * 3 / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(balls_stay_in_bounds_and_come_to_rest_apart),
        cmocka_unit_test(a_ball_runs_ahead_of_whoever_walks_into_it),
        cmocka_unit_test(a_ball_comes_off_a_wall_slower_and_keeps_its_way_along_it),
        cmocka_unit_test(colliding_balls_share_their_momentum),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
