// Colours as the screen shows them (sRGB), and as light adds up (linear).
#pragma once

#include "common/world/profile.h"

#include <cglm/struct.h>

// Of a code such as 0xFF8000; from 0 to 1, and still sRGB.
static inline vec3s colour_of_code(uint32_t code) {
    vec3s bytes = {{(float)(code >> 16 & 0xFF), (float)(code >> 8 & 0xFF), (float)(code & 0xFF)}};
    return glms_vec3_divs(bytes, 0xFF);
}

static inline vec3s colour_to_linear(vec3s colour) {
    for (int i = 0; i < 3; i++) {
        float value = colour.raw[i];
        colour.raw[i] = value <= 0.04045F ? value / 12.92F : powf((value + 0.055F) / 1.055F, 2.4F);
    }
    return colour;
}

// Grey until the profile has arrived.
static inline uint32_t colour_of_player(const Profile *profile) {
    return profile->colour == COLOUR_ANY ? 0xB0B4C0 : profile->colour;
}
