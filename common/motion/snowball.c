#include "common/motion/snowball.h"

#include "common/motion/box.h"
#include "common/motion/obstacles.h"
#include "common/motion/walls.h"

enum {
    HAND_HEIGHT = EYE_HEIGHT - SNOWBALL_RADIUS,
    BODY_HEIGHT = 7 * FIXED_ONE / 2,
    RANGE_MARGIN = 16 * CELL_SIZE, // Beyond the maze. It takes in the shore, and some of the sea.
};

Snowball snowball_throw(const Mover *thrower) {
    // Seen from the side, a yaw's east is up and its north is ahead.
    Point side =
        point_toward((Angle)int_min(thrower->pitch + SNOWBALL_LOFT, PITCH_MAX), SNOWBALL_SPEED);
    return (Snowball){.position = thrower->position,
                      .height = thrower->height + HAND_HEIGHT,
                      .velocity = point_toward(thrower->yaw, -side.z),
                      .climb = side.x};
}

static bool is_in_range(Point place, const Maze *maze) {
    Box range = {
        .low = {-RANGE_MARGIN, -RANGE_MARGIN},
        .high = {maze->width * CELL_SIZE + RANGE_MARGIN, maze->height * CELL_SIZE + RANGE_MARGIN}};
    return point_equal(place, box_nearest(range, place));
}

SnowballFlight snowball_step(Snowball *ball, const Maze *maze, int tick_rate) {
    Point to = point_add(ball->position, point_scale(ball->velocity, 1, tick_rate));
    Fixed climb = ball->climb - fixed_scale(SNOWBALL_GRAVITY, 1, tick_rate);
    ball->height = int_max(0, ball->height + fixed_scale(ball->climb + climb, 1, 2 * tick_rate));
    ball->climb = climb;
    if (ball->height < WALL_HEIGHT && obstacles_stop_throw(maze, ball->position, to)) {
        return SNOWBALL_AT_WALL;
    }
    ball->position = ball->height < WALL_HEIGHT ? walls_sweep(maze, ball->position, to, 1) : to;
    if (!point_equal(ball->position, to)) {
        return SNOWBALL_AT_WALL;
    }
    return ball->height > 0 && is_in_range(to, maze) ? SNOWBALL_IN_FLIGHT : SNOWBALL_ON_GROUND;
}

bool snowball_touches(const Snowball *ball, Point from, Point body, Fixed body_height,
                      Fixed reach) {
    return ball->height + SNOWBALL_RADIUS >= body_height &&
           ball->height <= body_height + BODY_HEIGHT &&
           sweep_touches(point_subtract(from, body), point_subtract(ball->position, body), reach);
}
