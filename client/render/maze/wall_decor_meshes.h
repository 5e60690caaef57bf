// The meshes of the decor that tells corridors apart. All but the turret and the trunk belong on a
// wall's face.
#pragma once

#include "client/gl/mesh.h"
#include "client/render/vectors.h"

typedef enum {
    WALL_DECOR_TORCH,  // Its flame takes a tint.
    WALL_DECOR_BANNER, // Takes a tint.
    WALL_DECOR_WREATH,
    WALL_DECOR_WINDOW,
    WALL_DECOR_STRING_LIGHTS,
    WALL_DECOR_LANTERN,
    WALL_DECOR_BUNTING,
    WALL_DECOR_BARRELS,
    WALL_DECOR_FLOWERS, // Takes a tint.
    WALL_DECOR_BENCH,
    WALL_DECOR_GARDEN_LAMP,
    WALL_DECOR_CRYSTALS, // Takes a tint.
    WALL_DECOR_ICICLES,  // Takes a tint.
    WALL_DECOR_TRUNK,
    WALL_DECOR_TURRET, // The top of a tall pillar, with a roof that takes a tint.
} WallDecor;
enum { WALL_DECOR_COUNT = WALL_DECOR_TURRET + 1 };

#define TORCH_FLAME vector(0, 3.75F, 0.5F)
#define LANTERN_FLAME vector(2.1F, 4.15F, 0.62F)
#define GARDEN_LAMP_GLOBE vector(1.5F, 3.9F, 0.55F)
#define TURRET_LAMP_HEIGHT 1.1F

Mesh wall_decor_mesh_create(WallDecor decor);

enum { STRING_LIGHT_BULBS = 9 };

vec3s string_light_bulb_position(int bulb);
uint32_t string_light_bulb_colour(int bulb);
