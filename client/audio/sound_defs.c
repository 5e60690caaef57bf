#include "client/audio/sound_defs.h"

#include "common/world/doors.h"

#define DOOR_SECONDS (DOOR_MOVE_MS / 1000.0F)

// The tunes all keep to C major, so that they agree when they overlap.
#define C3 130.81F
#define E3 164.81F
#define F3 174.61F
#define A3 220.00F
#define C4 261.63F
#define E4 329.63F
#define G4 392.00F
#define C5 523.25F
#define E5 659.26F
#define G5 783.99F
#define A5 880.00F
#define C6 1046.50F
#define E6 1318.51F
#define G6 1567.98F
#define C7 2093.00F

// clang-format off
#define CHIME(start, length, hz, gain) \
    {TIMBRE_BELL, start, length, hz, hz, gain, 0.004F / (length), 4}
#define HORN(start, length, hz, gain) \
    {TIMBRE_REED, start, length, hz, hz, gain, 0.03F / (length), 1}
#define THUMP(start, length, hz, gain) {TIMBRE_PURE, start, length, hz, (hz) / 2.0F, gain, 0.04F, 3}
#define GUST(timbre, start, length, from, to, gain) {timbre, start, length, from, to, gain, 0.5F, 0}
#define CRACK(start, hz) {TIMBRE_GRIT, start, 0.06F, hz, hz, 1.6F, 0.03F, 4}
#define CACKLE(start, hz) {TIMBRE_REED, start, 0.11F, hz, (hz) * 0.8F, 1, 0.15F, 1}

// A snowman heaves himself forward: a weight, snow packing under it, and a squeak.
#define HEAVE(start, hz) \
    THUMP(start, 0.18F, 150, 0.7F), \
    {TIMBRE_GRIT, start, 0.46F, hz, (hz) * 1.7F, 1, 0.25F, 0.8F}, \
    {TIMBRE_GRIT, (start) + 0.05F, 0.36F, (hz) * 3.6F, (hz) * 2.8F, 0.6F, 0.3F, 1}

const SoundDef sound_defs[SOUND_COUNT] = {
    [SOUND_WIND] = {12, 0.09F, {
        GUST(TIMBRE_AIR, 0, 8, 180, 320, 1), GUST(TIMBRE_AIR, 4, 8, 380, 200, 0.9F),
        GUST(TIMBRE_AIR, 8, 8, 220, 280, 1), GUST(TIMBRE_WHISTLE, 1, 5, 480, 700, 0.3F),
        GUST(TIMBRE_WHISTLE, 7, 5, 760, 520, 0.22F)}},
    [SOUND_SURF] = {11, 0.3F, {
        GUST(TIMBRE_AIR, 0, 11, 160, 200, 0.4F), GUST(TIMBRE_AIR, 5.5F, 11, 200, 160, 0.4F),
        {TIMBRE_AIR, 0, 5, 250, 900, 1, 0.3F, 1}, {TIMBRE_AIR, 1.2F, 5, 2000, 3400, 0.4F, 0.15F, 1},
        {TIMBRE_AIR, 5.8F, 4.6F, 300, 800, 0.8F, 0.35F, 1},
        {TIMBRE_AIR, 7.1F, 4.6F, 1800, 3200, 0.3F, 0.15F, 1}}},
    [SOUND_CRUNCH] = {2.2F, 0.75F, {
        HEAVE(0, 800), HEAVE(0.56F, 690), HEAVE(1.1F, 860), HEAVE(1.66F, 730)}},
    // Two notes that swell and fade half a loop apart add up to a steady one.
    [SOUND_ENGINE] = {1, 0.2F, {
        GUST(TIMBRE_REED, 0, 1, 62, 62, 1), GUST(TIMBRE_REED, 0.5F, 1, 62, 62, 1),
        GUST(TIMBRE_REED, 0, 1, 94, 94, 0.5F), GUST(TIMBRE_REED, 0.5F, 1, 94, 94, 0.5F)}},
    [SOUND_FIRE] = {3, 0.3F, {
        GUST(TIMBRE_AIR, 0, 3, 140, 180, 1), GUST(TIMBRE_AIR, 1.5F, 3, 180, 140, 1),
        CRACK(0.1F, 2600), CRACK(0.47F, 3400), CRACK(0.6F, 1900), CRACK(1.13F, 3000),
        CRACK(1.6F, 2200), CRACK(1.71F, 3800), CRACK(2.2F, 2700), CRACK(2.66F, 2000)}},
    [SOUND_GALE] = {5, 0.34F, {
        GUST(TIMBRE_AIR, 0, 5, 350, 800, 1), GUST(TIMBRE_AIR, 2.5F, 5, 900, 400, 1),
        GUST(TIMBRE_WHISTLE, 0.3F, 3, 620, 1150, 0.8F),
        GUST(TIMBRE_WHISTLE, 2.4F, 3.2F, 1250, 700, 0.7F)}},

    [SOUND_STEP] = {0.17F, 0.2F, {
        THUMP(0, 0.09F, 170, 0.35F), {TIMBRE_GRIT, 0, 0.17F, 1100, 1900, 0.7F, 0.1F, 2}}},
    [SOUND_STEP_ON_ICE] = {0.36F, 0.17F, {
        THUMP(0, 0.03F, 1500, 0.6F), {TIMBRE_WHISTLE, 0, 0.36F, 4300, 3100, 0.5F, 0.15F, 1},
        {TIMBRE_AIR, 0, 0.36F, 3600, 2400, 0.5F, 0.15F, 1}}},
    [SOUND_STEP_IN_DEEP_SNOW] = {0.4F, 0.26F, {
        THUMP(0.03F, 0.2F, 110, 0.8F), {TIMBRE_AIR, 0, 0.4F, 420, 200, 1, 0.3F, 1},
        {TIMBRE_GRIT, 0, 0.4F, 620, 300, 0.4F, 0.3F, 1}}},
    [SOUND_TUNNEL] = {0.7F, 0.45F, {
        {TIMBRE_AIR, 0, 0.5F, 150, 1300, 1, 0.3F, 0}, {TIMBRE_WHISTLE, 0, 0.5F, 240, 900, 0.8F, 0.3F, 0},
        {TIMBRE_PURE, 0.42F, 0.09F, 300, 900, 1.2F, 0.1F, 1}, CHIME(0.48F, 0.22F, G5, 0.3F)}},
    [SOUND_LEVER] = {0.45F, 0.45F, {
        CRACK(0, 1500), CRACK(0.06F, 1700), CRACK(0.12F, 1900), THUMP(0.2F, 0.14F, 230, 1.8F),
        {TIMBRE_BELL, 0.2F, 0.25F, 620, 600, 0.5F, 0.02F, 4}}},
    // The doors rattle as they move, and then slam.
    [SOUND_DOORS] = {DOOR_SECONDS + 0.5F, 0.42F, {
        GUST(TIMBRE_REED, 0, DOOR_SECONDS, 48, 66, 0.5F), GUST(TIMBRE_GRIT, 0, DOOR_SECONDS, 500, 900, 0.7F),
        THUMP(DOOR_SECONDS, 0.35F, 130, 1.5F), {TIMBRE_BELL, DOOR_SECONDS, 0.5F, 311, 300, 0.5F, 0.01F, 4}}},
    [SOUND_GROWL] = {0.9F, 0.6F, {
        {TIMBRE_REED, 0, 0.9F, 70, 104, 1, 0.3F, 0.5F},
        {TIMBRE_REED, 0, 0.9F, 97, 135, 0.8F, 0.3F, 0.5F},
        {TIMBRE_GRIT, 0, 0.9F, 350, 800, 1, 0.4F, 0.5F}}},
    [SOUND_HISS] = {1.1F, 0.5F, {
        {TIMBRE_AIR, 0, 1.1F, 2200, 4600, 0.7F, 0.6F, 0}, GUST(TIMBRE_PURE, 0, 1.1F, 311, 330, 0.4F),
        GUST(TIMBRE_PURE, 0, 1.1F, 440, 466, 0.4F)}},
    [SOUND_SNICKER] = {0.7F, 0.42F, {
        CACKLE(0, 520), CACKLE(0.13F, 560), CACKLE(0.26F, 500), CACKLE(0.4F, 450),
        CACKLE(0.55F, 390)}},
    [SOUND_ROAR] = {1.3F, 0.65F, {
        {TIMBRE_GRIT, 0, 0.2F, 500, 900, 1, 0.6F, 0}, {TIMBRE_REED, 0.2F, 1.1F, 92, 48, 1, 0.15F, 0.5F},
        {TIMBRE_REED, 0.2F, 1.1F, 123, 61, 0.8F, 0.15F, 0.5F},
        {TIMBRE_GRIT, 0.2F, 1.1F, 700, 250, 1, 0.2F, 0.5F}}},
    [SOUND_SNORE] = {2.2F, 0.4F, {
        GUST(TIMBRE_REED, 0, 1.1F, 38, 52, 1), GUST(TIMBRE_GRIT, 0, 1.1F, 260, 420, 0.7F),
        {TIMBRE_WHISTLE, 1.2F, 1, 1300, 650, 0.5F, 0.25F, 0}}},
    [SOUND_TOKEN] = {0.5F, 0.35F, {CHIME(0, 0.2F, G5, 0.7F), CHIME(0.06F, 0.44F, C6, 1)}},
    [SOUND_CHEST] = {0.9F, 0.4F, {
        {TIMBRE_REED, 0, 0.22F, 120, 190, 0.4F, 0.3F, 1}, THUMP(0.18F, 0.12F, 180, 0.8F),
        CHIME(0.22F, 0.4F, C6, 0.6F), CHIME(0.3F, 0.4F, E6, 0.6F), CHIME(0.38F, 0.52F, G6, 0.7F)}},
    [SOUND_CATCH] = {1.1F, 0.7F, {
        THUMP(0, 0.45F, 190, 1.2F), {TIMBRE_AIR, 0, 0.4F, 2400, 300, 1, 0.02F, 3},
        {TIMBRE_GRIT, 0.08F, 1, 1800, 4400, 0.6F, 0.15F, 2},
        {TIMBRE_BELL, 0.05F, 1, 1480, 1400, 0.3F, 0.01F, 3},
        {TIMBRE_BELL, 0.05F, 1, C6, 990, 0.3F, 0.01F, 3}}},
    [SOUND_THAW] = {0.8F, 0.45F, {
        {TIMBRE_GRIT, 0, 0.3F, 4200, 2000, 0.9F, 0.02F, 3}, CHIME(0.06F, 0.4F, E5, 0.7F),
        CHIME(0.14F, 0.4F, A5, 0.7F), CHIME(0.22F, 0.58F, E6, 0.8F),
        {TIMBRE_PURE, 0.36F, 0.09F, 600, 1500, 0.4F, 0.1F, 1}}},
    [SOUND_STUN] = {0.7F, 0.55F, {
        THUMP(0, 0.16F, 420, 1.4F), {TIMBRE_GRIT, 0, 0.12F, 1400, 900, 0.8F, 0.02F, 3},
        {TIMBRE_PURE, 0.06F, 0.64F, 900, 300, 0.4F, 0.1F, 1},
        {TIMBRE_PURE, 0.06F, 0.64F, 912, 310, 0.4F, 0.1F, 1}}},
    [SOUND_THROW] = {0.26F, 0.32F, {{TIMBRE_AIR, 0, 0.26F, 500, 2400, 1, 0.35F, 1}}},
    [SOUND_SPLAT] = {0.3F, 0.42F, {
        THUMP(0, 0.1F, 220, 0.9F), {TIMBRE_GRIT, 0, 0.3F, 1800, 700, 1, 0.02F, 4}}},
    [SOUND_HIT] = {0.5F, 0.6F, {
        THUMP(0, 0.22F, 170, 1.5F), {TIMBRE_GRIT, 0, 0.35F, 2200, 500, 1, 0.02F, 3},
        {TIMBRE_REED, 0.05F, 0.2F, 260, 170, 0.35F, 0.15F, 1}}},
    [SOUND_HIT_SCORED] = {0.3F, 0.3F, {CHIME(0, 0.1F, E6, 0.8F), CHIME(0.05F, 0.25F, C7, 1)}},
    [SOUND_SCOOP] = {0.3F, 0.28F, {
        {TIMBRE_GRIT, 0, 0.14F, 900, 1500, 1, 0.3F, 1}, THUMP(0.14F, 0.07F, 380, 0.7F),
        THUMP(0.22F, 0.07F, 460, 0.7F)}},
    [SOUND_JINGLE] = {0.24F, 0.13F, {
        CHIME(0, 0.12F, 3136, 1), CHIME(0.03F, 0.14F, 3951, 0.7F), CHIME(0.07F, 0.17F, 3520, 0.8F)}},
    [SOUND_SPILL] = {0.8F, 0.36F, {
        CHIME(0.08F, 0.2F, C7, 1), CHIME(0.16F, 0.2F, G6, 0.9F), CHIME(0.26F, 0.2F, E6, 0.9F),
        CHIME(0.38F, 0.2F, C6, 0.8F), CHIME(0.47F, 0.2F, A5, 0.7F), CHIME(0.58F, 0.22F, E5, 0.7F)}},
    [SOUND_BANK] = {1.2F, 0.5F, {
        {TIMBRE_AIR, 0, 0.7F, 200, 1100, 1.1F, 0.2F, 1}, CHIME(0.1F, 0.3F, C5, 0.8F),
        CHIME(0.17F, 0.3F, G5, 0.8F), CHIME(0.24F, 0.3F, C6, 0.8F), CHIME(0.31F, 0.8F, E6, 0.8F),
        CHIME(0.38F, 0.8F, G6, 0.7F), HORN(0.31F, 0.7F, C4, 0.25F)}},
    [SOUND_UNWRAP] = {0.7F, 0.38F, {
        {TIMBRE_GRIT, 0, 0.18F, 2500, 5000, 0.8F, 0.2F, 1},
        {TIMBRE_PURE, 0.14F, 0.07F, 400, 1100, 1, 0.1F, 1}, CHIME(0.22F, 0.3F, A5, 0.8F),
        CHIME(0.3F, 0.4F, E6, 0.9F)}},
    [SOUND_COCOA] = {0.8F, 0.36F, {
        {TIMBRE_PURE, 0, 0.11F, 180, 380, 1, 0.2F, 1}, {TIMBRE_PURE, 0.16F, 0.11F, 220, 460, 1, 0.2F, 1},
        {TIMBRE_WHISTLE, 0.3F, 0.5F, 700, 2200, 0.7F, 0.3F, 0}}},
    [SOUND_TORCH] = {0.9F, 0.5F, {
        {TIMBRE_GRIT, 0, 0.12F, 3000, 4500, 0.7F, 0.1F, 1},
        {TIMBRE_AIR, 0.08F, 0.8F, 160, 700, 1.4F, 0.15F, 1}, CRACK(0.4F, 2600), CRACK(0.6F, 3200)}},
    [SOUND_ICE] = {0.8F, 0.36F, {
        {TIMBRE_GRIT, 0, 0.7F, 2200, 5200, 0.9F, 0.1F, 1}, CHIME(0.1F, 0.5F, G6, 0.5F),
        CHIME(0.25F, 0.55F, C7, 0.5F)}},
    [SOUND_SLIP] = {0.7F, 0.4F, {
        {TIMBRE_PURE, 0, 0.25F, 500, 1500, 0.8F, 0.2F, 0},
        {TIMBRE_PURE, 0.2F, 0.5F, 1500, 350, 0.8F, 0.1F, 0},
        {TIMBRE_AIR, 0, 0.7F, 3500, 2000, 0.5F, 0.1F, 1}}},
    [SOUND_MELT] = {1.2F, 0.5F, {
        {TIMBRE_AIR, 0, 1.2F, 5000, 2500, 0.8F, 0.05F, 1},
        {TIMBRE_REED, 0, 0.9F, 240, 60, 0.7F, 0.05F, 0.5F},
        {TIMBRE_PURE, 0.8F, 0.09F, 500, 1300, 0.6F, 0.1F, 1}}},
    [SOUND_COMET] = {2, 0.4F, {
        {TIMBRE_WHISTLE, 0, 2, 2600, 700, 0.8F, 0.15F, 0.5F}, CHIME(0, 0.6F, C7, 0.7F),
        CHIME(0.2F, 0.6F, G6, 0.7F), CHIME(0.4F, 0.6F, E6, 0.7F), CHIME(0.6F, 1.2F, C6, 0.8F)}},
    [SOUND_ALARM] = {1.7F, 0.45F, {
        HORN(0, 0.55F, A3, 1), HORN(0, 0.55F, E3, 0.7F), HORN(0.5F, 1.2F, E4, 1),
        HORN(0.5F, 1.2F, A3, 0.7F)}},
    [SOUND_TICK] = {0.25F, 0.3F, {THUMP(0, 0.04F, 1400, 0.6F), CHIME(0, 0.25F, G5, 1)}},
    [SOUND_EMOTE] = {0.45F, 0.22F, {
        {TIMBRE_PURE, 0, 0.2F, G5, G6, 1, 0.3F, 0}, {TIMBRE_PURE, 0.2F, 0.25F, G6, C6, 1, 0.2F, 0}}},
    [SOUND_WAY_OUT] = {1.8F, 0.5F, {
        THUMP(0, 0.12F, 260, 1), {TIMBRE_REED, 0.15F, 0.55F, 70, 130, 0.45F, 0.3F, 0},
        THUMP(0.68F, 0.25F, 110, 1.5F), CHIME(0.75F, 0.8F, G5, 0.7F), CHIME(0.95F, 0.85F, C6, 0.8F)}},
    [SOUND_LIFE_LOST] = {0.9F, 0.42F, {
        CRACK(0, 3200), THUMP(0, 0.2F, 120, 1.3F), CHIME(0.1F, 0.4F, E5, 0.7F),
        CHIME(0.3F, 0.6F, C5, 0.7F), HORN(0.3F, 0.55F, A3, 0.3F)}},
    [SOUND_LEVEL_UP] = {1.7F, 0.55F, {
        CHIME(0, 0.6F, C5, 1), CHIME(0.11F, 0.6F, E5, 1), CHIME(0.22F, 0.6F, G5, 1),
        CHIME(0.36F, 1.3F, C6, 1), CHIME(0.38F, 1.3F, E6, 0.5F), CHIME(0.52F, 1.1F, C7, 0.25F),
        HORN(0.36F, 1.2F, C4, 0.25F), HORN(0.36F, 1.2F, G4, 0.15F)}},
    [SOUND_LOST] = {2.2F, 0.4F, {
        HORN(0.3F, 0.5F, C4, 1), HORN(0.62F, 0.5F, A3, 1), HORN(0.94F, 0.5F, F3, 1),
        {TIMBRE_REED, 1.26F, 0.94F, E3, 150, 1, 0.04F, 0.5F}}},
    [SOUND_VICTORY] = {2.4F, 0.55F, {
        HORN(0, 0.18F, G4, 0.7F), HORN(0.16F, 0.18F, G4, 0.7F), HORN(0.32F, 0.4F, C5, 0.7F),
        HORN(0.64F, 0.18F, G4, 0.7F), HORN(0.8F, 1.6F, E5, 0.6F), HORN(0.8F, 1.6F, C5, 0.4F),
        HORN(0.8F, 1.6F, E4, 0.3F), HORN(0.8F, 1.6F, C3, 0.4F), CHIME(0.8F, 1, C6, 0.5F),
        CHIME(0.95F, 1, E6, 0.5F), CHIME(1.1F, 1, G6, 0.5F), CHIME(1.25F, 1.1F, C7, 0.4F)}},
    [SOUND_MARK] = {0.6F, 0.3F, {CHIME(0, 0.3F, A5, 1), CHIME(0.15F, 0.45F, A5, 0.6F)}},
    [SOUND_CHAT] = {0.16F, 0.18F, {
        {TIMBRE_PURE, 0, 0.07F, 500, 700, 1, 0.1F, 1},
        {TIMBRE_PURE, 0.07F, 0.09F, 700, 940, 1, 0.1F, 1}}},
    [SOUND_MENU_MOVE] = {0.04F, 0.08F, {{TIMBRE_PURE, 0, 0.04F, 1300, 1100, 1, 0.06F, 3}}},
    [SOUND_MENU_CONFIRM] = {0.25F, 0.18F, {CHIME(0, 0.12F, E5, 0.7F), CHIME(0.05F, 0.2F, A5, 1)}},
};
// clang-format on
