// Turns a wish to be somewhere into the input that a person would give: the view swings round
// smoothly and then keeps still, and the feet use the eight directions of a keyboard.
#pragma once

#include "common/autopilot/situation.h"

typedef enum {
    PACE_STAND,
    PACE_FREE,
    PACE_EXACT, // Straight to the place, whichever way the view points, and stop there.
} Pace;

typedef struct {
    Pace pace;
    Point place;
    Angle look;
    uint16_t buttons;
} Wish;

typedef struct {
    Angle yaw;
    int turn_rate; // Angle steps a second.
} PilotGait;

// Walks freely to a place, facing it.
Wish wish_toward(Point from, Point place);

Input gait_step(PilotGait *gait, Wish wish, const Situation *situation);
