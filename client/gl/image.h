// Pictures in memory, and their files.
#pragma once

#include "common/base/problem.h"

#include <stddef.h>
#include <stdint.h>

enum { IMAGE_MAX_SIDE = 16384 };

typedef struct {
    int width, height;
    uint8_t *pixels; // Red, green, blue and alpha, row by row from the top.
} Image;

static inline uint8_t *image_pixel(const Image *image, int x, int y) {
    return image->pixels + 4 * ((size_t)y * image->width + x);
}

// Reads whatever format the bytes are in. A picture without an alpha channel is read as opaque, and
// a photograph is turned the way that its camera was held.
bool image_decode(const uint8_t *bytes, size_t length, Image *image, Problem *problem);

// An AssetLoader that decodes a file into an Image. The browser's textures are JPEGs, which have no
// alpha channel, so a second file with .alpha added to the name may hold one.
bool image_load(const char *path, void *image, Problem *problem);

// Scales it down by a whole factor, if either side is longer than `max_side`.
void image_shrink(Image *image, int max_side);

// The next mipmap level: each side is halved and rounded down, but is at least 1.
Image image_halved(const Image *image);

// Reads the bound framebuffer into an opaque image. Call it before swapping buffers.
Image image_of_framebuffer(int width, int height);

bool image_save(const Image *image, const char *path, Problem *problem);
void image_destroy(Image *image);
