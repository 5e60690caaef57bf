#include "common/autopilot/ground_use.h"

enum { TAKE_OFF = 9 * FIXED_ONE / 4 }; // How far before a fence it jumps.

static Fixed distance_to_side(const PilotContext *context, Direction side) {
    Point offset = point_subtract(context->position, cell_centre(context->cell));
    Cell unit = cell_step(cell_at(0, 0), side);
    return CELL_SIZE / 2 - (offset.x * unit.x + offset.z * unit.z);
}

uint16_t ground_use_buttons(const Plan *plan, const PilotContext *context) {
    if (plan_steps_left(plan) == 0) {
        return 0;
    }
    const Maze *maze = &context->level->maze;
    Direction way = plan_way(plan, 0);
    Barrier barrier = ground_barrier(maze, context->cell, way);
    if (barrier == BARRIER_FENCE) {
        return distance_to_side(context, way) < TAKE_OFF ? BUTTON_JUMP : 0;
    }
    return barrier_is_shut_door(barrier, maze->doors_swapped) ? BUTTON_USE : 0;
}
