#include "common/motion/slide.h"

#include "common/motion/obstacles.h"
#include "common/motion/props.h"
#include "common/motion/walls.h"

#include <stdlib.h>

static Point stride(Body body, const Maze *maze, Point from, Point step) {
    Point to = point_add(from, step);
    if (props_may_be_near(to) && !props_push_out(&to, body.radius, body.height)) {
        return from;
    }
    to = obstacles_clear_place(maze, to, body.radius, body.is_above_fences);
    return walls_clear_place(maze, to, body.radius);
}

Point body_slide(Body body, const Maze *maze, Point from, Point step) {
    Maze bounds = *maze;
    bounds.has_gate = maze->has_gate && body.passes_gate;
    // Each stride is so short that the centre never enters an obstacle, so a push out of one always
    // leads back to the side that the body came from.
    int longest = int_max(abs(step.x), abs(step.z));
    for (int strides = 2 * longest / body.radius + 1; strides > 1; strides--) {
        Point part = point_scale(step, 1, strides);
        from = stride(body, &bounds, from, part);
        step = point_subtract(step, part);
    }
    return stride(body, &bounds, from, step);
}
