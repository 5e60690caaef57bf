#include "client/input/input_devices.h"

#include <math.h>
#include <string.h>

static const float pad_repeat_delay = 0.4F;
static const float pad_repeat_period = 0.1F;

// A stick pushed this far works the menus. It is more than a diagonal gives on either axis, so two
// directions never count at once.
static const float stick_push = 0.72F;

void devices_begin_frame(InputDevices *devices) {
    memset(devices->pressed, 0, sizeof devices->pressed);
    devices->stroke_count = devices->touch_count = 0;
    devices->motion[0] = devices->motion[1] = 0;
    devices->scroll = 0;
    devices->lost_focus = false;
}

// Shortcuts go by the letter printed on the key, as in other programs. On a layout with no Latin
// letters they go by the key's position.
static char shortcut_letter(Key key, const KeyboardLayout *layout) {
    KeyName label = key_label(key, layout);
    int letter = label.text[1] == '\0' ? label.text[0] : key;
    return (char)(letter >= 'A' && letter <= 'Z' ? letter : 0);
}

static bool control_key_is_down(const InputDevices *devices) {
    return devices->down[GLFW_KEY_LEFT_CONTROL] || devices->down[GLFW_KEY_RIGHT_CONTROL];
}

// GLFW names a key by its position, whatever the system has made of it. But the modifiers of the
// events that come while Caps Lock is held, its own release included, show whether it is a Ctrl.
void devices_on_modifiers(InputDevices *devices, int modifiers) {
    if (devices->down[GLFW_KEY_CAPS_LOCK] && !control_key_is_down(devices)) {
        devices->caps_lock_is_control = (modifiers & GLFW_MOD_CONTROL) != 0;
    }
}

static void devices_add_stroke(InputDevices *devices, Keystroke stroke) {
    const bool *down = devices->down;
    stroke.with_shift = down[GLFW_KEY_LEFT_SHIFT] || down[GLFW_KEY_RIGHT_SHIFT];
    // A browser on Windows reports AltGr as Ctrl and the right Alt.
    stroke.with_control = (control_key_is_down(devices) && !down[GLFW_KEY_RIGHT_ALT]) ||
                          (devices->caps_lock_is_control && down[GLFW_KEY_CAPS_LOCK]);
    if (stroke.with_control) {
        stroke.shortcut = shortcut_letter(stroke.key, &devices->layout);
    }
    if (devices->stroke_count < DEVICES_MAX_STROKES) {
        devices->strokes[devices->stroke_count++] = stroke;
    }
}

void devices_on_key(InputDevices *devices, Key key, int action) {
    if (key <= KEY_NONE || key >= KEY_COUNT) {
        return; // GLFW has no token for media keys and the like.
    }
    devices->down[key] = action != GLFW_RELEASE;
    if (action != GLFW_RELEASE) {
        devices_add_stroke(devices, (Keystroke){.key = key, .is_repeat = action == GLFW_REPEAT});
    }
    if (action == GLFW_PRESS) {
        devices->pressed[key] = true;
        devices->prefers_pad = key_is_on_pad(key);
        devices->prefers_touch &= key < KEY_MOUSE; // A phone has keys of its own.
    }
}

void devices_on_character(InputDevices *devices, uint32_t character) {
    devices_add_stroke(devices, (Keystroke){.character = character});
}

void devices_on_cursor(InputDevices *devices, double x, double y) {
    if (devices->has_cursor) {
        devices->motion[0] += (float)(x - devices->cursor[0]);
        devices->motion[1] += (float)(y - devices->cursor[1]);
    }
    devices->cursor[0] = x;
    devices->cursor[1] = y;
    devices->has_cursor = true;
}

void devices_on_touch(InputDevices *devices, TouchEvent event) {
    devices->prefers_touch = true;
    devices->prefers_pad = false;
    if (devices->touch_count < DEVICES_MAX_TOUCHES) {
        devices->touches[devices->touch_count++] = event;
    }
}

void devices_lose_cursor(InputDevices *devices) {
    devices->has_cursor = false;
    devices->motion[0] = devices->motion[1] = 0;
}

// The dead zone is round. The travel outside it is stretched, so that speed starts from zero.
static Stick stick_from_axes(float right, float down, float dead_zone) {
    float length = hypotf(right, down);
    if (length <= dead_zone) {
        return (Stick){0};
    }
    float scale = (fminf(length, 1) - dead_zone) / (1 - dead_zone) / length;
    return (Stick){right * scale, -down * scale};
}

static bool pad_key_is_down(const GLFWgamepadstate *pad, Key key) {
    switch (key) {
    case KEY_PAD_LEFT_TRIGGER: // A trigger rests at -1.
        return pad->axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] > 0;
    case KEY_PAD_RIGHT_TRIGGER:
        return pad->axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] > 0;
    case KEY_PAD_STICK_UP:
        return pad->axes[GLFW_GAMEPAD_AXIS_LEFT_Y] < -stick_push;
    case KEY_PAD_STICK_DOWN:
        return pad->axes[GLFW_GAMEPAD_AXIS_LEFT_Y] > stick_push;
    case KEY_PAD_STICK_LEFT:
        return pad->axes[GLFW_GAMEPAD_AXIS_LEFT_X] < -stick_push;
    case KEY_PAD_STICK_RIGHT:
        return pad->axes[GLFW_GAMEPAD_AXIS_LEFT_X] > stick_push;
    default:
        return pad->buttons[key - KEY_PAD] == GLFW_PRESS;
    }
}

void devices_on_pad(InputDevices *devices, const GLFWgamepadstate *pad, float dead_zone,
                    float seconds) {
    static const GLFWgamepadstate at_rest = {0};
    pad = pad != NULL ? pad : &at_rest;

    devices->pad_held += seconds;
    bool repeats = devices->pad_held >= pad_repeat_delay;
    if (repeats) {
        devices->pad_held = pad_repeat_delay - pad_repeat_period;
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
