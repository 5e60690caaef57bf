// A picture reduced to what is wall and what is floor.
#pragma once

#include "common/base/problem.h"

#include <stddef.h>
#include <stdint.h>

// Enough for the largest maze at 19 pixels for each cell.
enum { BITMAP_MAX_SIDE = 5000 };

typedef struct {
    int left, top, width, height;
} PixelBox;

typedef struct {
    int width, height;
    bool *is_wall; // Row by row.
    bool is_soft;  // Its edges are anti-aliased or blurred.
} Bitmap;

bool bitmap_is_png(const char *bytes, size_t length);

// Goes by the header alone. Returns 0 unless that is a PNG's which bitmap_decode_png accepts.
size_t bitmap_count_pixels(const char *bytes, size_t length);

// What is transparent is floor, and so are coloured marks on a maze of black walls, such as a
// solution in red. A picture that is too large is refused by its header.
bool bitmap_decode_png(Bitmap *bitmap, const char *bytes, size_t length, Problem *problem);
void bitmap_destroy(Bitmap *bitmap);

// The box of the maze's outer wall, without margins or captions. Where the maze has no outer wall,
// that is the whole picture.
PixelBox bitmap_find_maze(const Bitmap *bitmap);

static inline bool bitmap_is_wall(const Bitmap *bitmap, int x, int y) {
    return bitmap->is_wall[(size_t)y * bitmap->width + x];
}
