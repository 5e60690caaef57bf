// The meshes that tell one corridor from another. All but the turret hang on a face of masonry.h.
#pragma once

#include "client/gl/mesh.h"
#include "client/render/vectors.h"

typedef enum {
    ORNAMENT_TORCH,
    ORNAMENT_BANNER, // Takes a tint.
    ORNAMENT_WREATH,
    ORNAMENT_WINDOW,
    ORNAMENT_FESTOON,
    ORNAMENT_TURRET, // The top of a tall pillar, with a roof that takes a tint.
} Ornament;
enum { ORNAMENT_COUNT = ORNAMENT_TURRET + 1 };

#define TORCH_FLAME vector(0, 3.75F, 0.5F)
#define TURRET_LAMP_HEIGHT 1.1F

Mesh ornament_build(Ornament ornament);

enum { FESTOON_BULBS = 9 };

vec3s ornament_bulb_position(int bulb);
uint32_t ornament_bulb_colour(int bulb);
