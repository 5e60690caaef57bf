// Measures, shortens, wraps and draws text on a canvas. Bytes that are not UTF-8 show as boxes.
// A name goes into a sentence through `isolate`, so that it cannot reorder the words around it.
#pragma once

#include "client/ui/canvas.h"
#include "client/ui/text/direction.h"

#include <stddef.h>

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    float size; // The em size, in points.
    Colour colour;
    Align align;
    bool bold;
} TextStyle;

float text_width(const Canvas *canvas, TextStyle style, const char *text);

// How far from the text's left end a caret before that byte stands.
float text_caret(const Canvas *canvas, TextStyle style, const char *text, size_t offset);

// Draws one line, centred vertically in `box`, with an ellipsis if too wide. Returns its width.
float text_draw(Canvas *canvas, Rect box, TextStyle style, const char *text);

__attribute__((format(printf, 4, 5))) float text_print(Canvas *canvas, Rect box, TextStyle style,
                                                       const char *format, ...);

typedef struct {
    size_t end;  // The offset at which the line ends.
    size_t next; // And that at which the next one starts.
} TextLine;

// The line of `text` that starts at offset `start`. Lines end at '\n', at spaces, and where a
// script without spaces allows it. A word too long for a line is split between graphemes.
TextLine text_break(const Canvas *canvas, TextStyle style, const char *text, size_t start,
                    float width);

float text_line_height(TextStyle style);
float text_wrapped_height(const Canvas *canvas, TextStyle style, const char *text, float width);

// Draws wrapped lines from the top of `box`, and goes on past its bottom if need be.
void text_draw_wrapped(Canvas *canvas, Rect box, TextStyle style, const char *text);

// The same, with the first `lead_length` bytes in another colour.
void text_draw_with_lead(Canvas *canvas, Rect box, TextStyle style, const char *text,
                         size_t lead_length, Colour lead_colour);

// Draws a keyboard key with that label, at the left of `box` and centred vertically. Both functions
// return its width.
float keycap_draw(Canvas *canvas, Rect box, float size, const char *label, float opacity);
float keycap_width(const Canvas *canvas, float size, const char *label);
