#include "common/motion/move.h"

#include "common/maze/ground.h"
#include "common/motion/obstacles.h"
#include "common/motion/props.h"
#include "common/motion/slide.h"
#include "common/motion/walls.h"

#include <stdlib.h>

enum {
    SLIDE_MS = 1200,
    FLIGHT_CEILING = 60 * FIXED_ONE,
    FLIGHT_MARGIN = 12 * CELL_SIZE, // How far beyond the maze one can fly. It takes in the shore.
};

// Percentages of the speed that each is based on.
enum {
    STAGGER_PERCENT = 25,
    COCOA_PERCENT = 115,
    SMALL_HUNTER_PERCENT = 75,
    DEEP_SNOW_PERCENT = 60
};

enum {
    // The most by which the velocity on ice changes in a second, with a key pressed and with none.
    ICE_GRIP = 12 * FIXED_ONE,
    ICE_DRAG = 4 * FIXED_ONE,
    EASING_SPEED = 6 * FIXED_ONE,                                       // Out of a fence or a door.
    AGAINST_WALL = CELL_SIZE / 2 - WALL_HALF_THICKNESS - PLAYER_RADIUS, // From a cell's centre.
};

static Fixed pace(const Mover *mover, Input input, const MoveRules *rules) {
    if (mover->stagger > 0) {
        return rules->walk_speed * STAGGER_PERCENT / 100;
    }
    if (input.buttons & BUTTON_CREEP) {
        return rules->creep_speed;
    }
    if (mover->side != SIDE_RUNNER) {
        Fixed speed = rules->hunter_speed > 0 ? rules->hunter_speed : rules->sprint_speed;
        return speed * (mover->side == SIDE_HUNTER ? 100 : SMALL_HUNTER_PERCENT) / 100;
    }
    if (mover->cocoa > 0) {
        return rules->sprint_speed * COCOA_PERCENT / 100;
    }
    return input.buttons & BUTTON_SPRINT ? rules->sprint_speed : rules->walk_speed;
}

Fixed move_top_speed(const MoveRules *rules) {
    return int_max(int_max(rules->walk_speed, rules->sprint_speed * COCOA_PERCENT / 100),
                   int_max(rules->creep_speed, rules->hunter_speed));
}

bool move_clears_fences(const MoveRules *rules) {
    return (int64_t)rules->jump_speed * rules->jump_speed >
           (int64_t)2 * rules->gravity * FENCE_HEIGHT;
}

// The step that the input asks for. Both axes together are no faster than one.
static Point wanted_step(const Mover *mover, Input input, const MoveRules *rules) {
    if (input.forward == 0 && input.right == 0) {
        return (Point){0, 0};
    }
    Point ahead = point_toward(input.yaw, pace(mover, input, rules));
    Point sum = {ahead.x * input.forward - ahead.z * input.right,
                 ahead.z * input.forward + ahead.x * input.right};
    Point push = {input.forward * FIXED_ONE, input.right * FIXED_ONE};
    Fixed full = AXIS_MAX * FIXED_ONE;
    if (point_dot(push, push) > full * full) {
        full = point_length(push);
    }
    return point_scale(sum, FIXED_ONE, full * rules->tick_rate);
}

static Fixed height_under(Point position) {
    return props_may_be_near(position) ? props_floor(position, PLAYER_RADIUS) : 0;
}

// A hunter can hop, but only a small one gets over a fence. If none did, the last runner could
// cross one back and forth for ever.
static bool is_above_fences(const Mover *mover) {
    return mover->height >= FENCE_HEIGHT && mover->side != SIDE_HUNTER;
}

// Even with no step this lifts a player out of a prop and pushes them out of a wall, which is how a
// ghost comes back into the world.
static void slide(Mover *mover, Point step, const Maze *maze) {
    mover->height = int_max(mover->height, height_under(mover->position));
    Body body = {.radius = PLAYER_RADIUS,
                 .height = mover->height,
                 .passes_gate = true,
                 .is_above_fences = is_above_fences(mover)};
    mover->position = body_slide(body, maze, mover->position, step);
}

static void rise_or_fall(Mover *mover, bool jumps, const MoveRules *rules) {
    Fixed floor = height_under(mover->position);
    if (mover->height <= floor) {
        mover->climb = jumps ? rules->jump_speed : 0;
    }
    if (mover->height > floor || jumps) {
        // The mean of the two speeds gives the same arc at any tick rate.
        Fixed climb = mover->climb - fixed_scale(rules->gravity, 1, rules->tick_rate);
        mover->height += fixed_scale(mover->climb + climb, 1, 2 * rules->tick_rate);
        mover->climb = climb;
    }
    if (mover->height <= floor) {
        mover->height = floor;
        mover->climb = 0;
    }
}

static Point shortened(Point step, Fixed most) {
    return point_is_near(step, (Point){0, 0}, most + 1)
               ? step
               : point_scale(step, most, point_length(step));
}

// A player who comes down on a fence, or on whom a door shuts, glides out of it to the nearer side.
// Returns false if they are in neither.
static bool ease_out_of_obstacle(Mover *mover, const Maze *maze, int tick_rate) {
    Point clear =
        obstacles_clear_place(maze, mover->position, PLAYER_RADIUS, is_above_fences(mover));
    if (point_equal(clear, mover->position)) {
        return false;
    }
    Point step = shortened(point_subtract(clear, mover->position), EASING_SPEED / tick_rate);
    mover->position = walls_clear_place(maze, point_add(mover->position, step), PLAYER_RADIUS);
    return true;
}

// The mouth takes whoever is against it and heads more into it than along it.
static void take_tunnel(Mover *mover, Point step, const Maze *maze) {
    Cell cell = cell_of(mover->position);
    Ground mouth = ground_at(maze, cell);
    if (mouth.fitting != FITTING_TUNNEL) {
        return;
    }
    Cell unit = cell_step(cell_at(0, 0), mouth.fitting_side);
    Point in = {unit.x, unit.z};
    Point along = {in.z, -in.x};
    Point offset = point_subtract(mover->position, cell_centre(cell));
    if (point_dot(offset, in) < AGAINST_WALL ||
        llabs(point_dot(offset, along)) > TUNNEL_HALF_WIDTH ||
        point_dot(step, in) <= llabs(point_dot(step, along))) {
        return;
    }
    Point out = point_subtract(offset, point_scale(in, 2 * point_dot(offset, in), 1));
    mover->position =
        walls_clear_place(maze, point_add(cell_centre(mouth.far_end), out), PLAYER_RADIUS);
    mover->tunnels++;
}

static Floor floor_under(const Mover *mover, const Maze *maze) {
    return (Floor)ground_at(maze, cell_of(mover->position)).floor;
}

static Point glide_toward(Point glide, Point wanted, int tick_rate) {
    Fixed most = point_equal(wanted, (Point){0, 0}) ? ICE_DRAG : ICE_GRIP;
    return point_add(glide, shortened(point_subtract(wanted, glide), most / tick_rate));
}

// The floor counts in the air too, or hopping would be a way round it.
static Point velocity_on_foot(const Mover *mover, Input input, Floor floor,
                              const MoveRules *rules) {
    int rate = rules->tick_rate;
    if (mover->slide > 0) {
        return point_scale(point_toward(mover->heading, rules->sprint_speed / rate), rate, 1);
    }
    Point wanted = point_scale(wanted_step(mover, input, rules), rate, 1);
    if (floor == FLOOR_DEEP_SNOW && mover->side == SIDE_RUNNER) {
        return point_scale(wanted, DEEP_SNOW_PERCENT, 100);
    }
    return floor == FLOOR_ICE ? glide_toward(mover->glide, wanted, rate) : wanted;
}

// Returns the velocity, less what a wall or an obstacle has taken from it.
static Point step_on_foot(Mover *mover, Input input, const Maze *maze, const MoveRules *rules) {
    Point velocity = velocity_on_foot(mover, input, floor_under(mover, maze), rules);
    Point step = point_scale(velocity, 1, rules->tick_rate);
    Point unhindered = point_add(mover->position, step);
    slide(mover, step, maze);
    Point pushed = point_subtract(mover->position, unhindered);
    uint8_t tunnels = mover->tunnels;
    take_tunnel(mover, step, maze);
    return mover->tunnels != tunnels ? velocity
                                     : point_add(velocity, point_scale(shortened(pushed, CELL_SIZE),
                                                                       rules->tick_rate, 1));
}

static void walk(Mover *mover, Input input, const Maze *maze, const MoveRules *rules) {
    Point velocity = ease_out_of_obstacle(mover, maze, rules->tick_rate)
                         ? mover->glide
                         : step_on_foot(mover, input, maze, rules);
    mover->glide = floor_under(mover, maze) == FLOOR_ICE
                       ? shortened(velocity, move_top_speed(rules))
                       : (Point){0, 0};
    rise_or_fall(mover, (input.buttons & BUTTON_JUMP) != 0 && mover->slide == 0, rules);
}

// Returns the height of what a flying player would land on: a wall, a prop or the ground.
static Fixed floor_below(Point position, const Maze *maze) {
    bool clear = point_equal(position, walls_clear_place(maze, position, PLAYER_RADIUS));
    return clear ? height_under(position) : WALL_HEIGHT;
}

static void fly(Mover *mover, Input input, const Maze *maze, const MoveRules *rules) {
    bool solid = mover->stance == STANCE_FLYING;
    Point step = wanted_step(mover, input, rules);
    if (solid && mover->height < WALL_HEIGHT) {
        slide(mover, step, maze);
    } else {
        Box range = {.low = {-FLIGHT_MARGIN, -FLIGHT_MARGIN},
                     .high = {maze->width * CELL_SIZE + FLIGHT_MARGIN,
                              maze->height * CELL_SIZE + FLIGHT_MARGIN}};
        mover->position = box_nearest(range, point_add(mover->position, step));
    }
    int way = ((input.buttons & BUTTON_UP) != 0) - ((input.buttons & BUTTON_DOWN) != 0);
    Fixed height = mover->height + fixed_scale(pace(mover, input, rules), way, rules->tick_rate);
    mover->height =
        int_clamp(height, solid ? floor_below(mover->position, maze) : 0, FLIGHT_CEILING);
    mover->climb = 0;
}

// The buggy's speeds are per second, and their changes per second squared.
enum {
    CRUISE_SPEED = 15 * FIXED_ONE,
    BOOST_SPEED = 21 * FIXED_ONE,
    REVERSE_SPEED = 7 * FIXED_ONE,
    ACCELERATION = 14 * FIXED_ONE,
    BRAKING = 32 * FIXED_ONE,
    DRAG = 7 * FIXED_ONE,
    FULL_LOCK = FULL_TURN / 10,
    HALF_LOCK_SPEED =
        14 * FIXED_ONE, // The greatest steering angle narrows with speed, or it would spin.
    STEERING_RATE = FULL_TURN / 2,
    ANGLE_PER_RADIAN = 10430,
};

static int approach(int value, int target, int rate, int tick_rate) {
    int most = fixed_scale(rate, 1, tick_rate);
    return value + int_clamp(target - value, -most, most);
}

static Fixed next_speed(Fixed speed, Input input, int tick_rate) {
    if ((input.buttons & BUTTON_JUMP) || input.forward * speed < 0) {
        return approach(speed, 0, BRAKING, tick_rate);
    }
    Fixed ahead = input.buttons & BUTTON_SPRINT ? BOOST_SPEED : CRUISE_SPEED;
    Fixed target = (input.forward < 0 ? REVERSE_SPEED : ahead) * input.forward / AXIS_MAX;
    return approach(speed, target, abs(target) > abs(speed) ? ACCELERATION : DRAG, tick_rate);
}

// A scrape costs some speed, and a crash throws the buggy back.
static Fixed speed_after_contact(Fixed speed, Point wanted, Point made) {
    int64_t whole = point_dot(wanted, wanted);
    int64_t kept = point_dot(wanted, made);
    if (kept >= whole) {
        return speed;
    }
    if (kept < whole / 8) {
        return -speed / 4;
    }
    Fixed most = fixed_scale(BOOST_SPEED, kept, whole);
    return int_clamp(speed, -most, most);
}

// The buggy steers like a bicycle and never leaves the shore. Sprint is a boost, and jump brakes.
static void drive(Mover *mover, Input input, const Maze *maze, int tick_rate) {
    mover->speed = next_speed(mover->speed, input, tick_rate);
    int lock = FULL_LOCK * HALF_LOCK_SPEED / (HALF_LOCK_SPEED + abs(mover->speed));
    mover->steering =
        (int16_t)approach(mover->steering, lock * input.right / AXIS_MAX, STEERING_RATE, tick_rate);
    // The part of the front wheels' motion that goes sideways swings the nose round the rear axle.
    Fixed sideways = point_toward((Angle)mover->steering, mover->speed).x;
    int turn = fixed_scale(sideways, ANGLE_PER_RADIAN, BUGGY_WHEELBASE * tick_rate);
    mover->heading = (Angle)(mover->heading + turn);

    Point from = mover->position;
    Point step = point_scale(point_toward(mover->heading, mover->speed), 1, tick_rate);
    mover->position = body_slide((Body){.radius = BUGGY_RADIUS}, maze, from, step);
    mover->speed = speed_after_contact(mover->speed, step, point_subtract(mover->position, from));
    mover->height = 0;
    mover->climb = 0;
}

Point buggy_door(const Mover *driver, const Maze *maze) {
    Point step =
        point_toward((Angle)(driver->heading - QUARTER_TURN), BUGGY_RADIUS + PLAYER_RADIUS);
    return body_slide((Body){.radius = PLAYER_RADIUS}, maze, driver->position, step);
}

static Stance wanted_stance(Input input, const MoveRules *rules) {
    if (rules->cheats && (input.buttons & BUTTON_GHOST)) {
        return STANCE_GHOST;
    }
    return rules->cheats && (input.buttons & BUTTON_FLY) ? STANCE_FLYING : STANCE_WALKING;
}

static void move(Mover *mover, Input input, const Maze *maze, const MoveRules *rules) {
    input.forward = (int8_t)int_clamp(input.forward, -AXIS_MAX, AXIS_MAX);
    input.right = (int8_t)int_clamp(input.right, -AXIS_MAX, AXIS_MAX);
    mover->yaw = input.yaw;
    mover->pitch = (int16_t)int_clamp(input.pitch, -PITCH_MAX, PITCH_MAX);
    if (mover->stance == STANCE_HELD) {
        rise_or_fall(mover, false, rules);
        return;
    }
    if (mover->stance == STANCE_DRIVING) {
        drive(mover, input, maze, rules->tick_rate);
        return;
    }
    mover->stance = (uint8_t)wanted_stance(input, rules);
    if (mover->stance == STANCE_WALKING) {
        walk(mover, input, maze, rules);
    } else {
        fly(mover, input, maze, rules);
    }
}

void mover_step(Mover *mover, Input input, const Maze *maze, const MoveRules *rules) {
    move(mover, input, maze, rules);
    if (mover->stance != STANCE_WALKING) {
        mover->glide = (Point){0, 0};
    }
    mover->stagger = (uint16_t)int_max(0, mover->stagger - 1);
    mover->slide = (uint16_t)int_max(0, mover->slide - 1);
    mover->cocoa = (uint16_t)int_max(0, mover->cocoa - 1);
}

bool mover_slip(Mover *mover, Point from, Point patch, const MoveRules *rules) {
    if (mover->stance != STANCE_WALKING || mover->height > 0 || mover->slide > 0 ||
        point_equal(from, mover->position) ||
        !point_is_near(mover->position, patch, ICE_PATCH_RADIUS)) {
        return false;
    }
    mover->heading = point_yaw(point_subtract(mover->position, from));
    mover->slide = (uint16_t)move_ticks(rules, SLIDE_MS);
    return true;
}
