// Fills textures from images.
#pragma once

#include "client/gl/image.h"

#include <glad/gl.h>

// Larger pictures are scaled down first. They would take much memory and show no more.
enum { TEXTURE_MAX_SIDE = 4096 };

typedef enum {
    FILTER_FAST,   // Bilinear, from the nearest mipmap.
    FILTER_SMOOTH, // Trilinear.
    FILTER_SHARP,  // Anisotropic, if the driver supports that.
} TextureFilter;

// It repeats and has mipmaps. v is 0 at the image's top. The texture is left bound, and may have
// had a picture of any size before.
void texture_fill(GLuint texture, const Image *image);
void texture_set_filter(GLuint texture, TextureFilter filter);

enum { CUBE_FACES = 6 };

// Takes square faces stacked from top to bottom: +x, -x, +y, -y, +z, -z. It is left bound.
void texture_fill_cube(GLuint texture, const Image *faces);
