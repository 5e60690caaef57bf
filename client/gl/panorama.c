#include "client/gl/panorama.h"

#include "client/gl/texture.h"
#include "common/base/integer.h"
#include "common/base/memory.h"

#include <cglm/cglm.h>

#include <string.h>

// `right` and `down` run from -1 to 1 across the face. The table is OpenGL's.
static const uint8_t *pixel_toward(const Image *panorama, int face, float right, float down) {
    const float ways[CUBE_FACES][3] = {{1, -down, -right}, {-1, -down, right}, {right, 1, down},
                                       {right, -1, -down}, {right, -down, 1},  {-right, -down, -1}};
    const float *way = ways[face];
    float across = 0.5F + atan2f(way[0], -way[2]) / (2 * GLM_PIf);
    float from_top = atan2f(hypotf(way[0], way[2]), way[1]) / GLM_PIf;
    return image_pixel(
        panorama, int_clamp((int)(across * (float)panorama->width), 0, panorama->width - 1),
        int_clamp((int)(from_top * (float)panorama->height), 0, panorama->height - 1));
}

void panorama_make_cube(Image *image) {
    image_shrink(image, TEXTURE_MAX_SIDE);
    int side = int_max(image->width / 4, 1);
    Image cube = {side, CUBE_FACES * side, memory_allocate((size_t)CUBE_FACES * side * side, 4)};
    for (int y = 0; y < cube.height; y++) {
        for (int x = 0; x < side; x++) {
            float right = (float)(2 * x + 1) / (float)side - 1;
            float down = (float)(2 * (y % side) + 1) / (float)side - 1;
            memcpy(image_pixel(&cube, x, y), pixel_toward(image, y / side, right, down), 4);
        }
    }
    image_destroy(image);
    *image = cube;
}
