#include "client/audio/music/sequencer.h"

#include <math.h>
#include <string.h>

// The seconds in which the music goes from calm to tense, and back.
#define TIGHTENING 0.7F
#define RELAXING 4.0F

// The shares by which the tempo rises.
#define TENSE_TEMPO 0.12F
#define HURRIED_TEMPO 0.24F

#define FAINTEST_PART 0.05F
#define OFFBEAT_GAIN 0.85F
#define HELD_SHARE 0.85F // Of a note's length. The gap tells one note from the next.

static float steps_a_second(const Sequencer *sequencer) {
    return scores[sequencer->tune].steps_per_minute / 60 *
           (1 + TENSE_TEMPO * sequencer->tension + HURRIED_TEMPO * sequencer->hurry);
}

static float presence_of(const Sequencer *sequencer, PartCondition condition) {
    switch (condition) {
    case HEARD_WHEN_CALM:
        return 1 - 0.6F * sequencer->tension;
    case HEARD_WHEN_TENSE:
        return sequencer->tension;
    case HEARD_WHEN_HURRIED:
        return sequencer->hurry;
    default:
        return 1;
    }
}

static void play_part(Sequencer *sequencer, const Part *part, PartCursor *cursor) {
    if (part->notes == NULL || --cursor->wait > 0) {
        return;
    }
    if (cursor->next == NULL || *cursor->next == '\0') {
        cursor->next = part->notes;
    }
    Chord chord = notation_read(&cursor->next, &sequencer->harmony);
    cursor->wait = chord.length * part->steps_per_word;
    float presence = presence_of(sequencer, part->condition);
    bool is_on_beat = sequencer->step % (2 * part->steps_per_word) == 0;
    for (int i = 0; i < chord.count && presence > FAINTEST_PART; i++) {
        MusicNote note = {
            .instrument = part->instrument,
            .pitch = chord.pitches[i] + 12 * part->octave,
            .seconds = HELD_SHARE * (float)cursor->wait / steps_a_second(sequencer),
            .gain = part->gain * presence * (is_on_beat ? 1 : OFFBEAT_GAIN),
            .pan = part->pan,
        };
        sequencer->dropped_notes += !orchestra_play(&sequencer->orchestra, note);
    }
}

static void play_step(Sequencer *sequencer) {
    const Score *score = &scores[sequencer->tune];
    const Section *section = &score->sections[sequencer->section];
    if (sequencer->step == 0) {
        sequencer->next_chord = section->chords;
        memset(sequencer->cursors, 0, sizeof sequencer->cursors);
    }
    if (sequencer->step % score->steps_per_bar == 0) {
        sequencer->harmony = notation_read(&sequencer->next_chord, &sequencer->harmony);
    }
    for (int i = 0; i < MELODY_PARTS; i++) {
        play_part(sequencer, &section->melodies[i], &sequencer->cursors[i]);
    }
    for (int i = 0; i < ACCOMPANYING_PARTS; i++) {
        play_part(sequencer, &score->accompaniment[i], &sequencer->cursors[MELODY_PARTS + i]);
    }
    if (++sequencer->step == SECTION_BARS * score->steps_per_bar) {
        int next = sequencer->section + 1;
        sequencer->section = next < MAX_SECTIONS && score->sections[next].chords != NULL ? next : 0;
        sequencer->step = 0;
    }
}

static float follow(float value, float target, float seconds) {
    return fminf(fmaxf(target, value - seconds / RELAXING), value + seconds / TIGHTENING);
}

void sequencer_render(Sequencer *sequencer, MusicCue cue, float out[BLOCK_FRAMES][2]) {
    float seconds = BLOCK_FRAMES / (float)sequencer->orchestra.rate;
    if (cue.tune != sequencer->tune) {
        orchestra_release(&sequencer->orchestra);
        sequencer->tune = cue.tune;
        sequencer->section = sequencer->step = 0;
        sequencer->tension = sequencer->hurry = 0;
        sequencer->steps_to_next = scores[cue.tune].lead_in * steps_a_second(sequencer);
    }
    sequencer->tension = follow(sequencer->tension, cue.tension, seconds);
    sequencer->hurry = follow(sequencer->hurry, cue.hurries ? 1 : 0, seconds);
    sequencer->steps_to_next -= seconds * steps_a_second(sequencer);
    if (sequencer->steps_to_next <= 0) {
        sequencer->steps_to_next += 1;
        play_step(sequencer);
    }
    orchestra_render(&sequencer->orchestra, out);
}
