// Snowmen keep to the lines between cell centres. The four corners of a cell are as far from those
// lines as a player can get, whichever sides are open, and so is a lane along a wall. A lane is
// only dangerous where it crosses the mouth of a side corridor.
#include "common/autopilot/path_following.h"

enum {
    LANE = CELL_SIZE / 2 - WALL_HALF_THICKNESS - PLAYER_RADIUS, // From the centre line.
    LANE_SLACK = FIXED_ONE / 6,
    INTO_NEXT_CELL = CELL_SIZE * 2 / 3, // From a cell's centre to just inside the next.
};

static Point moved(Point point, Direction way, Fixed distance) {
    Cell unit = cell_step(cell_at(0, 0), way);
    return (Point){point.x + unit.x * distance, point.z + unit.z * distance};
}

static Fixed offset_toward(Point point, Point centre, Direction way) {
    return (Fixed)point_dot(point_subtract(point, centre), moved((Point){0, 0}, way, 1));
}

static Angle yaw_of(Direction way) {
    return (Angle)(way * QUARTER_TURN);
}

static MoveOrder wait_in_corner(const PilotContext *context, Angle look) {
    Point centre = cell_centre(context->cell);
    Point corner = {centre.x + (context->position.x < centre.x ? -LANE : LANE),
                    centre.z + (context->position.z < centre.z ? -LANE : LANE)};
    return (MoveOrder){.style = MOVE_EXACT, .place = corner, .look = look};
}

// Whether a landmark stands in the lane on that side of the way out of the cell, or into it.
static bool is_lane_blocked(Direction way, Direction side, const PilotContext *context) {
    Point in_lane = moved(moved(cell_centre(context->cell), side, LANE), way,
                          offset_toward(context->position, cell_centre(context->cell), way));
    return ground_at(&context->level->maze, joint_nearest(in_lane)).landmark != LANDMARK_NONE;
}

static MoveOrder hug_wall(Direction way, bool middle_unsafe, const PilotContext *context) {
    Point centre = cell_centre(context->cell);
    Direction side = (Direction)((way + 1) % DIRECTION_COUNT);
    if (offset_toward(context->position, centre, side) < 0) {
        side = direction_opposite(side);
    }
    if (is_lane_blocked(way, side, context)) {
        side = direction_opposite(side);
    }
    Fixed along = offset_toward(context->position, centre, way);
    if (middle_unsafe && along < 0 && maze_is_open(&context->level->maze, context->cell, side)) {
        return wait_in_corner(context, yaw_of(way));
    }
    bool in_lane = offset_toward(context->position, centre, side) > LANE - LANE_SLACK;
    Fixed lead = in_lane ? CELL_SIZE : FIXED_ONE / 2;
    return (MoveOrder){.style = MOVE_EXACT,
                       .place = moved(moved(centre, side, LANE), way, along + lead),
                       .look = yaw_of(way)};
}

// Aiming at the end of a straight stretch cuts corners, and turns a zigzag into one diagonal.
static Point end_of_straight(const Plan *plan) {
    Direction way = plan_way(plan, 0);
    int straight = 1;
    while (straight < 3 && straight < plan_steps_left(plan) && plan_way(plan, straight) == way) {
        straight++;
    }
    return moved(cell_centre(plan->cell), way, (straight - 1) * CELL_SIZE + INTO_NEXT_CELL);
}

// The end of the stretch is in a clear line only from near the middle of the corridor.
static Point waypoint(const Plan *plan, Point position) {
    Direction way = plan_way(plan, 0);
    Point centre = cell_centre(plan->cell);
    Fixed aside = offset_toward(position, centre, (Direction)((way + 1) % DIRECTION_COUNT));
    return aside < -LANE || aside > LANE ? moved(centre, way, INTO_NEXT_CELL)
                                         : end_of_straight(plan);
}

MoveOrder path_following_choose(const Plan *plan, Threat threat, Angle yaw,
                                const PilotContext *context) {
    if (plan_steps_left(plan) > 0) {
        if (threat.near) {
            return hug_wall(plan_way(plan, 0), threat.coming && !threat.chased, context);
        }
        return move_order_toward(context->position, waypoint(plan, context->position));
    }
    // A level with a way out waits for the first step, so standing still could last for ever.
    bool must_step = context->level->has_way_out;
    if (threat.coming || ((threat.near || must_step) && plan->kind == GOAL_NONE)) {
        return wait_in_corner(context, yaw);
    }
    if (plan->kind == GOAL_NONE) {
        return (MoveOrder){.style = MOVE_STAND, .look = yaw};
    }
    MoveOrder order = move_order_toward(context->position, plan->goal);
    order.style = threat.near ? MOVE_EXACT : MOVE_FREE;
    return order;
}
