// Makes a cubemap of a panorama, which is the form that most skies are published in.
#pragma once

#include "client/gl/image.h"

// The panorama is equirectangular, with north in its middle. It is replaced by six faces, stacked
// as texture_create_cube takes them.
void panorama_make_cube(Image *image);
