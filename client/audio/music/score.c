// Everything is in C major or A minor, as the chimes and fanfares of sound_defs.c are.
#include "client/audio/music/score.h"

// clang-format off

// A waltz. Its bass walks down the scale under the tune, which asks and then answers. In the middle
// the snowman takes over, in the minor, on the clarinet.
#define WALTZ_QUESTION_CHORDS \
    "C3G3C4E4 | B2G3B3E4 | A2A3C4E4 | G2G3C4E4 | F2A3C4F4 | E2G3C4G4 | D2A3C4F4 | G2G3B3D4"
#define WALTZ_QUESTION \
    "E5 - - - G5 - | B5 - - A5 G5 - | A5 - E5 - C5 - | E5 - - - D5 E5 | " \
    "F5 - - G5 A5 - | G5 - E5 - C5 - | D5 - - E5 F5 E5 | D5 - - - . ."
#define WALTZ_ANSWER_CHORDS \
    "C3G3C4E4 | B2G3B3E4 | A2A3C4E4 | G2Bb3C4E4 | F2A3C4F4 | F2Ab3C4F4 | G2B3D4F4 | C3G3C4E4"
#define WALTZ_ANSWER \
    "E5 - - - G5 - | B5 - - A5 G5 - | A5 - B5 - C6 - | E6 - - - D6 C6 | " \
    "A5 - - B5 C6 - | Ab5 - - - F5 - | G5 - F5 - D5 - | C5 - - - . ."
#define WALTZ_ALTO \
    "G4 - - - E4 - | G4 - - - B4 - | C5 - - - A4 - | G4 - Bb4 - - - | " \
    "A4 - - - F4 - | C5 - - - Ab4 - | B4 - - - F4 - | E4 - - - . ."
#define WALTZ_MIDDLE_CHORDS \
    "A2A3C4E4 | G#2B3D4E4 | G2A3C4E4 | F#2A3C4D4 | F2A3C4F4 | E2G#3B3D4 | D2A3C4F#4 | G2B3D4F4"
#define WALTZ_MIDDLE \
    "A4 B4 C5 - E5 - | D5 - - - B4 - | C5 D5 E5 - A5 - | F#5 - - - D5 - | " \
    "F5 - E5 D5 C5 - | B4 - G#4 - E5 - | C5 - A4 - F#5 - | G5 - - - F5 -"

// On tiptoe, with gaps in which a snowman's crunching can be heard. A song in the major and a few
// bars of bells keep it from wearing thin over a long game.
#define TIPTOE_OPENING "A4 . E5 . D#5 E5 . C5 | A4 . . . . . E4 G#4 | A4 . F5 . E5 F5 . D5 | "
#define TIPTOE_OPENING_CHORDS "A2A3C4E4 | A2A3C4E4 | D2A3D4F4 | A2A3C4E4 | F2A3C4F4 | "
#define TIPTOE_QUESTION_CHORDS TIPTOE_OPENING_CHORDS "D2A3D4F4 | B2A3D#4F#4 | E2G#3B3E4"
#define TIPTOE_QUESTION TIPTOE_OPENING "C5 . A4 . . . . . | " \
    "C5 . A5 . G5 F5 . E5 | F5 . D5 . A4 . D5 E5 | F#5 . D#5 . B4 . A4 . | G#4 - B4 - E5 - . ."
#define TIPTOE_ANSWER_CHORDS TIPTOE_OPENING_CHORDS "D2Bb3D4F4 | E2G#3B3D4 | A2A3C4E4"
#define TIPTOE_ANSWER TIPTOE_OPENING "E5 . A5 . . . . . | " \
    "C6 . A5 . F5 . E5 F5 | Bb5 . F5 . D5 . F5 . | E5 . D5 . B4 . G#4 . | A4 - - - . . . ."
#define TIPTOE_ECHO \
    ". . . . . . . . | . . E6 . D#6 E6 . . | . . . . . . . . | . . . . E6 . C6 . | " \
    ". . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . A5 C6 E6 ."
#define SONG_CHORDS \
    "F2A3C4F4 | G2G3B3D4 | E2G3B3E4 | A2A3C4E4 | D2A3D4F4 | G2B3D4F4 | C3G3C4E4 | E2G#3B3D4"
#define SONG \
    "A5 - - - - G5 F5 - | D5 - - E5 D5 - B4 - | G5 - - - - F5 E5 - | C5 - - D5 C5 - A4 - | " \
    "F5 - - - - E5 D5 - | B4 - D5 - G5 - F5 - | E5 - - - G5 - C6 - | B5 - - - G#5 - E5 -"
#define BELLS_CHORDS \
    "A2A3C4E4 | F2A3C4F4 | A2A3C4E4 | F2A3C4F4 | D2A3D4F4 | E2A3C4E4 | F2A3C4D#4 | E2G#3B3E4"
#define BELLS \
    "E6 - - - C6 - B5 - | A5 - - - - - . . | E6 - - - C6 - B5 - | C6 - - - A5 - . . | " \
    "D6 - - - A5 - F5 - | E5 - A5 - C6 - . . | D#6 - - - C6 - A5 - | B5 - - - G#5 - . ."

// A march, whose second half is the waltz's answer in four beats.
#define MARCH_CHORDS \
    "C3G3C4E4 | F2A3C4F4 | C3G3C4E4 | G2G3B3D4 | E2G3C4E4 | F2A3C4F4 | G2B3D4F4 | C3G3C4E4"
#define MARCH \
    "G4 - - C5 E5 - C5 - | F5 - - E5 F5 - A5 - | G5 - E5 C5 G4 - C5 E5 | D5 - - - G4 - . . | " \
    "G4 - - C5 E5 - G5 - | A5 - - G5 F5 - A5 - | G5 - F5 E5 D5 - B4 - | C5 - - - . . . ."
#define MARCH_SECOND_HORN \
    "E4 - - E4 G4 - G4 - | A4 - - G4 A4 - C5 - | E5 - G4 E4 E4 - G4 C5 | B4 - - - D4 - . . | " \
    "E4 - - G4 C5 - E5 - | F5 - - E5 C5 - C5 - | B4 - D5 C5 B4 - F4 - | E4 - - - . . . ."
#define MARCH_TRIO \
    "E5 - - - - - G5 - | B5 - - A5 G5 - - - | A5 - B5 - C6 - - - | E6 - - - D6 - C6 - | " \
    "A5 - - B5 C6 - - - | Ab5 - - - F5 - - - | G5 - F5 - D5 - B4 - | C5 - - - . . . ."

#define MELODY(instrument, gain, pan, steps, line) \
    {instrument, gain, pan, steps, line, .condition = HEARD_WHEN_CALM}

const Score scores[TUNE_COUNT] = {
    [TUNE_TITLE] = {
        .steps_per_bar = 6, .steps_per_minute = 2 * 138, .lead_in = 0.6F,
        .sections = {
            {WALTZ_QUESTION_CHORDS, {MELODY(INSTRUMENT_CELESTA, 0.2F, 0.1F, 1, WALTZ_QUESTION)}},
            {WALTZ_ANSWER_CHORDS, {MELODY(INSTRUMENT_CELESTA, 0.2F, 0.1F, 1, WALTZ_ANSWER),
                                   MELODY(INSTRUMENT_FLUTE, 0.06F, -0.4F, 1, WALTZ_ALTO)}},
            {WALTZ_MIDDLE_CHORDS, {MELODY(INSTRUMENT_CLARINET, 0.12F, -0.2F, 1, WALTZ_MIDDLE)}},
            {WALTZ_ANSWER_CHORDS, {MELODY(INSTRUMENT_FLUTE, 0.13F, 0.1F, 1, WALTZ_ANSWER),
                                   MELODY(INSTRUMENT_CLARINET, 0.06F, -0.4F, 1, WALTZ_ALTO)}},
        },
        .accompaniment = {
            {INSTRUMENT_BASS, 0.15F, 0, 1, .notes = "1 - - - . ."},
            {INSTRUMENT_HARP, 0.055F, 0.4F, 1, .notes = ". . 234 . 234 . | . 2 3 4 3 2"},
            {INSTRUMENT_STRINGS, 0.028F, -0.3F, 6, .notes = "24"},
            {INSTRUMENT_SLEIGH_BELLS, 0.014F, -0.6F, 1, .notes = ". . E8 . E8 . | . . E8 E8 E8 ."},
        },
    },
    [TUNE_MAZE] = {
        .steps_per_bar = 16, .steps_per_minute = 4 * 104, .lead_in = 0.6F,
        .sections = {
            {TIPTOE_QUESTION_CHORDS, {MELODY(INSTRUMENT_CLARINET, 0.1F, -0.2F, 2, TIPTOE_QUESTION)}},
            {TIPTOE_ANSWER_CHORDS, {MELODY(INSTRUMENT_CLARINET, 0.1F, -0.2F, 2, TIPTOE_ANSWER),
                                    MELODY(INSTRUMENT_CELESTA, 0.07F, 0.5F, 2, TIPTOE_ECHO)}},
            {SONG_CHORDS, {MELODY(INSTRUMENT_FLUTE, 0.085F, 0.1F, 2, SONG),
                           MELODY(INSTRUMENT_STRINGS, 0.022F, -0.3F, 16, "234")}},
            {BELLS_CHORDS, {MELODY(INSTRUMENT_CELESTA, 0.11F, 0.2F, 2, BELLS),
                            MELODY(INSTRUMENT_STRINGS, 0.022F, -0.3F, 16, "24")}},
        },
        .accompaniment = {
            {INSTRUMENT_BASS, 0.14F, 0, 2, .notes = "1 . . . 1 . . . | 1 . . 1 . . 1 ."},
            {INSTRUMENT_HARP, 0.045F, 0.4F, 2, ". . 23 . . . 34 .", .condition = HEARD_WHEN_CALM},
            // A heartbeat, bows that saw away, and a shiver high above them.
            {INSTRUMENT_DRUM, 0.2F, 0, 1, "A1 . G1 . . . . .", .condition = HEARD_WHEN_TENSE},
            {INSTRUMENT_SHORT_STRINGS, 0.11F, -0.3F, 1, "4 2 2 3 2 2 4 2 2 3 2 2 4 2 3 2",
             .condition = HEARD_WHEN_TENSE},
            {INSTRUMENT_SHORT_STRINGS, 0.028F, 0.5F, 1, "34", HEARD_WHEN_TENSE, 1},
            {INSTRUMENT_HORN, 0.05F, 0, 8, "1 -", HEARD_WHEN_TENSE, 1},
            // A sleigh ride.
            {INSTRUMENT_SLEIGH_BELLS, 0.028F, -0.5F, 1, "E8 . E8 E8", .condition = HEARD_WHEN_HURRIED},
            {INSTRUMENT_HORN, 0.035F, 0.3F, 1, ". . 234 .", .condition = HEARD_WHEN_HURRIED},
            {INSTRUMENT_DRUM, 0.11F, 0.1F, 2, ". . D2 . . . D2 D2", .condition = HEARD_WHEN_HURRIED},
        },
    },
    [TUNE_PODIUM] = {
        // It waits for the fanfare that ends a match.
        .steps_per_bar = 8, .steps_per_minute = 2 * 126, .lead_in = 2.2F,
        .sections = {
            {MARCH_CHORDS, {MELODY(INSTRUMENT_HORN, 0.12F, 0.2F, 1, MARCH),
                            MELODY(INSTRUMENT_HORN, 0.07F, -0.3F, 1, MARCH_SECOND_HORN)}},
            {WALTZ_ANSWER_CHORDS, {MELODY(INSTRUMENT_CELESTA, 0.19F, 0.1F, 1, MARCH_TRIO),
                                   MELODY(INSTRUMENT_STRINGS, 0.03F, -0.3F, 8, "234")}},
        },
        .accompaniment = {
            {INSTRUMENT_BASS, 0.15F, 0, 1, .notes = "1 - . . 1 - . ."},
            {INSTRUMENT_HARP, 0.055F, 0.4F, 1, .notes = ". . 234 . . . 234 234"},
            {INSTRUMENT_DRUM, 0.12F, 0, 1, .notes = "C2 . . . G1 . . . | C2 . . . G1 . G1 G1"},
            {INSTRUMENT_SLEIGH_BELLS, 0.02F, -0.6F, 1, .notes = "E8 . E8 E8"},
        },
    },
};
// clang-format on
