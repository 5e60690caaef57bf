// The music, written out in the notation of notation.h.
#pragma once

#include "client/audio/music/orchestra.h"

typedef enum { TUNE_TITLE, TUNE_MAZE, TUNE_PODIUM, TUNE_COUNT } Tune;

// When a part is heard.
typedef enum {
    HEARD_ALWAYS,
    HEARD_WHEN_CALM,
    HEARD_WHEN_TENSE,
    HEARD_WHEN_HURRIED,
} PartCondition;

// What one instrument plays. It repeats until its section ends.
typedef struct {
    Instrument instrument;
    float gain, pan;
    int steps_per_word;
    const char *notes; // NULL for no part.
    PartCondition condition;
    int octave; // Moves it up by this many.
} Part;

enum { SECTION_BARS = 8, MAX_SECTIONS = 4, MELODY_PARTS = 2, ACCOMPANYING_PARTS = 10 };

typedef struct {
    const char *chords; // One for each bar, with its bass first. NULL for no section.
    Part melodies[MELODY_PARTS];
} Section;

// The sections play in turn, over the same accompaniment, and then start again.
typedef struct {
    int steps_per_bar;
    float steps_per_minute;
    float lead_in; // The seconds of silence before it, in which the last tune dies away.
    Section sections[MAX_SECTIONS];
    Part accompaniment[ACCOMPANYING_PARTS];
} Score;

extern const Score scores[TUNE_COUNT];
