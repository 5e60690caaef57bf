// The colours of the menus and the HUD: a winter evening.
#pragma once

#include <stdint.h>

// 0xRRGGBBAA, in sRGB.
typedef uint32_t Colour;

#define COLOUR_NIGHT ((Colour)0x0A1226FF)   // Shadows, text fields, and text on a light colour.
#define COLOUR_PANEL ((Colour)0x131F3DFF)   // The background of panels.
#define COLOUR_CONTROL ((Colour)0x213259FF) // A control without the focus.
#define COLOUR_RAISED ((Colour)0x334A7DFF)  // A control with the focus.
#define COLOUR_SNOW ((Colour)0xF4F8FFFF)
#define COLOUR_MIST ((Colour)0xA3B5D6FF) // Text that matters less.
#define COLOUR_ICE ((Colour)0x9FE0FFFF)
#define COLOUR_AMBER ((Colour)0xFFBE4DFF) // Tokens, and anything that should stand out.
#define COLOUR_EMBER ((Colour)0xFF7A6BFF) // Danger and errors.
#define COLOUR_FLAME ((Colour)0xFF9440FF)
#define COLOUR_VIOLET ((Colour)0xC9A2FFFF)
#define COLOUR_COMET ((Colour)0xFF8AE6FF)
#define COLOUR_PINE ((Colour)0x7FE0A8FF) // Good news.
#define COLOUR_GOLD ((Colour)0xFFD23EFF)
#define COLOUR_SILVER ((Colour)0xD5DEEBFF)
#define COLOUR_BRONZE ((Colour)0xD98E54FF)

static inline Colour colour_from_rgb(uint32_t rgb) {
    return rgb << 8 | 0xFF;
}

// Multiplies the opacity by a share from 0 to 1.
static inline Colour colour_fade(Colour colour, float share) {
    return (colour & ~0xFFU) | (uint32_t)((float)(colour & 0xFF) * share);
}
