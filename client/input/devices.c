#include "client/input/devices.h"

#include <utf8proc.h>

#include <math.h>
#include <string.h>

static const float PAD_REPEAT_DELAY = 0.4F;
static const float PAD_REPEAT_PERIOD = 0.1F;

void devices_begin_frame(Devices *devices) {
    memset(devices->pressed, 0, sizeof devices->pressed);
    memset(devices->repeated, 0, sizeof devices->repeated);
    memset(devices->typed, 0, sizeof devices->typed);
    devices->last_pressed = KEY_NONE;
    devices->motion[0] = devices->motion[1] = 0;
    devices->scroll = 0;
}

void devices_on_key(Devices *devices, Key key, int action) {
    if (key <= KEY_NONE || key >= KEY_COUNT) {
        return; // GLFW has no token for media keys and the like.
    }
    devices->down[key] = action != GLFW_RELEASE;
    devices->repeated[key] |= action != GLFW_RELEASE;
    if (action == GLFW_PRESS) {
        devices->pressed[key] = true;
        devices->last_pressed = key;
        devices->prefers_pad = key_is_on_pad(key);
    }
}

void devices_on_character(Devices *devices, uint32_t character) {
    enum { LONGEST_CHARACTER = 4 };
    size_t used = strlen(devices->typed);
    if (used + LONGEST_CHARACTER < sizeof devices->typed) {
        utf8proc_encode_char((utf8proc_int32_t)character,
                             (utf8proc_uint8_t *)devices->typed + used);
    }
}

void devices_on_cursor(Devices *devices, double x, double y) {
    if (devices->has_cursor) {
        devices->motion[0] += (float)(x - devices->cursor[0]);
        devices->motion[1] += (float)(y - devices->cursor[1]);
    }
    devices->cursor[0] = x;
    devices->cursor[1] = y;
    devices->has_cursor = true;
}

void devices_lose_cursor(Devices *devices) {
    devices->has_cursor = false;
    devices->motion[0] = devices->motion[1] = 0;
}

// The zone is round, and what lies outside it is stretched so that speed still starts from zero.
static Stick stick_from_axes(float right, float down, float dead_zone) {
    float length = hypotf(right, down);
    if (length <= dead_zone) {
        return (Stick){0};
    }
    float scale = (fminf(length, 1) - dead_zone) / (1 - dead_zone) / length;
    return (Stick){right * scale, -down * scale};
}

static bool pad_key_is_down(const GLFWgamepadstate *pad, Key key) {
    if (key < KEY_PAD_LEFT_TRIGGER) {
        return pad->buttons[key - KEY_PAD] == GLFW_PRESS;
    }
    // A trigger rests at -1.
    return pad->axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER + key - KEY_PAD_LEFT_TRIGGER] > 0;
}

void devices_on_pad(Devices *devices, const GLFWgamepadstate *pad, float dead_zone, float seconds) {
    static const GLFWgamepadstate at_rest = {0};
    pad = pad ? pad : &at_rest;

    devices->pad_held += seconds;
    bool repeats = devices->pad_held >= PAD_REPEAT_DELAY;
    if (repeats) {
        devices->pad_held = PAD_REPEAT_DELAY - PAD_REPEAT_PERIOD;
    }
    for (Key key = KEY_PAD; key < KEY_COUNT; key++) {
        if (!pad_key_is_down(pad, key)) {
            devices_on_key(devices, key, GLFW_RELEASE);
        } else if (!devices->down[key]) {
            devices_on_key(devices, key, GLFW_PRESS);
            devices->pad_held = 0;
        } else if (repeats) {
            devices_on_key(devices, key, GLFW_REPEAT);
        }
    }
    const float *axes = pad->axes;
    devices->move =
        stick_from_axes(axes[GLFW_GAMEPAD_AXIS_LEFT_X], axes[GLFW_GAMEPAD_AXIS_LEFT_Y], dead_zone);
    devices->look = stick_from_axes(axes[GLFW_GAMEPAD_AXIS_RIGHT_X],
                                    axes[GLFW_GAMEPAD_AXIS_RIGHT_Y], dead_zone);
}
