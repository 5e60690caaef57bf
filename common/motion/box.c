#include "common/motion/box.h"

#include <stdlib.h>

// Returns the smaller change to `value` that puts it `radius` outside the range from low to high.
static Fixed shortest_push(Fixed value, Fixed low, Fixed high, Fixed radius) {
    return (value - low < high - value ? low - radius : high + radius) - value;
}

// Rounds away from zero, so that the circle ends wholly clear.
static Fixed stretch(Fixed part, Fixed radius, Fixed distance) {
    return (part * radius + (part < 0 ? 1 - distance : distance - 1)) / distance;
}

Point box_push_out(Box box, Point centre, Fixed radius) {
    Point nearest = box_nearest(box, centre);
    if (!point_is_near(nearest, centre, radius)) {
        return centre;
    }
    Point away = point_subtract(centre, nearest);
    Fixed distance = point_length(away);
    if (distance > 0) {
        return (Point){nearest.x + stretch(away.x, radius, distance),
                       nearest.z + stretch(away.z, radius, distance)};
    }
    Fixed x = shortest_push(centre.x, box.low.x, box.high.x, radius);
    Fixed z = shortest_push(centre.z, box.low.z, box.high.z, radius);
    return point_add(centre, abs(x) < abs(z) ? (Point){x, 0} : (Point){0, z});
}
