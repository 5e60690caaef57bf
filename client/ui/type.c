#include "client/ui/type.h"

#include "client/ui/batch.h"
#include "common/base/integer.h"

#include <utf8proc.h>

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define ELLIPSIS "…"
#define CAPITAL_HEIGHT 0.727F // In ems.
#define LINE_HEIGHT 1.4F

// A box made to a text's measured width must hold it, whatever the rounding.
#define FIT_SLACK 0.01F

// Looking up a pair is slow, and only shows in headings.
#define SMALLEST_KERNED_SIZE 20.0F

// No font has this one.
enum { NOT_A_CHARACTER = 0xFFFF };

// Larger glyphs gain nothing from finer placing, and would fill the atlas.
enum { LARGEST_PHASED_PIXELS = 32 };

static int32_t next_character(const char **text) {
    int32_t character = 0;
    utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)*text, -1, &character);
    *text += length > 0 ? length : 1;
    return length > 0 ? character : NOT_A_CHARACTER;
}

static const Font *font_of(const Canvas *canvas, TypeStyle style) {
    return style.bold ? &canvas->bold : &canvas->regular;
}

static int pixels_of(const Canvas *canvas, TypeStyle style) {
    return int_max(2, batch_pixels(canvas, style.size));
}

// Steps over a character, and returns how far that moves the pen.
static float advance(const Canvas *canvas, TypeStyle style, const char **text) {
    const Font *font = font_of(canvas, style);
    int32_t character = next_character(text);
    float ems = font_advance(font, character);
    if (style.size >= SMALLEST_KERNED_SIZE) {
        const char *rest = *text;
        ems += font_kerning(font, character, next_character(&rest));
    }
    return ems * (float)pixels_of(canvas, style) / canvas->scale;
}

float type_span_width(const Canvas *canvas, TypeStyle style, const char *text, size_t length) {
    float width = 0;
    for (const char *end = text + length; text < end;) {
        width += advance(canvas, style, &text);
    }
    return width;
}

float type_width(const Canvas *canvas, TypeStyle style, const char *text) {
    return type_span_width(canvas, style, text, strlen(text));
}

// How many bytes of the first line fit.
static size_t fitting_length(const Canvas *canvas, TypeStyle style, const char *text, float room) {
    const char *end = text;
    while (*end != '\0' && *end != '\n') {
        const char *next = end;
        room -= advance(canvas, style, &next);
        if (room < -FIT_SLACK) {
            break;
        }
        end = next;
    }
    return end - text;
}

static void add_run(Canvas *canvas, Vec2 left_middle, TypeStyle style, const char *text,
                    size_t length) {
    float x = (float)batch_pixels(canvas, left_middle.x);
    int baseline = batch_pixels(canvas, left_middle.y + style.size * CAPITAL_HEIGHT / 2);
    const Font *font = font_of(canvas, style);
    int pixels = pixels_of(canvas, style);
    for (const char *end = text + length; text < end;) {
        const char *start = text;
        int32_t character = next_character(&start);
        float whole = floorf(x);
        int phase = int_min((int)((x - whole) * FONT_PHASES), FONT_PHASES - 1);
        const Stamp *stamp = font_glyph(font, &canvas->atlas, character, pixels,
                                        pixels <= LARGEST_PHASED_PIXELS ? phase : 0);
        batch_add_stamp(canvas, stamp, (int)whole, baseline, style.colour);
        x += advance(canvas, style, &text) * canvas->scale;
    }
}

static Vec2 aligned_start(Rect box, Align align, float width) {
    return (Vec2){box.x + (box.width - width) * (float)align / 2, box.y + box.height / 2};
}

void type_draw_span(Canvas *canvas, Rect box, TypeStyle style, const char *text, size_t length) {
    float width = type_span_width(canvas, style, text, length);
    add_run(canvas, aligned_start(box, style.align, width), style, text, length);
}

float type_draw(Canvas *canvas, Rect box, TypeStyle style, const char *text) {
    size_t length = strlen(text);
    float width = type_span_width(canvas, style, text, length);
    if (width <= box.width + FIT_SLACK) {
        add_run(canvas, aligned_start(box, style.align, width), style, text, length);
        return width;
    }
    float ellipsis = type_width(canvas, style, ELLIPSIS);
    length = fitting_length(canvas, style, text, box.width - ellipsis);
    width = type_span_width(canvas, style, text, length);
    Vec2 start = aligned_start(box, style.align, width + ellipsis);
    add_run(canvas, start, style, text, length);
    add_run(canvas, (Vec2){start.x + width, start.y}, style, ELLIPSIS, strlen(ELLIPSIS));
    return width + ellipsis;
}

float type_print(Canvas *canvas, Rect box, TypeStyle style, const char *format, ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return type_draw(canvas, box, style, text);
}

TypeLine type_break(const Canvas *canvas, TypeStyle style, const char *text, float width) {
    const char *end = text + fitting_length(canvas, style, text, width);
    if (*end == '\0' || *end == '\n') {
        return (TypeLine){end - text, end + (*end == '\n')};
    }
    const char *space = memrchr(text, ' ', end - text + 1);
    if (space != NULL) {
        return (TypeLine){space - text, space + strspn(space, " ")};
    }
    if (end == text) {
        next_character(&end);
    }
    return (TypeLine){end - text, end};
}

float type_line_height(TypeStyle style) {
    return roundf(style.size * LINE_HEIGHT);
}

float type_wrapped_height(const Canvas *canvas, TypeStyle style, const char *text, float width) {
    float height = 0;
    for (; *text != '\0'; text = type_break(canvas, style, text, width).rest) {
        height += type_line_height(style);
    }
    return height;
}

void type_draw_wrapped(Canvas *canvas, Rect box, TypeStyle style, const char *text) {
    while (*text != '\0') {
        TypeLine line = type_break(canvas, style, text, box.width);
        type_draw_span(canvas, rect_cut_top(&box, type_line_height(style)), style, text,
                       line.length);
        text = line.rest;
    }
}
