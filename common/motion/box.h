// An axis-aligned box that stands on the ground.
#pragma once

#include "common/base/integer.h"
#include "common/motion/fixed.h"

typedef struct {
    Point low, high; // Its north-west and south-east corners.
    Fixed top;
} Box;

// The point of the box's footprint that is nearest to `point`.
static inline Point box_nearest(Box box, Point point) {
    return (Point){int_clamp(point.x, box.low.x, box.high.x),
                   int_clamp(point.z, box.low.z, box.high.z)};
}

// The nearest place at which a circle is clear of the box's footprint.
Point box_push_out(Box box, Point centre, Fixed radius);
