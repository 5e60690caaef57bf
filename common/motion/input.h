// What a player does during one tick. Clients send this, never a position.
#pragma once

#include "common/motion/fixed.h"

typedef enum {
    BUTTON_SPRINT = 1 << 0,
    BUTTON_JUMP = 1 << 1,
    BUTTON_CREEP = 1 << 2,
    BUTTON_USE = 1 << 3, // When it goes down, pulls a lever or gets into or out of the buggy.
    BUTTON_UP = 1 << 4,
    BUTTON_DOWN = 1 << 5,
    BUTTON_FLY = 1 << 6,   // Set for as long as the player wants to fly. Needs cheats.
    BUTTON_GHOST = 1 << 7, // The same, for flying through walls.
    BUTTON_THROW = 1 << 8, // Throws a snowball, and another after each reload while it is held.
    BUTTON_GIFT = 1 << 9,  // Uses the gift.
} Button;

enum { AXIS_MAX = 15, PITCH_MAX = QUARTER_TURN - 256 };

typedef struct {
    uint16_t buttons;
    int8_t forward, right; // -AXIS_MAX to AXIS_MAX. In the buggy: throttle and steering.
    Angle yaw;
    int16_t pitch; // In Angle steps, positive upward, within PITCH_MAX.
} Input;

// Creeping wins over sprinting, and nobody sprints on the spot.
static inline bool input_sprints(Input input) {
    return (input.buttons & (BUTTON_SPRINT | BUTTON_CREEP)) == BUTTON_SPRINT &&
           (input.forward != 0 || input.right != 0);
}
