// Measures and draws a span of text on one line, run by run. Lengths are points.
#pragma once

#include "client/ui/text/run_splitter.h"
#include "client/ui/text_layout.h"

float span_width(const Canvas *canvas, TextStyle style, TextSpan span);

// Returns the end of the graphemes that fit in `room`.
const char *span_fit(const Canvas *canvas, TextStyle style, TextSpan span, float room);

// Returns the last place in a word, at or before `limit`, at which its script lets a line break.
// That is the word's start if there is none.
const char *span_last_break(const Canvas *canvas, TextStyle style, TextSpan word,
                            const char *limit);

// How far from the span's left end a caret before `at` stands.
float span_caret(const Canvas *canvas, TextStyle style, TextSpan span, const char *at);

// Returns its width.
float span_draw(Canvas *canvas, Vec2 left_middle, TextStyle style, TextSpan span);
