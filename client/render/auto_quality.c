#include "client/render/auto_quality.h"

// A swap that waits for a 60 Hz screen is neither slow nor quick.
static const float slow_frame = 1.0F / 45;
static const float quick_frame = 1.0F / 100; // Each quality costs up to twice the one below.
static const float trial_seconds = 2;
enum { TRIAL_FRAMES = 8 };

AutoQuality auto_quality_start(bool software) {
    return (AutoQuality){.quality = software ? QUALITY_LOW : QUALITY_HIGH, .ceiling = QUALITY_HIGH};
}

Quality auto_quality_update(AutoQuality *automatic, float seconds) {
    automatic->elapsed += seconds;
    automatic->frames++;
    automatic->slow_frames += seconds > slow_frame;
    automatic->quick_frames += seconds < quick_frame;
    if (automatic->elapsed < trial_seconds || automatic->frames < TRIAL_FRAMES) {
        return automatic->quality;
    }

    // Frames are counted, not averaged, so that one long stall decides nothing.
    AutoQuality next = {.quality = automatic->quality, .ceiling = automatic->ceiling};
    if (automatic->slow_frames * 2 > automatic->frames && next.quality > QUALITY_LOW) {
        next.ceiling = --next.quality;
    } else if (automatic->quick_frames * 10 >= automatic->frames * 9 &&
               next.quality < next.ceiling) {
        next.quality++;
    }
    *automatic = next;
    return next.quality;
}
