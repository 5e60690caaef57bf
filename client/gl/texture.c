#include "client/gl/texture.h"

#include "client/gl/dialect.h"

#include <math.h>
#include <stddef.h>

// glGenerateMipmap is not used, because a software renderer compiles shaders for it at every start.
// NOLINTNEXTLINE(misc-no-recursion): each level halves the picture.
static void upload_levels(const Image *image, GLint level) {
    // Not an sRGB format: software renderers filter those several times slower.
    glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, image->width, image->height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, image->pixels);
    if (image->width > 1 || image->height > 1) {
        Image half = image_halved(image);
        upload_levels(&half, level + 1);
        image_destroy(&half);
    }
}

void texture_fill(GLuint texture, const Image *image) {
    glBindTexture(GL_TEXTURE_2D, texture);
    upload_levels(image, 0);
}

void texture_set_filter(GLuint texture, TextureFilter filter) {
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    filter == FILTER_FAST ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
    float most = gl_max_anisotropy();
    if (most > 0) {
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT,
                        filter == FILTER_SHARP ? fminf(most, 8) : 1);
    }
}

void texture_fill_cube(GLuint texture, const Image *faces) {
    glBindTexture(GL_TEXTURE_CUBE_MAP, texture);
    int side = faces->width;
    for (int face = 0; face < CUBE_FACES; face++) {
        glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, GL_RGBA8, side, side, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, faces->pixels + (size_t)face * side * side * 4);
    }
    glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}
