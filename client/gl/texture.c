#include "client/gl/texture.h"

#include "client/gl/dialect.h"

#include <math.h>
#include <stddef.h>

void texture_replace(GLuint texture, const Image *image) {
    glBindTexture(GL_TEXTURE_2D, texture);
    // Not an sRGB format: software renderers filter those several times slower.
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image->width, image->height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, image->pixels);
    glGenerateMipmap(GL_TEXTURE_2D);
}

GLuint texture_create(const Image *image) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    texture_replace(texture, image);
    texture_set_filter(texture, FILTER_FAST);
    return texture;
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

void texture_replace_cube(GLuint texture, const Image *faces) {
    glBindTexture(GL_TEXTURE_CUBE_MAP, texture);
    int side = faces->width;
    for (int face = 0; face < CUBE_FACES; face++) {
        glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, GL_RGBA8, side, side, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, faces->pixels + (size_t)face * side * side * 4);
    }
}

GLuint texture_create_cube(const Image *faces) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    texture_replace_cube(texture, faces);
    glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}
