// Textures made from images. Release one with glDeleteTextures.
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

// It repeats and has mipmaps. v is 0 at the image's top. The texture is left bound.
GLuint texture_create(const Image *image);
void texture_set_filter(GLuint texture, TextureFilter filter);

enum { CUBE_FACES = 6 };

// Takes square faces stacked from top to bottom: +x, -x, +y, -y, +z, -z. It is left bound.
GLuint texture_create_cube(const Image *faces);

// These give an existing texture another picture, which may have another size.
void texture_replace(GLuint texture, const Image *image);
void texture_replace_cube(GLuint texture, const Image *faces);
