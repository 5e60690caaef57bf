#include "common/maze_files/bitmap.h"

#include "common/base/image_decoder.h"
#include "common/base/integer.h"
#include "common/base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    WHITE = UINT8_MAX,
    LEAST_CONTRAST = 32,
    LEAST_SATURATION = 96, // Between the strongest channel of a coloured pixel and its weakest.
    // A thin line that falls between two pixels leaves each half as dark, and is still a wall.
    WALL_DARKNESS_PERCENT = 40,
};

typedef struct {
    uint8_t red, green, blue, alpha;
} Pixel;

bool bitmap_is_png(const char *bytes, size_t length) {
    return length >= 4 && memcmp(bytes, "\x89PNG", 4) == 0;
}

// As it looks on white paper.
static int brightness(Pixel pixel) {
    int opaque = (2 * pixel.red + 5 * pixel.green + pixel.blue) / 8;
    return WHITE - (WHITE - opaque) * pixel.alpha / WHITE;
}

static bool is_coloured(Pixel pixel) {
    return int_max(pixel.red, int_max(pixel.green, pixel.blue)) -
               int_min(pixel.red, int_min(pixel.green, pixel.blue)) >=
           LEAST_SATURATION;
}

static bool find_walls(Bitmap *bitmap, const Pixel *pixels, Problem *problem) {
    int count = bitmap->width * bitmap->height;
    int darkest = WHITE;
    int brightest = 0;
    for (int i = 0; i < count; i++) {
        darkest = int_min(darkest, brightness(pixels[i]));
        brightest = int_max(brightest, brightness(pixels[i]));
    }
    int contrast = brightest - darkest;
    if (contrast < LEAST_CONTRAST) {
        return problem_set(problem, "the picture has no dark walls on a light floor");
    }
    int threshold = brightest - contrast * WALL_DARKNESS_PERCENT / 100;
    int grey = 0;
    int coloured = 0;
    int halftones = 0;
    for (int i = 0; i < count; i++) {
        int level = brightness(pixels[i]);
        bool is_grey = !is_coloured(pixels[i]);
        grey += level < threshold && is_grey;
        coloured += level < threshold && !is_grey;
        halftones += is_grey && level > darkest + contrast / 8 && level < brightest - contrast / 8;
    }
    bitmap->is_soft = halftones > grey / 16;
    bitmap->is_wall = memory_allocate(count, sizeof(bool));
    for (int i = 0; i < count; i++) {
        bitmap->is_wall[i] =
            brightness(pixels[i]) < threshold && (coloured > grey || !is_coloured(pixels[i]));
    }
    return true;
}

// stb would call a picture damaged whose size overflows, so the header is read here.
static bool read_sides(const char *bytes, size_t length, unsigned long sides[2], Problem *problem) {
    enum { TYPE_AT = 12, SIDES_AT = 16, SIDE_BYTES = 4 };
    if (length < SIDES_AT + 2 * SIDE_BYTES || memcmp(bytes + TYPE_AT, "IHDR", 4) != 0) {
        return problem_set(problem, "the PNG's header is damaged or cut short");
    }
    for (int i = 0; i < 2 * SIDE_BYTES; i++) {
        sides[i / SIDE_BYTES] = sides[i / SIDE_BYTES] << 8 | (uint8_t)bytes[SIDES_AT + i];
    }
    return (sides[0] <= BITMAP_MAX_SIDE && sides[1] <= BITMAP_MAX_SIDE) ||
           problem_set(problem,
                       "the picture is too large: it is %lu by %lu pixels, and the limit is %d a "
                       "side",
                       sides[0], sides[1], BITMAP_MAX_SIDE);
}

size_t bitmap_count_pixels(const char *bytes, size_t length) {
    unsigned long sides[2] = {0};
    return bitmap_is_png(bytes, length) && read_sides(bytes, length, sides, &(Problem){0})
               ? sides[0] * sides[1]
               : 0;
}

bool bitmap_decode_png(Bitmap *bitmap, const char *bytes, size_t length, Problem *problem) {
    *bitmap = (Bitmap){0};
    if (!read_sides(bytes, length, (unsigned long[2]){0}, problem)) {
        return false;
    }
    stbi_uc *pixels = stbi_load_from_memory((const stbi_uc *)bytes, (int)length, &bitmap->width,
                                            &bitmap->height, NULL, sizeof(Pixel));
    bool ok = pixels != NULL ? find_walls(bitmap, (const Pixel *)pixels, problem)
                             : problem_set(problem, "the PNG is damaged or cut short");
    stbi_image_free(pixels);
    return ok;
}

void bitmap_destroy(Bitmap *bitmap) {
    free(bitmap->is_wall);
    *bitmap = (Bitmap){0};
}

static int count_walls(const Bitmap *bitmap, PixelBox box) {
    int count = 0;
    for (int y = box.top; y < box.top + box.height; y++) {
        for (int x = box.left; x < box.left + box.width; x++) {
            count += bitmap_is_wall(bitmap, x, y);
        }
    }
    return count;
}

// Narrows a run of lines to those from the first to the last that has at least half as many wall
// pixels as any.
static void trim_to_walls(const int *walls, int *first, int *count) {
    int most = 0;
    for (int i = 0; i < *count; i++) {
        most = int_max(most, walls[i]);
    }
    while (2 * walls[*count - 1] < most) {
        --*count;
    }
    for (*first = 0; 2 * walls[*first] < most; ++*first) {
        --*count;
    }
}

static bool is_mostly_wall(const Bitmap *bitmap, PixelBox box) {
    return 2 * count_walls(bitmap, box) >= box.width * box.height;
}

static bool has_outer_wall(const Bitmap *bitmap, PixelBox box) {
    int right = box.left + box.width - 1;
    int bottom = box.top + box.height - 1;
    return is_mostly_wall(bitmap, (PixelBox){box.left, box.top, box.width, 1}) &&
           is_mostly_wall(bitmap, (PixelBox){box.left, bottom, box.width, 1}) &&
           is_mostly_wall(bitmap, (PixelBox){box.left, box.top, 1, box.height}) &&
           is_mostly_wall(bitmap, (PixelBox){right, box.top, 1, box.height});
}

static bool is_wall_throughout(const Bitmap *bitmap, PixelBox box) {
    return box.width * box.height > 0 && count_walls(bitmap, box) == box.width * box.height;
}

// Whether walls run out from two sides of the box to the picture's edge. What lies round the box is
// then no margin, but the outer passages of a maze that has no outer wall.
static bool has_walls_to_edge(const Bitmap *bitmap, PixelBox box) {
    int right = box.left + box.width;
    int bottom = box.top + box.height;
    bool north = false;
    bool south = false;
    for (int x = box.left; x < right; x++) {
        north |= is_wall_throughout(bitmap, (PixelBox){x, 0, 1, box.top});
        south |= is_wall_throughout(bitmap, (PixelBox){x, bottom, 1, bitmap->height - bottom});
    }
    bool west = false;
    bool east = false;
    for (int y = box.top; y < bottom; y++) {
        west |= is_wall_throughout(bitmap, (PixelBox){0, y, box.left, 1});
        east |= is_wall_throughout(bitmap, (PixelBox){right, y, bitmap->width - right, 1});
    }
    return north + south + west + east >= 2;
}

PixelBox bitmap_find_maze(const Bitmap *bitmap) {
    enum { MOST_CAPTION_PERCENT = 15 };
    int *in_column = memory_allocate(bitmap->width, sizeof(int));
    int *in_row = memory_allocate(bitmap->height, sizeof(int));
    int64_t total = 0;
    for (int y = 0; y < bitmap->height; y++) {
        for (int x = 0; x < bitmap->width; x++) {
            in_column[x] += bitmap_is_wall(bitmap, x, y);
            in_row[y] += bitmap_is_wall(bitmap, x, y);
        }
        total += in_row[y];
    }
    PixelBox whole = {.width = bitmap->width, .height = bitmap->height};
    PixelBox box = whole;
    trim_to_walls(in_column, &box.left, &box.width);
    trim_to_walls(in_row, &box.top, &box.height);
    free(in_column);
    free(in_row);
    int inside = count_walls(bitmap, box);
    bool is_maze = has_outer_wall(bitmap, box) && inside < box.width * box.height &&
                   100 * (total - inside) <= MOST_CAPTION_PERCENT * total &&
                   !has_walls_to_edge(bitmap, box);
    return is_maze ? box : whole;
}
