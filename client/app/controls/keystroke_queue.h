// Turns keystrokes into the UI's input. Its keys are fixed, so that no binding can lock a player
// out of the menus.
//
// A UiInput has no order within it, so keystrokes wait in a queue and each frame takes some text or
// one key. However slow the frames, nothing typed is lost or swapped.
#pragma once

#include "client/input/bindings.h"
#include "client/ui/input.h"

// Starts zeroed.
typedef struct {
    bool waits; // Set after a key that may open a panel, which takes no keys in its first frame.
    int count;
    Keystroke strokes[DEVICES_MAX_STROKES];
} KeystrokeQueue;

void keystroke_queue_add(KeystrokeQueue *queue, const InputDevices *devices);

// Fills in the keys and the typed text. `menu_keys` go back, as Esc does, and `in_text_field` makes
// Space a letter. Returns true if the clipboard is to be pasted.
bool keystroke_queue_take(KeystrokeQueue *queue, const Binding *menu_keys, bool in_text_field,
                          UiInput *input);
