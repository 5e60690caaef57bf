// Reads the notation of score.c. A line of it is words between spaces, and each word lasts as long
// as any other:
//
//     C5 F#4 Bb3   A pitch. C4 is middle C.
//     1 2 3 4      That note of the bar's chord, counted from the lowest.
//     C3G3 234     Several at once.
//     -            The last word is held.
//     .            A rest.
//     |            A bar line, which takes no time.
#pragma once

enum { CHORD_NOTES = 4 };

typedef struct {
    int count;
    int pitches[CHORD_NOTES]; // As in MIDI.
    int length;               // In words: 1, and one more for each "-" that follows.
} Chord;

// Reads the word at `*cursor` and the holds after it, and moves the cursor to the next word or to
// the end of the line. Digits stand for the notes of `harmony`.
Chord notation_read(const char **cursor, const Chord *harmony);
