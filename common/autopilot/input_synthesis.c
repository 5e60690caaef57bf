#include "common/autopilot/input_synthesis.h"

#include <stdlib.h>

enum {
    DEGREE = FULL_TURN / 360,
    TOLERANCE = 6 * DEGREE,     // The view does not start turning for a smaller error than this.
    SLOWEST_TURN = 60 * DEGREE, // Per second.
    EASING = 12, // The rate of a turn, per second, is this many times the angle left.
    SPIN_UP_MS = 100,
    CLOSE_ENOUGH = FIXED_ONE / 12,
};

MoveOrder move_order_toward(Point from, Point place) {
    return (MoveOrder){
        .style = MOVE_FREE, .place = place, .look = point_yaw(point_subtract(place, from))};
}

static void turn(PilotAim *aim, MoveOrder order, int top_rate, int tick_rate) {
    int error = angle_between(aim->yaw, order.look);
    int nod = top_rate / (4 * tick_rate);
    aim->pitch += int_clamp(order.pitch - aim->pitch, -nod, nod);
    if (!order.aims && aim->turn_rate == 0 && abs(error) < TOLERANCE) {
        return;
    }
    int wanted = int_clamp(abs(error) * EASING, SLOWEST_TURN, top_rate) * (error < 0 ? -1 : 1);
    int change = top_rate * 1000 / (SPIN_UP_MS * tick_rate);
    aim->turn_rate += int_clamp(wanted - aim->turn_rate, -change, change);
    int step = aim->turn_rate / tick_rate;
    if (step * error >= 0 && abs(step) >= abs(error)) {
        step = error;
        aim->turn_rate = 0;
    }
    aim->yaw = (Angle)(aim->yaw + step);
}

// Stands still while the place is behind, as people do when they turn round.
static void press_keys(Input *input, int bearing) {
    int8_t sideways = bearing < 0 ? -AXIS_MAX : AXIS_MAX;
    input->forward = abs(bearing) < 70 * DEGREE ? AXIS_MAX : 0;
    if (abs(bearing) > 35 * DEGREE && abs(bearing) < 115 * DEGREE) {
        input->right = sideways;
    }
}

static void tilt_stick(Input *input, int bearing, Fixed distance, Fixed stride) {
    Point lean = point_toward((Angle)bearing, int_min(AXIS_MAX, AXIS_MAX * distance / stride + 1));
    input->forward = (int8_t)-lean.z;
    input->right = (int8_t)lean.x;
}

Input input_synthesise(PilotAim *aim, MoveOrder order, const PilotContext *context) {
    const MoveRules *rules = &context->level->rules.move;
    turn(aim, order, context->skill->turn_rate, rules->tick_rate);
    Input input = {.yaw = aim->yaw, .pitch = (int16_t)aim->pitch, .buttons = order.buttons};
    if (order.style == MOVE_STAND || point_is_near(order.place, context->position, CLOSE_ENOUGH)) {
        return input;
    }
    Point step = point_subtract(order.place, context->position);
    Fixed speed = order.buttons & BUTTON_SPRINT ? rules->sprint_speed : rules->walk_speed;
    Fixed stride = speed / rules->tick_rate + 1;
    if (order.style == MOVE_EXACT || pilot_is_practised(context) ||
        point_is_near(order.place, context->position, stride)) {
        tilt_stick(&input, angle_between(aim->yaw, point_yaw(step)), point_length(step), stride);
    } else {
        press_keys(&input, angle_between(aim->yaw, order.look));
    }
    return input;
}
