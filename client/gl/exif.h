// How a camera was held, which it notes in a JPEG's Exif data rather than by turning the pixels.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// What to do to the stored picture, in this order, to stand it upright.
typedef struct {
    bool transposes, flips_x, flips_y;
} Orientation;

// All false for a file that is no JPEG, or that does not say.
Orientation exif_orientation(const uint8_t *bytes, size_t length);
