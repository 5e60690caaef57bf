// The touch screen's controls: which buttons a game has, where they lie, and how they are drawn.
#pragma once

#include "client/app/display/display.h"
#include "client/input/touch.h"

// Starts zeroed.
typedef struct {
    Touch touch;
    TouchLayout layout;
    ActionSet held;
} TouchOverlay;

// Adds what the fingers ask for to `intent`. `view` is NULL while a menu or the chat line is open.
void touch_overlay_update(TouchOverlay *overlay, const Display *display,
                          const InputDevices *devices, const View *view, Intent *intent);

// Lets the fingers work the menus, in place of the mouse.
void touch_overlay_point(const TouchOverlay *overlay, const Display *display, UiInput *input);

// Call it between ui_begin and ui_end.
void touch_overlay_draw(const TouchOverlay *overlay, const Display *display);

// The share of that screen's height which the controls take at the bottom of its middle.
static inline float touch_overlay_share(Rect screen) {
    return screen.width > screen.height ? 0.12F : 0.2F;
}

// What is written on an action's button. Of several, it is the one that shows, or else the first.
// NULL if it never has one.
const char *touch_overlay_label(Action action, const View *view);
