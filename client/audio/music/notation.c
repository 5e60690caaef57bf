#include "client/audio/music/notation.h"

#include <assert.h>
#include <string.h>

static int read_pitch(const char **cursor, const Chord *harmony) {
    static const int semitones_above_c[] = {9, 11, 0, 2, 4, 5, 7};
    char first = *(*cursor)++;
    if (first >= '1' && first < '1' + CHORD_NOTES) {
        return harmony->pitches[first - '1'];
    }
    assert(first >= 'A' && first <= 'G');
    int accidental = (**cursor == '#') - (**cursor == 'b');
    *cursor += accidental != 0;
    int octave = *(*cursor)++ - '0';
    return 12 * (octave + 1) + semitones_above_c[first - 'A'] + accidental;
}

Chord notation_read(const char **cursor, const Chord *harmony) {
    Chord chord = {.length = 1};
    *cursor += **cursor == '.';
    while (**cursor != ' ' && **cursor != '\0') {
        assert(chord.count < CHORD_NOTES);
        chord.pitches[chord.count++] = read_pitch(cursor, harmony);
    }
    for (const char *end = *cursor + strspn(*cursor, " |-"); *cursor < end; (*cursor)++) {
        chord.length += **cursor == '-';
    }
    return chord;
}
