#include "client/audio/music/orchestra.h"

#include <math.h>
#include <string.h>

#define HALF_TURN_OF_PHASE 2147483648.0F
#define RADIANS_IN_A_HALF_TURN 3.14159265F
#define INAUDIBLE 0.004F // Of a note's full level.
#define VIBRATO_HZ 5.2F

#define REVERB_SEND 0.2F
#define REVERB_FEEDBACK 0.74F
#define REVERB_TREBLE 0.35F

// Times are the seconds in which something falls to about a third.
typedef struct {
    float ratio;              // The modulator's frequency, as a multiple of the carrier's.
    float bite, body;         // The modulation in radians, as the note begins and once it settles.
    float settling;           // The time that this takes.
    float attack;             // The seconds until the note is at its full level.
    float decay, release;     // Its fall while it is held, and afterwards.
    float vibrato, sharpness; // Shares of the frequency. The second is lost as the note settles.
} InstrumentDef;

static const InstrumentDef instruments[INSTRUMENT_COUNT] = {
    [INSTRUMENT_CELESTA] = {4, 0.9F, 0.08F, 0.1F, 0.004F, 0.8F, .release = 0.22F},
    [INSTRUMENT_FLUTE] = {1, 0.9F, 0.5F, 0.08F, 0.05F, 4, 0.07F, .vibrato = 0.005F},
    [INSTRUMENT_CLARINET] = {2, 1.5F, 1, 0.1F, 0.02F, 2.5F, 0.045F, .vibrato = 0.002F},
    [INSTRUMENT_HORN] = {1, 3, 1.9F, 0.2F, 0.03F, 2, 0.06F, 0.003F, -0.006F},
    [INSTRUMENT_HARP] = {1, 1.9F, 0.3F, 0.08F, 0.004F, 0.4F, .release = 0.13F},
    // A ratio just off a whole number beats slowly, like several players on one note.
    [INSTRUMENT_STRINGS] = {1.004F, 1, 1.5F, 0.4F, 0.3F, 6, 0.2F, .vibrato = 0.003F},
    [INSTRUMENT_SHORT_STRINGS] = {1.006F, 3.2F, 2, 0.06F, 0.008F, 0.14F, .release = 0.03F},
    [INSTRUMENT_BASS] = {1, 2.2F, 1, 0.1F, 0.008F, 0.7F, .release = 0.06F},
    [INSTRUMENT_DRUM] = {1.5F, 1.4F, 0.2F, 0.03F, 0.003F, 0.11F, 0.09F, .sharpness = 1.2F},
    // So much modulation, at a ratio that is far from whole, is nearly noise.
    [INSTRUMENT_SLEIGH_BELLS] = {0.371F, 7, 4, 0.05F, 0.004F, 0.05F, .release = 0.05F},
};

bool orchestra_play(Orchestra *orchestra, MusicNote note) {
    for (int i = 0; i < ORCHESTRA_MAX_NOTES; i++) {
        if (!orchestra->notes[i].is_sounding) {
            orchestra->notes[i] = (SoundingNote){.note = note, .is_sounding = true};
            return true;
        }
    }
    return false;
}

void orchestra_release(Orchestra *orchestra) {
    for (int i = 0; i < ORCHESTRA_MAX_NOTES; i++) {
        SoundingNote *sounding = &orchestra->notes[i];
        sounding->note.seconds = fminf(sounding->note.seconds, sounding->age);
    }
}

// Two parabolas, which stay within 0.1% of the sine.
static float sine_of(uint32_t phase) {
    float half_turns = (float)(int32_t)phase / HALF_TURN_OF_PHASE;
    float rough = 4 * half_turns * (1 - fabsf(half_turns));
    return rough * (0.775F + 0.225F * fabsf(rough));
}

// It takes up to 8 turns either way, and drops the whole ones.
static uint32_t phase_of(float half_turns) {
    return (uint32_t)(int32_t)(half_turns * (HALF_TURN_OF_PHASE / 16)) * 16;
}

static float envelope(const InstrumentDef *def, float age, float held) {
    return fminf(age / def->attack, 1) *
           expf(-age / def->decay - fmaxf(age - held, 0) / def->release);
}

// The level moves in a straight line across the block, so that it never jumps.
static void add_note(SoundingNote *sounding, int rate, float out[BLOCK_FRAMES][2]) {
    const MusicNote *note = &sounding->note;
    const InstrumentDef *def = &instruments[note->instrument];
    float unsettled = expf(-sounding->age / def->settling);
    float wobble = def->vibrato * fminf(3 * sounding->age, 1) *
                   sinf(2 * RADIANS_IN_A_HALF_TURN * VIBRATO_HZ * sounding->age);
    float hz =
        440 * exp2f((float)(note->pitch - 69) / 12) * (1 + wobble + def->sharpness * unsettled);
    uint32_t carrier_step = phase_of(2 * hz / (float)rate);
    uint32_t modulator_step = phase_of(2 * hz * def->ratio / (float)rate);
    float depth = (def->body + (def->bite - def->body) * unsettled) / RADIANS_IN_A_HALF_TURN;

    sounding->age += BLOCK_FRAMES / (float)rate;
    float depth_slope = (def->bite - def->body) / RADIANS_IN_A_HALF_TURN *
                        (expf(-sounding->age / def->settling) - unsettled) / BLOCK_FRAMES;
    float level = envelope(def, sounding->age, note->seconds);
    sounding->is_sounding = level > INAUDIBLE || sounding->age < def->attack;
    level = sounding->is_sounding ? level : 0;
    float before = sounding->level;
    float slope = (level - before) / BLOCK_FRAMES;
    float left = note->gain * sqrtf((1 - note->pan) / 2);
    float right = note->gain * sqrtf((1 + note->pan) / 2);
    uint32_t carrier = sounding->carrier;
    uint32_t modulator = sounding->modulator;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        uint32_t shift = phase_of((depth + depth_slope * (float)i) * sine_of(modulator));
        float sample = (before + slope * (float)i) * sine_of(carrier + shift);
        out[i][0] += left * sample;
        out[i][1] += right * sample;
        carrier += carrier_step;
        modulator += modulator_step;
    }
    sounding->carrier = carrier;
    sounding->modulator = modulator;
    sounding->level = level;
}

// A feedback delay network: each line hears its own echo, less half the sum of all four.
static void add_reverb(Orchestra *orchestra, float out[BLOCK_FRAMES][2]) {
    static const int lengths_at_most[REVERB_LINES] = {2053, 2687, 3271, 3989};
    // This keeps a dying echo from sinking into denormal numbers, which are very slow.
    static const float floor_level = 1e-12F;
    int lengths[REVERB_LINES];
    for (int line = 0; line < REVERB_LINES; line++) {
        lengths[line] = lengths_at_most[line] * orchestra->rate / ORCHESTRA_MAX_RATE;
    }
    ReverbLine *lines = orchestra->reverb;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float sum = 0;
        for (ReverbLine *line = lines; line < lines + REVERB_LINES; line++) {
            line->dulled += REVERB_TREBLE * (line->samples[line->at] - line->dulled);
            sum += line->dulled;
        }
        for (int index = 0; index < REVERB_LINES; index++) {
            ReverbLine *line = &lines[index];
            line->samples[line->at] = REVERB_SEND * out[i][index % 2] + floor_level +
                                      REVERB_FEEDBACK * (line->dulled - sum / 2);
            line->at = line->at + 1 < lengths[index] ? line->at + 1 : 0;
        }
        out[i][0] += lines[0].dulled + lines[3].dulled;
        out[i][1] += lines[1].dulled + lines[2].dulled;
    }
}

void orchestra_render(Orchestra *orchestra, float out[BLOCK_FRAMES][2]) {
    memset(out, 0, BLOCK_FRAMES * sizeof *out);
    for (int i = 0; i < ORCHESTRA_MAX_NOTES; i++) {
        if (orchestra->notes[i].is_sounding) {
            add_note(&orchestra->notes[i], orchestra->rate, out);
        }
    }
    add_reverb(orchestra, out);
}
