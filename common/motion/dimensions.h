// How large things are, and where cells lie in the world. Walls straddle the lines between cells.
#pragma once

#include "common/base/integer.h"
#include "common/maze/maze.h"
#include "common/motion/fixed.h"

enum {
    CELL_SIZE = 6 * FIXED_ONE,
    WALL_HALF_THICKNESS = 6 * FIXED_ONE / 10,
    WALL_HEIGHT = 5 * FIXED_ONE,
    EYE_HEIGHT = 5 * FIXED_ONE / 2,
    PLAYER_RADIUS = FIXED_ONE,
    MARBLE_RADIUS = 6 * FIXED_ONE / 10,
    BEACH_BALL_RADIUS = FIXED_ONE,
    SNOWBALL_RADIUS = 3 * FIXED_ONE / 10,
    ICE_PATCH_RADIUS = 2 * FIXED_ONE,
    // From a bonfire in a cell's centre. It ends just short of a player behind that cell's wall.
    FIRELIGHT_RADIUS = 9 * FIXED_ONE / 2,
    FENCE_HEIGHT = 3 * FIXED_ONE / 4,
    BARRIER_HALF_THICKNESS = FIXED_ONE / 8, // Of a fence or a door.
    LANDMARK_RADIUS = 3 * FIXED_ONE / 2,
    TUNNEL_HALF_WIDTH = 7 * FIXED_ONE / 4, // Of its mouth, in the middle of a wall.
    BUGGY_RADIUS = 2 * FIXED_ONE,
    BUGGY_REACH = BUGGY_RADIUS + 3 * PLAYER_RADIUS, // From this near, a player can get in.
    BUGGY_WHEELBASE = 26 * FIXED_ONE / 10,
};

static inline Cell cell_of(Point point) {
    return cell_at(int_floor_divide(point.x, CELL_SIZE), int_floor_divide(point.z, CELL_SIZE));
}

static inline Point cell_centre(Cell cell) {
    return (Point){cell.x * CELL_SIZE + CELL_SIZE / 2, cell.z * CELL_SIZE + CELL_SIZE / 2};
}

// A joint is where four cells meet. It is named by the cell to its north-west.
static inline Cell joint_nearest(Point point) {
    return cell_of((Point){point.x - CELL_SIZE / 2, point.z - CELL_SIZE / 2});
}

static inline Point joint_place(Cell joint) {
    return (Point){(joint.x + 1) * CELL_SIZE, (joint.z + 1) * CELL_SIZE};
}

// The direction that is nearest to a yaw.
static inline Direction direction_of(Angle yaw) {
    return (Direction)((Angle)(yaw + QUARTER_TURN / 2) / QUARTER_TURN);
}
