#include "common/autopilot/gait.h"

#include <stdlib.h>

enum {
    DEGREE = FULL_TURN / 360,
    TOLERANCE = 6 * DEGREE,     // A view at rest stays so while it is this near to right.
    SLOWEST_TURN = 60 * DEGREE, // A second.
    EASING = 12,                // A turn slows to this many times what is left of it, a second.
    SPIN_UP_MS = 100,
    CLOSE_ENOUGH = FIXED_ONE / 12,
};

Wish wish_toward(Point from, Point place) {
    return (Wish){
        .pace = PACE_FREE, .place = place, .look = point_yaw(point_subtract(place, from))};
}

static void turn(PilotGait *gait, Angle look, int top_rate, int tick_rate) {
    int error = angle_between(gait->yaw, look);
    if (gait->turn_rate == 0 && abs(error) < TOLERANCE) {
        return;
    }
    int wanted = int_clamp(abs(error) * EASING, SLOWEST_TURN, top_rate) * (error < 0 ? -1 : 1);
    int change = top_rate * 1000 / (SPIN_UP_MS * tick_rate);
    gait->turn_rate += int_clamp(wanted - gait->turn_rate, -change, change);
    int step = gait->turn_rate / tick_rate;
    if (step * error >= 0 && abs(step) >= abs(error)) {
        step = error;
        gait->turn_rate = 0;
    }
    gait->yaw = (Angle)(gait->yaw + step);
}

// Stands still while the place is behind, as people do when they turn round.
static void press_keys(Input *input, int bearing) {
    int8_t sideways = bearing < 0 ? -AXIS_MAX : AXIS_MAX;
    input->forward = abs(bearing) < 70 * DEGREE ? AXIS_MAX : 0;
    if (abs(bearing) > 35 * DEGREE && abs(bearing) < 115 * DEGREE) {
        input->right = sideways;
    }
}

static void lean_stick(Input *input, int bearing, Fixed distance, Fixed stride) {
    Point lean = point_toward((Angle)bearing, int_min(AXIS_MAX, AXIS_MAX * distance / stride + 1));
    input->forward = (int8_t)-lean.z;
    input->right = (int8_t)lean.x;
}

Input gait_step(PilotGait *gait, Wish wish, const Situation *situation) {
    const MoveRules *rules = &situation->level->rules.move;
    turn(gait, wish.look, situation->traits->turn_rate, rules->tick_rate);
    Input input = {.yaw = gait->yaw, .buttons = wish.buttons};
    if (wish.pace == PACE_STAND || point_is_near(wish.place, situation->position, CLOSE_ENOUGH)) {
        return input;
    }
    Point step = point_subtract(wish.place, situation->position);
    Fixed speed = wish.buttons & BUTTON_SPRINT ? rules->sprint_speed : rules->walk_speed;
    Fixed stride = speed / rules->tick_rate + 1;
    if (wish.pace == PACE_EXACT || point_is_near(wish.place, situation->position, stride)) {
        lean_stick(&input, angle_between(gait->yaw, point_yaw(step)), point_length(step), stride);
    } else {
        press_keys(&input, angle_between(gait->yaw, wish.look));
    }
    return input;
}
