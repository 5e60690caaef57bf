// The window, its OpenGL context and the events that reach it.
#pragma once

#include "client/gl/image.h"
#include "client/input/input_devices.h"
#include "common/base/problem.h"

typedef struct {
    int width, height;
} Extent;

typedef struct {
    Extent size;
    bool grows_with_scale; // `size` is multiplied by the display scale, as far as there is room.
    bool full_screen;
} WindowDef;

typedef struct Window Window;

// Leaves an OpenGL 3.3 context current and loaded. There can be one window at a time.
Window *window_open(WindowDef def, Problem *problem);
void window_close(Window *window);

void window_set_icon(Window *window, const Image *icon);

// Handles the events since the last call. The result is valid until the next call.
const InputDevices *window_poll(Window *window, float dead_zone, float seconds);

// True after its close button was pressed, or Ctrl-C in the terminal.
bool window_should_close(const Window *window);

// In pixels; zero while minimised.
Extent window_framebuffer(const Window *window);

// Pixels per window unit. The cursor is reported in window units.
float window_pixel_ratio(const Window *window);

// Empty if the clipboard holds no text. It is valid until the next call.
const char *window_clipboard(const Window *window);
void window_set_clipboard(const Window *window, const char *text);

// These do nothing if the window is that way already.
void window_capture_cursor(Window *window, bool captured);
void window_set_full_screen(Window *window, bool full_screen);
void window_set_vsync(Window *window, bool vsync);

bool window_is_capturing(const Window *window);
void window_present(Window *window);
