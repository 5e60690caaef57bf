#include "common/motion/obstacles.h"

#include "common/maze/ground.h"
#include "common/motion/box.h"

// A landmark tapers, so a throw passes nearer to it than a body does.
enum { LANDMARK_CORE = LANDMARK_RADIUS / 2 };

static bool has_landmark(const Maze *maze, Cell joint) {
    return ground_at(maze, joint).landmark != LANDMARK_NONE;
}

// From joint to joint.
static Box barrier_box(Cell cell, Direction side) {
    Point end = joint_place(cell);
    return side == EAST ? (Box){.low = {end.x - BARRIER_HALF_THICKNESS, end.z - CELL_SIZE},
                                .high = {end.x + BARRIER_HALF_THICKNESS, end.z}}
                        : (Box){.low = {end.x - CELL_SIZE, end.z - BARRIER_HALF_THICKNESS},
                                .high = {end.x, end.z + BARRIER_HALF_THICKNESS}};
}

// Only what meets at the nearest joint can touch a circle. Every push leads away from that joint,
// so none undoes another.
Point obstacles_clear_place(const Maze *maze, Point centre, Fixed radius, bool is_above_fences) {
    static const struct {
        Cell from_joint;
        Direction side;
    } arms[] = {{{0, 0}, EAST}, {{0, 1}, EAST}, {{0, 0}, SOUTH}, {{1, 0}, SOUTH}};
    if (maze->ground == NULL) {
        return centre;
    }
    Cell joint = joint_nearest(centre);
    if (has_landmark(maze, joint)) {
        Box axis = {.low = joint_place(joint), .high = joint_place(joint)};
        return box_push_out(axis, centre, LANDMARK_RADIUS + radius);
    }
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        Cell cell = cell_at(joint.x + arms[i].from_joint.x, joint.z + arms[i].from_joint.z);
        Barrier barrier = ground_barrier(maze, cell, arms[i].side);
        if (barrier_is_shut_door(barrier, maze->doors_swapped) ||
            (barrier == BARRIER_FENCE && !is_above_fences)) {
            centre = box_push_out(barrier_box(cell, arms[i].side), centre, radius);
        }
    }
    return centre;
}

bool obstacles_stop_throw(const Maze *maze, Point from, Point to) {
    Cell joint = joint_nearest(point_scale(point_add(from, to), 1, 2));
    Point axis = joint_place(joint);
    return has_landmark(maze, joint) &&
           sweep_touches(point_subtract(from, axis), point_subtract(to, axis), LANDMARK_CORE);
}
