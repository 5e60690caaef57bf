// Divides text into runs that are drawn one after another from left to right: some glyph by glyph
// from the game's own font, and the others by the text engine.
//
// Line breaks and the marks of direction.h cut a text into passages. A passage that has anything
// right-to-left goes to the engine whole, since its parts change places. Of any other passage, the
// engine gets only the graphemes that the font lacks.
#pragma once

#include "client/ui/font.h"

// The part from `start` up to `end` of a text. The rest of the text decides its direction.
typedef struct {
    const char *text, *start, *end;
    bool is_sentence; // One of the game's own, which runs left to right whatever it starts with.
} TextSpan;

typedef struct {
    const char *start, *end;
    bool needs_engine;
    bool right_to_left;
} SpanRun;

// Starts zeroed but for the font and the span.
typedef struct {
    const Font *font;
    TextSpan span; // What is left of it.
    const char *passage_end;
    bool is_bidirectional, right_to_left; // Of the passage.
} RunSplitter;

// False once there are no more runs.
bool run_splitter_next(RunSplitter *splitter, SpanRun *run);

// Steps over a grapheme, and returns the one character that a font would draw for it. If there is
// none, it returns a code point that every font lacks.
int32_t take_grapheme(const char **text);
