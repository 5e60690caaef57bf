#include "client/ui/text_layout.h"

#include "client/ui/text/span.h"
#include "common/base/text.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define ELLIPSIS "…"
#define LINE_HEIGHT 1.4F

// A box made to a text's measured width must hold it, whatever the rounding.
#define FIT_SLACK 0.01F

enum { SHORTENED_CAPACITY = 1024 };

static TextSpan span_of(const char *text) {
    return (TextSpan){text, text, .end = text + strlen(text)};
}

static TextSpan sentence_part(const char *text, size_t start, size_t end) {
    return (TextSpan){text, text + start, text + end, .is_sentence = true};
}

float text_width(const Canvas *canvas, TextStyle style, const char *text) {
    return span_width(canvas, style, span_of(text));
}

float text_caret(const Canvas *canvas, TextStyle style, const char *text, size_t offset) {
    return span_caret(canvas, style, span_of(text), text + offset);
}

static Vec2 aligned_start(Rect box, Align align, float width) {
    return (Vec2){box.x + (box.width - width) * (float)align / 2, box.y + box.height / 2};
}

// The ellipsis becomes part of the text, which puts it on the left of right-to-left words. Returns
// the width.
static float shorten(const Canvas *canvas, TextStyle style, const char *text, float room,
                     char out[SHORTENED_CAPACITY]) {
    text_copy(out, SHORTENED_CAPACITY - strlen(ELLIPSIS), text);
    float room_for_text = room - text_width(canvas, style, ELLIPSIS);
    size_t length = span_fit(canvas, style, span_of(out), room_for_text) - out;
    for (;;) {
        memcpy(out + length, ELLIPSIS, sizeof ELLIPSIS);
        // A joined letter can be wider at the end of a word than it was in the middle.
        float width = text_width(canvas, style, out);
        if (width <= room || length == 0) {
            return width;
        }
        length = text_grapheme_start(out, length - 1);
    }
}

float text_draw(Canvas *canvas, Rect box, TextStyle style, const char *text) {
    char shortened[SHORTENED_CAPACITY];
    float width = text_width(canvas, style, text);
    if (width > box.width + FIT_SLACK) {
        width = shorten(canvas, style, text, box.width + FIT_SLACK, shortened);
        text = shortened;
    }
    span_draw(canvas, aligned_start(box, style.align, width), style, span_of(text));
    return width;
}

float text_print(Canvas *canvas, Rect box, TextStyle style, const char *format, ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return text_draw(canvas, box, style, text);
}

TextLine text_break(const Canvas *canvas, TextStyle style, const char *text, size_t start,
                    float width) {
    TextSpan rest = sentence_part(text, start, start + strcspn(text + start, "\n"));
    size_t end = span_fit(canvas, style, rest, width + FIT_SLACK) - text;
    if (text + end == rest.end) {
        return (TextLine){end, end + (text[end] == '\n')};
    }
    size_t space = end;
    while (space > start && text[space] != ' ') {
        space--;
    }
    bool has_space = text[space] == ' ';
    TextSpan word = sentence_part(text, space + has_space, end + strcspn(text + end, " \n"));
    const char *inside = span_last_break(canvas, style, word, text + end);
    if (inside > word.start) {
        end = inside - text;
    } else if (has_space) {
        return (TextLine){space, space + strspn(text + space, " ")};
    } else if (end == start) {
        end += text_grapheme_length(text + end);
    }
    return (TextLine){end, end};
}

float text_line_height(TextStyle style) {
    return roundf(style.size * LINE_HEIGHT);
}

float text_wrapped_height(const Canvas *canvas, TextStyle style, const char *text, float width) {
    float height = 0;
    for (size_t at = 0; text[at] != '\0'; at = text_break(canvas, style, text, at, width).next) {
        height += text_line_height(style);
    }
    return height;
}

void text_draw_wrapped(Canvas *canvas, Rect box, TextStyle style, const char *text) {
    text_draw_with_lead(canvas, box, style, text, 0, style.colour);
}

void text_draw_with_lead(Canvas *canvas, Rect box, TextStyle style, const char *text,
                         size_t lead_length, Colour lead_colour) {
    TextStyle lead = style;
    lead.colour = lead_colour;
    for (size_t at = 0; text[at] != '\0';) {
        TextLine line = text_break(canvas, style, text, at, box.width);
        size_t lead_end = lead_length < at ? at : lead_length < line.end ? lead_length : line.end;
        float width = span_width(canvas, style, sentence_part(text, at, line.end));
        Rect row = rect_cut_top(&box, text_line_height(style));
        // A grapheme cannot be split, and enough marks make it wider than any line.
        if (width > box.width + FIT_SLACK && line.end == at + text_grapheme_length(text + at)) {
            text_draw(canvas, row, style, ELLIPSIS);
        } else {
            Vec2 pen = aligned_start(row, style.align, width);
            pen.x += span_draw(canvas, pen, lead, sentence_part(text, at, lead_end));
            span_draw(canvas, pen, style, sentence_part(text, lead_end, line.end));
        }
        at = line.next;
    }
}

#define KEYCAP_HEIGHT 1.7F // In ems.

float keycap_width(const Canvas *canvas, float size, const char *label) {
    float text = text_width(canvas, (TextStyle){.size = size, .bold = true}, label);
    return fmaxf(text + size, size * KEYCAP_HEIGHT);
}

float keycap_draw(Canvas *canvas, Rect box, float size, const char *label, float opacity) {
    float height = size * KEYCAP_HEIGHT;
    Rect cap = {box.x, box.y + (box.height - height) / 2,
                fminf(keycap_width(canvas, size, label), box.width), height};
    canvas_rounded(canvas, cap, 5, colour_fade(COLOUR_MIST, 0.7F * opacity));
    cap.height -= 2;
    canvas_rounded(canvas, cap, 5, colour_fade(COLOUR_SNOW, opacity));
    TextStyle style = {size, colour_fade(COLOUR_NIGHT, opacity), ALIGN_CENTRE, .bold = true};
    text_draw(canvas, cap, style, label);
    return cap.width;
}
