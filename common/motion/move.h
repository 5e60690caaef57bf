// The one movement function: the server runs it to decide, and the client to predict.
#pragma once

#include "common/maze/maze.h"
#include "common/motion/input.h"

// Speeds are per second, and gravity per second squared.
typedef struct {
    int32_t tick_rate;
    Fixed walk_speed, sprint_speed, creep_speed;
    Fixed jump_speed, gravity;
    bool cheats;
    Fixed hunter_speed;
} MoveRules;

// Converts a duration. It rounds up, so that even a short one lasts for a tick.
static inline int32_t move_ticks(const MoveRules *rules, int32_t milliseconds) {
    return (int32_t)(((int64_t)milliseconds * rules->tick_rate + 999) / 1000);
}

// Everyone is a runner unless the rules have hunters. These values are on the wire.
typedef enum {
    SIDE_RUNNER,
    SIDE_HUNTER,       // A player who is a snowman.
    SIDE_SMALL_HUNTER, // A runner who was caught, and is now a small, slower snowman.
} Side;

typedef enum {
    STANCE_WALKING,
    STANCE_HELD, // Can only look around, and fall. The server alone sets and lifts this.
    STANCE_FLYING,
    STANCE_GHOST,
    STANCE_DRIVING, // The mover is the buggy. The server alone sets and lifts this.
} Stance;

// All that carries over from one tick to the next.
typedef struct {
    Point position;
    Fixed height; // The height of the feet.
    Fixed climb;  // Upward speed.
    Angle yaw;
    int16_t pitch;
    uint8_t stance;
    // While driving:
    Angle heading;
    int16_t steering; // The front wheels' angle, in Angle steps, positive to the right.
    Fixed speed;      // Along the heading.
    uint8_t side;
    // The ticks that are left of each of these. A slide on ice goes along `heading`.
    uint16_t stagger, slide, cocoa;
    Point glide;     // The velocity while on an ice floor, and 0 elsewhere.
    uint8_t tunnels; // Counts the times that it went through one.
} Mover;

// Advances a mover by one tick. Any input is safe: values out of range are clamped.
void mover_step(Mover *mover, Input input, const Maze *maze, const MoveRules *rules);

// Starts a slide on ice, if the step from `from` has brought the mover's feet onto the patch at
// that place. Returns whether it did.
bool mover_slip(Mover *mover, Point from, Point patch, const MoveRules *rules);

// Whether a runner's jump is high enough to clear a fence.
bool move_clears_fences(const MoveRules *rules);

// Where the straight step to `after` began. Out of a tunnel, that is where it ended.
static inline Point mover_step_start(const Mover *before, const Mover *after) {
    return before->tunnels == after->tunnels ? before->position : after->position;
}

// The fastest that anybody can go on foot.
Fixed move_top_speed(const MoveRules *rules);

// Where a driver who gets out comes to stand: on the buggy's left, as far as there is room.
Point buggy_door(const Mover *driver, const Maze *maze);
