// Text on a canvas: measured, cut short or wrapped. Bytes that are not UTF-8 show as boxes.
#pragma once

#include "client/ui/canvas.h"

#include <stddef.h>

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    float size; // Points to the em.
    Colour colour;
    Align align;
    bool bold;
} TypeStyle;

float type_width(const Canvas *canvas, TypeStyle style, const char *text);

// Of the first `length` bytes.
float type_span_width(const Canvas *canvas, TypeStyle style, const char *text, size_t length);

// One line, halfway down `box`, ending in an ellipsis if it is too wide. Returns its width.
float type_draw(Canvas *canvas, Rect box, TypeStyle style, const char *text);

__attribute__((format(printf, 4, 5))) float type_print(Canvas *canvas, Rect box, TypeStyle style,
                                                       const char *format, ...);

typedef struct {
    size_t length;    // Of the line, in bytes.
    const char *rest; // Where the next one starts.
} TypeLine;

// The first line of `text` when wrapped at spaces and '\n'. A word too long for a line is split.
TypeLine type_break(const Canvas *canvas, TypeStyle style, const char *text, float width);

void type_draw_span(Canvas *canvas, Rect box, TypeStyle style, const char *text, size_t length);

float type_line_height(TypeStyle style);
float type_wrapped_height(const Canvas *canvas, TypeStyle style, const char *text, float width);

// From the top of `box` down, however far that goes.
void type_draw_wrapped(Canvas *canvas, Rect box, TypeStyle style, const char *text);
