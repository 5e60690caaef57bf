// The platform's own text engine, which finds fonts, shapes, orders both directions and knows where
// a line may break. It is Pango on Linux, DirectWrite on Windows, and the page in a browser. Only
// the client links it. Lengths are pixels.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { TEXT_RUN_LIMIT = 512 }; // In bytes.

// client/web/page/text.js reads and writes these three structs by the places of their fields.

// Text for one line, in one style. It is plain, and not empty.
typedef struct {
    const char *text; // It need not end with a NUL.
    int32_t length;
    int32_t pixels; // The em size.
    bool bold;
    bool right_to_left; // The direction of its paragraph.
} TextRun;

typedef struct {
    int32_t offset; // Of its first byte.
    float advance;
    float caret;      // Where a caret before it stands, from the left end of the run.
    bool begins_line; // Whether a line may break before it.
} TextGrapheme;

typedef struct {
    uint8_t *pixels; // Rows from the top, of blue, green, red and alpha, premultiplied.
    int32_t width, height;
    int32_t left, baseline; // Where the left end of the run lies in the picture.
} TextPicture;

typedef struct TextEngine TextEngine;

// NULL if the platform or the build has none.
TextEngine *text_engine_open(void);
void text_engine_close(TextEngine *engine);

// Returns the run's width. The caller gives the offsets of `count` graphemes and of one more that
// stands for the end, and zeroes their other fields. Of that last one only the caret is filled in.
float text_engine_measure(TextEngine *engine, const TextRun *run, TextGrapheme *graphemes,
                          int count);

// Draws on a picture that starts out clear. `rgb` is 0xRRGGBB, and emoji keep their own colours.
void text_engine_draw(TextEngine *engine, const TextRun *run, uint32_t rgb, TextPicture *picture);
