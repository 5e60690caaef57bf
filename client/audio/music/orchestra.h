// The music's instruments, which play as the samples are asked for. Each note is two sine waves, of
// which one modulates the other's phase, and all of them share one reverb. synth.h makes richer
// noises, but is too slow to run in every frame.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    ORCHESTRA_MAX_RATE = 48000,
    ORCHESTRA_MAX_NOTES = 32,
    BLOCK_FRAMES = 128, // Notes start and end only between two blocks.
    REVERB_LINES = 4,
    REVERB_CAPACITY = 4096,
};

typedef enum {
    INSTRUMENT_CELESTA,
    INSTRUMENT_FLUTE,
    INSTRUMENT_CLARINET,
    INSTRUMENT_HORN,
    INSTRUMENT_HARP,
    INSTRUMENT_STRINGS,
    INSTRUMENT_SHORT_STRINGS,
    INSTRUMENT_BASS,
    INSTRUMENT_DRUM,
    INSTRUMENT_SLEIGH_BELLS,
    INSTRUMENT_COUNT,
} Instrument;

typedef struct {
    Instrument instrument;
    int pitch;     // As in MIDI: 60 is middle C.
    float seconds; // It dies away after this.
    float gain;
    float pan; // From -1 at the left to 1 at the right.
} MusicNote;

typedef struct {
    MusicNote note;
    bool is_sounding;
    float age;
    float level;                 // Of its envelope, at the end of the last block.
    uint32_t carrier, modulator; // Phases, in which a whole turn is 2^32.
} SoundingNote;

typedef struct {
    float samples[REVERB_CAPACITY];
    int at;
    float dulled;
} ReverbLine;

// Starts zeroed, but for `rate`.
typedef struct {
    int rate; // Frames a second, up to ORCHESTRA_MAX_RATE.
    SoundingNote notes[ORCHESTRA_MAX_NOTES];
    ReverbLine reverb[REVERB_LINES];
} Orchestra;

// Returns false, and leaves the note out, if ORCHESTRA_MAX_NOTES are sounding.
bool orchestra_play(Orchestra *orchestra, MusicNote note);

// Lets every note die away.
void orchestra_release(Orchestra *orchestra);

// Writes the next block, as left and right samples from -1 to 1.
void orchestra_render(Orchestra *orchestra, float out[BLOCK_FRAMES][2]);
