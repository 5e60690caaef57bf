// How the HUD and the sound fade one value into another.
#pragma once

#include <math.h>

// `part` divided by `whole`, clamped to the range from 0 to 1.
static inline float share_of(float part, float whole) {
    return whole > 0 ? fminf(fmaxf(part / whole, 0), 1) : 0;
}

// Moves toward `target`, covering most of the way in 2 / `rate` seconds at any frame rate.
static inline float ease(float value, float target, float rate, float seconds) {
    return value + (target - value) * (1 - expf(-rate * seconds));
}
