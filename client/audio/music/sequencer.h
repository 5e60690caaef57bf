// Plays the scores on the orchestra, and follows what the game asks for.
#pragma once

#include "client/audio/music/notation.h"
#include "client/audio/music/score.h"

typedef struct {
    Tune tune;
    float tension; // From 0 to 1: how near a snowman is.
    bool hurries;  // Time is running out.
} MusicCue;

typedef struct {
    const char *next;
    int wait; // The steps until that word.
} PartCursor;

// Starts zeroed, but for the orchestra's rate.
typedef struct {
    Orchestra orchestra;
    Tune tune;
    float tension, hurry; // From 0 to 1. They follow the cue gradually.
    float steps_to_next;
    int section, step; // What is played next. Steps count from the start of the section.
    const char *next_chord;
    Chord harmony;
    PartCursor cursors[MELODY_PARTS + ACCOMPANYING_PARTS];
    int dropped_notes; // Those for which the orchestra had no room.
} Sequencer;

// Writes the next block. The same cues always give the same samples.
void sequencer_render(Sequencer *sequencer, MusicCue cue, float out[BLOCK_FRAMES][2]);
