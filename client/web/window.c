// The window is the page's canvas, whose WebGL context the page has made already.
#include "client/app/display/window.h"

#include "client/web/page.h"
#include "common/base/memory.h"

#include <utf8proc.h>

#include <stdlib.h>

struct Window {
    InputDevices devices;
    bool is_capturing, is_full_screen;
};

Window *window_open(WindowDef def, Problem *problem) {
    (void)problem;
    Window *window = memory_allocate(1, sizeof *window);
    window->devices.cursor[0] = window->devices.cursor[1] = -1;
    window_set_full_screen(window, def.full_screen);
    return window;
}

void window_close(Window *window) {
    free(window);
}

void window_set_icon(Window *window, const Image *icon) {
    (void)window, (void)icon; // The page names its own.
}

// A page on plain http is not told the keyboard's layout, so it is learnt from what the keys type.
static void on_key_down(InputDevices *devices, const PageEvent *event) {
    Key key = key_from_name(event->key);
    if (event->code != 0 && key >= GLFW_KEY_APOSTROPHE && key <= GLFW_KEY_WORLD_2) {
        devices->layout.characters[key] = (uint32_t)utf8proc_toupper(event->code);
    }
    devices_on_key(devices, key, GLFW_PRESS);
}

// The releases of the keys that are held would go to whatever has the focus now.
static void on_focus_lost(InputDevices *devices) {
    devices->lost_focus = true;
    for (Key key = KEY_NONE + 1; key < KEY_PAD; key++) {
        devices_on_key(devices, key, GLFW_RELEASE);
    }
}

static void on_event(InputDevices *devices, const PageEvent *event) {
    switch ((PageEventKind)event->kind) {
    case PAGE_NO_EVENT:
        break;
    case PAGE_KEY_DOWN:
        on_key_down(devices, event);
        break;
    case PAGE_KEY_REPEAT:
    case PAGE_KEY_UP:
        devices_on_key(devices, key_from_name(event->key),
                       event->kind == PAGE_KEY_UP ? GLFW_RELEASE : GLFW_REPEAT);
        break;
    case PAGE_CHARACTER:
        devices_on_character(devices, (uint32_t)event->code);
        break;
    case PAGE_CURSOR:
        devices_on_cursor(devices, (double)event->x, (double)event->y);
        break;
    case PAGE_MOTION:
        devices->motion[0] += event->x;
        devices->motion[1] += event->y;
        break;
    case PAGE_WHEEL:
        devices->scroll += event->y;
        break;
    case PAGE_FINGER_DOWN:
    case PAGE_FINGER_MOVED:
    case PAGE_FINGER_UP:
        devices_on_touch(devices, (TouchEvent){(TouchPhase)(event->kind - PAGE_FINGER_DOWN),
                                               event->code,
                                               {event->x, event->y}});
        break;
    case PAGE_FOCUS_LOST:
        on_focus_lost(devices);
        break;
    }
}

const InputDevices *window_poll(Window *window, float dead_zone, float seconds) {
    InputDevices *devices = &window->devices;
    devices_begin_frame(devices);
    // What does not fit in this frame, as after a long paste, waits in the page for the next.
    for (PageEvent event; devices->stroke_count < DEVICES_MAX_STROKES &&
                          devices->touch_count < DEVICES_MAX_TOUCHES && page_next_event(&event);) {
        on_event(devices, &event);
    }
    joysticks_read(&devices->joysticks);
    devices_on_pad(devices, &devices->joysticks.gamepad, dead_zone, seconds);
    return devices;
}

bool window_should_close(const Window *window) {
    (void)window;
    return false;
}

Extent window_framebuffer(const Window *window) {
    (void)window;
    return (Extent){page_canvas_width(), page_canvas_height()};
}

float window_pixel_ratio(const Window *window) {
    (void)window;
    return page_pixel_ratio();
}

// A page cannot read the clipboard. What the player pastes arrives as typed characters instead.
const char *window_clipboard(const Window *window) {
    (void)window;
    return "";
}

// Only a host has something to copy, and a page cannot host.
void window_set_clipboard(const Window *window, const char *text) {
    (void)window, (void)text;
}

void window_capture_cursor(Window *window, bool captured) {
    if (captured != window->is_capturing) {
        window->is_capturing = captured;
        page_capture_cursor(captured);
        devices_lose_cursor(&window->devices);
    }
}

bool window_is_capturing(const Window *window) {
    return window->is_capturing;
}

void window_set_full_screen(Window *window, bool full_screen) {
    if (full_screen != window->is_full_screen) {
        window->is_full_screen = full_screen;
        page_set_full_screen(full_screen);
    }
}

// The browser shows each frame once it has returned, and always waits for the screen.
void window_set_vsync(Window *window, bool vsync) {
    (void)window, (void)vsync;
}

void window_present(Window *window) {
    (void)window;
}
