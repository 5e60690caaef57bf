// Where the scene is seen and heard from, in the units of view.h.
#pragma once

#include <stdbool.h>

typedef struct {
    float position[3];
    float yaw, pitch;
    float vertical_fov;
    bool shows_subject; // From outside, the subject's own body is drawn.
} Camera;
