// The animation state that each entity keeps from frame to frame, which the view does not hold.
#pragma once

#include "client/render/actors/model.h"
#include "client/view/view.h"

// Animation clocks wrap after this many seconds, to keep their precision as floats. A sine whose
// rate is a whole number of hundredths does not jump at the wrap.
#define ANIMATION_PERIOD (200 * GLM_PI)

typedef struct {
    float time; // From 0 to ANIMATION_PERIOD.
    float step; // Seconds since the last frame.
    vec3s eye;  // The camera's position.
    vec3s prey; // What the snowmen look at.
} AnimationFrame;

enum { ANIMATOR_MAX_STATES = 8, MAX_TRAIL = 10 };

// A short movement that an event sets off, on top of whatever else the entity is doing.
typedef enum {
    GESTURE_NONE,
    GESTURE_THROW,
    GESTURE_FLINCH,
    GESTURE_TOSS,  // A player throws their load on a bonfire, and the bonfire flares up.
    GESTURE_RAISE, // A player holds up a gift, or a snowman his arms over a catch.
    GESTURE_WAVE,
    GESTURE_CHEER,
    GESTURE_DANCE,
    GESTURE_BOW,
    GESTURE_COUNT,
} Gesture;

typedef struct {
    EntityId id;
    EntityKind kind;
    bool is_hunter; // A player who changes sides gets a new animator, with other states.
    bool is_new;    // True in the first frame in which the entity is seen.
    vec3s position;
    vec3s moved; // Since the last frame.
    // The blend weight of each of its states, such as calm and angry. They add up to 1.
    float states[ANIMATOR_MAX_STATES];
    float yaw;           // Eases toward the entity's yaw.
    float phase;         // Of a walk or a wobble, in radians.
    double travelled;    // The distance moved forward, minus that moved backward.
    versors orientation; // Of a ball.
    Gesture gesture;
    float gesture_age;
    int trail_length;
    vec3s trail[MAX_TRAIL]; // The tokens that follow a carrier, the nearest first.
} Animator;

enum { MAX_ANIMATORS = SNAPSHOT_MAX_ENTITIES + 1 };

typedef struct {
    int count, earlier_count;
    Animator current[MAX_ANIMATORS], earlier[MAX_ANIMATORS];
} Animators;

// Starts a frame, and drops the animators of entities that the last frame did not have.
void animators_begin(Animators *animators);

// Returns the entity's animator, which is new if it had none. Call it once a frame for each entity.
Animator *animators_follow(Animators *animators, const ViewEntity *entity);

// How far an eased value moves toward its target in this frame, from 0 to 1. `rate` is per second.
// A new animator jumps the whole way.
float animator_easing(const Animator *animator, const AnimationFrame *frame, float rate);

void animator_enter(Animator *animator, int state, const AnimationFrame *frame, float rate);
void animator_advance_phase(Animator *animator, const AnimationFrame *frame,
                            float radians_a_second);

// Rolls a ball by the distance that it moved, and returns the transform for a model of radius 1.
mat4s animator_roll_ball(Animator *animator, float radius);
