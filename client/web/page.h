// All that the game asks of the page around it. imports.js hands each call to page/glue.js.
// Lengths are CSS pixels, which serve as the window's units.
#pragma once

#include "common/os/text_engine.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Marks a function that the page calls.
#define PAGE_EXPORT __attribute__((used, visibility("default")))

// A value from the first screen or the page's address. False if it was not given.
bool page_option(const char *name, char *out, size_t capacity);

// Both are 0 while there is nothing to draw on: the tab is hidden, or the context has been lost.
int page_canvas_width(void);
int page_canvas_height(void);
float page_pixel_ratio(void);

// The browser may put these off until the player next clicks or presses a key.
void page_capture_cursor(bool captured);
void page_set_full_screen(bool full_screen);
void page_show_keyboard(bool shown);

// Lets the player pick files, which then appear in the library of mazes.
void page_ask_for_mazes(void);

// page/input.js has the same list.
typedef enum {
    PAGE_NO_EVENT,
    PAGE_KEY_DOWN, // `code` is the character that the key types, if any.
    PAGE_KEY_REPEAT,
    PAGE_KEY_UP,
    PAGE_CHARACTER,    // `code` is its code point.
    PAGE_CURSOR,       // It is at x and y.
    PAGE_MOTION,       // The captured mouse has moved by x and y.
    PAGE_WHEEL,        // By y notches, upward.
    PAGE_FINGER_DOWN,  // `code` tells the fingers apart.
    PAGE_FINGER_MOVED, //
    PAGE_FINGER_UP,
    PAGE_FOCUS_LOST,
} PageEventKind;

typedef struct {
    int32_t kind; // A PageEventKind.
    int32_t code;
    float x, y;
    char key[24]; // As the settings name it.
} PageEvent;

// Takes the oldest event. False if there is none.
bool page_next_event(PageEvent *event);

// A gamepad in the W3C's standard layout.
enum { PAGE_PAD_BUTTONS = 17, PAGE_PAD_AXES = 4 };

// False if the slot is empty.
bool page_read_gamepad(int slot, float buttons[PAGE_PAD_BUTTONS], float axes[PAGE_PAD_AXES]);

// The work of text_engine_measure and text_engine_draw.
float page_measure_text(const TextRun *run, TextGrapheme *graphemes, int count);
void page_draw_text(const TextRun *run, uint32_t rgb, TextPicture *picture);

// There is one WebSocket at a time. `path` is relative to the page.
void page_socket_open(const char *path);
void page_socket_send(const uint8_t *bytes, size_t length);
size_t page_socket_unsent(void);
// Nothing more is received after this.
void page_socket_close(int status);

// page/socket.js has the same list.
typedef enum { SOCKET_QUIET, SOCKET_OPENED, SOCKET_MESSAGE, SOCKET_CLOSED } SocketEventKind;

// Takes the oldest event. `number` gets a message's length, or the status of a close. A message
// that does not fit is left out.
SocketEventKind page_socket_receive(uint8_t *bytes, size_t capacity, int32_t *number);
