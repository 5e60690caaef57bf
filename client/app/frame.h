// What every part of the program is told about the frame that is being made.
#pragma once

#include "client/input/input_builder.h"
#include "client/menu/preferences.h"
#include "common/base/micros.h"

typedef struct {
    Micros now;
    float seconds; // The time since the last frame, limited after a stall.
    const InputDevices *devices;
    const Preferences *preferences;
    bool menu_open;
    // While a menu or the chat line takes the keyboard, it has only what intent_read_in_menu gives.
    Intent intent;
} Frame;

static inline bool frame_pressed(const Frame *frame, Action action) {
    return action_in(frame->intent.pressed, action);
}

// The label of an action's key, on the device that was used last.
static inline KeyName frame_key_label(const Frame *frame, Action action) {
    return binding_label(&frame->preferences->bindings.of[action], frame->devices);
}
