#include "client/gl/image.h"

#include "client/gl/exif.h"
#include "client/gl/stb.h"
#include "common/base/integer.h"
#include "common/base/memory.h"
#include "common/os/files.h"

#include <glad/gl.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CHANNELS = 4, MAX_FILE_BYTES = 512 << 20 };

static const char readable_formats[] = "PNG, JPEG, BMP, TGA, GIF, PSD, HDR, PIC or PNM";

static bool blame_format(const uint8_t *bytes, size_t length, Problem *problem) {
    static const struct {
        const char *name, *signature;
        size_t offset;
        bool is_readable;
    } formats[] = {
        {"PNG", "\x89PNG", 0, true},
        {"JPEG", "\xFF\xD8", 0, true},
        {"BMP", "BM", 0, true},
        {"GIF", "GIF8", 0, true},
        {"PSD", "8BPS", 0, true},
        {"WebP", "WEBP", 8, false},
        {"AVIF", "ftypavi", 4, false},
        {"HEIC", "ftyphei", 4, false},
        {"TIFF", "II*", 0, false},
        {"TIFF", "MM", 0, false},
        {"DDS", "DDS ", 0, false},
        {"KTX", "KTX", 1, false},
        {"OpenEXR", "v/1\x01", 0, false},
        {"GIMP's XCF", "gimp xcf", 0, false},
        {"SVG or a web page", "<", 0, false},
    };
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        size_t size = strlen(formats[i].signature);
        if (length >= formats[i].offset + size &&
            memcmp(bytes + formats[i].offset, formats[i].signature, size) == 0) {
            return problem_set(problem,
                               formats[i].is_readable
                                   ? "the %s is damaged, cut short or of a rare kind"
                                   : "it is %s, which cannot be read: save it as PNG or JPEG",
                               formats[i].name);
        }
    }
    return problem_set(problem, "it is not a %s picture", readable_formats);
}

static Image reoriented(const Image *image, Orientation orientation) {
    Image out = {orientation.transposes ? image->height : image->width,
                 orientation.transposes ? image->width : image->height,
                 memory_allocate((size_t)image->width * image->height, CHANNELS)};
    for (int y = 0; y < out.height; y++) {
        for (int x = 0; x < out.width; x++) {
            int across = orientation.flips_x ? out.width - 1 - x : x;
            int down = orientation.flips_y ? out.height - 1 - y : y;
            memcpy(image_pixel(&out, x, y),
                   orientation.transposes ? image_pixel(image, down, across)
                                          : image_pixel(image, across, down),
                   CHANNELS);
        }
    }
    return out;
}

bool image_decode(const uint8_t *bytes, size_t length, Image *image, Problem *problem) {
    int width = 0;
    int height = 0;
    if (stbi_info_from_memory(bytes, (int)length, &width, &height, NULL) &&
        (width > IMAGE_MAX_SIDE || abs(height) > IMAGE_MAX_SIDE)) {
        return problem_set(problem, "it is %dx%d, and the limit is %dx%d", width, abs(height),
                           IMAGE_MAX_SIDE, IMAGE_MAX_SIDE);
    }
    image->pixels =
        stbi_load_from_memory(bytes, (int)length, &image->width, &image->height, NULL, CHANNELS);
    if (image->pixels == NULL) {
        // stb_image does not give the size of a picture that is too large even for itself.
        const char *reason = stbi_failure_reason();
        return reason != NULL && strcmp(reason, "too large") == 0
                   ? problem_set(problem, "it is too large: the limit is %dx%d", IMAGE_MAX_SIDE,
                                 IMAGE_MAX_SIDE)
                   : blame_format(bytes, length, problem);
    }
    if (image->width == 0 || image->height == 0) {
        image_destroy(image);
        return problem_set(problem, "it has no pixels");
    }
    Orientation orientation = exif_orientation(bytes, length);
    if (orientation.transposes || orientation.flips_x || orientation.flips_y) {
        Image stored = *image;
        *image = reoriented(&stored, orientation);
        image_destroy(&stored);
    }
    return true;
}

static bool load(const char *path, Image *image, Problem *problem) {
    size_t length = 0;
    char *bytes = file_read(path, MAX_FILE_BYTES, &length, problem);
    bool ok = bytes != NULL && image_decode((const uint8_t *)bytes, length, image, problem);
    free(bytes);
    return ok;
}

static bool add_alpha(Image *image, const char *path, Problem *problem) {
    Image alpha = {0};
    bool fits = load(path, &alpha, problem) && alpha.pixels != NULL &&
                alpha.width == image->width && alpha.height == image->height;
    for (size_t i = 0; fits && i < (size_t)image->width * image->height; i++) {
        image->pixels[i * CHANNELS + 3] = alpha.pixels[i * CHANNELS];
    }
    image_destroy(&alpha);
    if (!fits) {
        image_destroy(image);
    }
    return fits || problem_set(problem, "its alpha channel is not a picture of the same size");
}

bool image_load(const char *path, void *image, Problem *problem) {
    Path alpha;
    snprintf(alpha.text, sizeof alpha.text, "%s.alpha", path);
    return load(path, image, problem) &&
           (!file_exists(alpha.text) || add_alpha(image, alpha.text, problem));
}

// Averages the pixels from (left, top) up to (right, bottom).
static void average(const Image *image, int left, int top, int right, int bottom, uint8_t *out) {
    int sums[CHANNELS] = {0};
    for (int y = top; y < bottom; y++) {
        for (int i = 0; i < (right - left) * CHANNELS; i++) {
            sums[i % CHANNELS] += image_pixel(image, left, y)[i];
        }
    }
    int count = int_max((right - left) * (bottom - top), 1);
    for (int channel = 0; channel < CHANNELS; channel++) {
        out[channel] = (uint8_t)((sums[channel] + count / 2) / count);
    }
}

void image_shrink(Image *image, int max_side) {
    int factor = (int_max(image->width, image->height) + max_side - 1) / max_side;
    if (factor <= 1) {
        return;
    }
    Image small = {int_max(image->width / factor, 1), int_max(image->height / factor, 1), NULL};
    small.pixels = memory_allocate((size_t)small.width * small.height, CHANNELS);
    for (int y = 0; y < small.height; y++) {
        for (int x = 0; x < small.width; x++) {
            average(image, x * image->width / small.width, y * image->height / small.height,
                    (x + 1) * image->width / small.width, (y + 1) * image->height / small.height,
                    image_pixel(&small, x, y));
        }
    }
    image_destroy(image);
    *image = small;
}

Image image_halved(const Image *image) {
    Image half = {int_max(image->width / 2, 1), int_max(image->height / 2, 1), NULL};
    half.pixels = memory_allocate((size_t)half.width * half.height, CHANNELS);
    int right = image->width > 1 ? CHANNELS : 0;
    for (int y = 0; y < half.height; y++) {
        const uint8_t *upper = image_pixel(image, 0, 2 * y);
        const uint8_t *lower = image_pixel(image, 0, int_min(2 * y + 1, image->height - 1));
        uint8_t *out = image_pixel(&half, 0, y);
        for (int i = 0; i < half.width * CHANNELS; i++) {
            int left = 2 * i - i % CHANNELS;
            int sum = upper[left] + upper[left + right] + lower[left] + lower[left + right];
            out[i] = (uint8_t)((sum + 2) / 4);
        }
    }
    return half;
}

Image image_of_framebuffer(int width, int height) {
    size_t row_bytes = (size_t)width * CHANNELS;
    uint8_t *upside_down = memory_allocate(height, row_bytes);
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, upside_down);
    Image image = {width, height, memory_allocate(height, row_bytes)};
    for (int y = 0; y < height; y++) {
        uint8_t *row = image.pixels + y * row_bytes;
        memcpy(row, upside_down + (height - 1 - y) * row_bytes, row_bytes);
        for (int x = 0; x < width; x++) {
            row[x * CHANNELS + 3] = UINT8_MAX;
        }
    }
    free(upside_down);
    return image;
}

bool image_save(const Image *image, const char *path, Problem *problem) {
    return stbi_write_png(path, image->width, image->height, CHANNELS, image->pixels, 0) ||
           problem_set(problem, "Cannot write %s: %s.", path, strerror(errno));
}

void image_destroy(Image *image) {
    free(image->pixels);
    *image = (Image){0};
}
