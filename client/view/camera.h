// Where the scene is seen and heard from, in the units of view.h.
#pragma once

#include "common/motion/fixed.h"

#include <stdbool.h>

typedef struct {
    float position[3];
    float yaw, pitch;
    float vertical_fov;
    bool shows_subject; // From outside, the subject's own body is drawn.
} Camera;

// Turns the camera toward a point.
void camera_aim(Camera *camera, const float target[3]);

// The point that far along the camera's line of sight.
void camera_ahead(const Camera *camera, float distance, float out[3]);

// The place on the ground below a position.
static inline Point point_under(const float position[3]) {
    return (Point){(Fixed)(position[0] * FIXED_ONE), (Fixed)(position[2] * FIXED_ONE)};
}
