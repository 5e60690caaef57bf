// One frame's input to the UI toolkit, from any device.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// A bit is set in each frame in which its key or button went down or repeated.
typedef enum {
    UI_UP = 1 << 0,
    UI_DOWN = 1 << 1,
    UI_LEFT = 1 << 2, // These two also move the caret.
    UI_RIGHT = 1 << 3,
    UI_ACCEPT = 1 << 4,
    UI_BACK = 1 << 5,
    UI_NEXT = 1 << 6,     // Tab.
    UI_PREVIOUS = 1 << 7, // Shift+Tab.
    UI_BACKSPACE = 1 << 8,
    UI_DELETE = 1 << 9,
    UI_HOME = 1 << 10,
    UI_END = 1 << 11,
    UI_SELECT_ALL = 1 << 12,
    UI_BY_WORD = 1 << 13, // Ctrl is held: the caret moves and erases a word at a time.
} UiKey;

enum { UI_MAX_TYPED = 32 };

// Among the typed characters, this erases one code point. An input method sends it to revise what
// it has typed, where Backspace would erase a whole grapheme.
enum { UI_TAKE_BACK = '\b' };

typedef struct {
    int width, height; // Of the framebuffer, in pixels.
    float seconds;     // Since the last frame.

    float pointer_x, pointer_y; // In framebuffer pixels. Negative while the cursor is captured.
    bool pointer_pressed;       // The button went down, even if it is up again by now.
    bool pointer_down;
    float dragged; // The pixels by which a finger has pulled a panel's content down.
    float wheel;   // Notches; positive scrolls toward the top.

    unsigned keys; // UiKey bits.
    int typed_count;
    uint32_t typed[UI_MAX_TYPED]; // Unicode code points.
    const char *pasted;           // Any bytes, or NULL. It must last until ui_end.
} UiInput;
