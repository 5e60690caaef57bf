// Textures made from images. Release one with glDeleteTextures.
#pragma once

#include "client/gl/image.h"

#include <glad/gl.h>

typedef enum {
    FILTER_FAST,   // Within the nearest mipmap.
    FILTER_SMOOTH, // Between two mipmaps.
    FILTER_SHARP,  // Anisotropic, where the driver can.
} Filter;

// It repeats and has mipmaps. v is 0 at the image's top. The texture is left bound.
GLuint texture_create(const Image *image);
void texture_set_filter(GLuint texture, Filter filter);

enum { CUBE_FACES = 6 };

// From square faces stacked top to bottom: +x, -x, +y, -y, +z, -z. The texture is left bound.
GLuint texture_create_cube(const Image *faces);
