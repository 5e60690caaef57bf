// Turns fingers on a screen into a stick, a turn of the view and presses of buttons, or in a menu
// into taps and scrolling. A finger keeps the job that it got where it came down. Lengths are
// window units, from the top left.
#pragma once

#include "client/input/input_builder.h"

enum { TOUCH_MAX_FINGERS = 5, TOUCH_MAX_BUTTONS = 24 };

// How far the stick goes for full speed. Pushed well past that, it sprints.
#define TOUCH_STICK_REACH 48.0F
#define TOUCH_SPRINT_REACH 88.0F

typedef struct {
    Action action;
    const char *label;
    TouchPoint centre;
    float radius;
} TouchButton;

typedef struct {
    bool in_menu;      // A menu or the chat line takes every new finger.
    float stick_right; // A finger that comes down left of this is the stick.
    int button_count;
    TouchButton buttons[TOUCH_MAX_BUTTONS];
} TouchLayout;

typedef enum {
    FINGER_NONE,
    FINGER_STICK,
    FINGER_LOOK,
    FINGER_BUTTON, // It turns the view too, so that a player can aim while holding a button.
    FINGER_TAP,    // In a menu, until it has moved far enough to be one of the next two.
    FINGER_SLIDE,
    FINGER_SCROLL,
} FingerJob;

typedef struct {
    FingerJob job;
    int id;
    Action action; // Of a FINGER_BUTTON.
    TouchPoint start, at;
} Finger;

// What fingers have done to a menu in one frame.
typedef struct {
    bool pressed, down; // As for a mouse's button.
    bool is_placed;     // The pointer is at `at`. Otherwise it is nowhere.
    TouchPoint at;
    float scrolled; // Downward.
} TouchPointer;

// Starts zeroed.
typedef struct {
    Finger fingers[TOUCH_MAX_FINGERS];
    TouchPointer pointer;
} Touch;

// Follows this frame's touch events. What they ask of the game is added to `intent`.
void touch_update(Touch *touch, const InputDevices *devices, const TouchLayout *layout,
                  Intent *intent);

// NULL if no finger has that job.
const Finger *touch_find(const Touch *touch, FingerJob job);
