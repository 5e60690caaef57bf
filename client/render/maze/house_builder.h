// The panels, timbers and windows of which houses are built. They all face +z, and take their
// texture from one of the strips of textures/house.png, so that a whole house is one draw call.
#pragma once

#include "client/render/mesh_builder.h"

enum { HOUSE_TIMBER = 0x6c4830, HOUSE_SNOW = 0xf4f8ff };

typedef enum { STRIP_PLASTER, STRIP_STONE, STRIP_BOARDS, STRIP_BOARD, STRIP_BLANK } Strip;

typedef struct {
    MeshBuilder mesh;
    bool is_fine; // Otherwise timbers are flat and small things are left out.
} HouseBuilder;

// Spreads a strip over the vertices from `first` on. It runs in the direction `along`, and fills
// their whole extent in the direction `across`.
void house_map(HouseBuilder *house, int first, Strip strip, vec3s along, vec3s across);

// A rectangle from `low` to `high`, in the brush's colour.
void house_panel(HouseBuilder *house, Strip strip, vec2s low, vec2s high, float z);

// A beam that stands out from the depth of its two ends, in the brush's colour.
void house_timber(HouseBuilder *house, vec3s from, vec3s to, float width);

// A lit window. `sill` is the middle of its lower edge, and each pane is of the size `pane`.
void house_window(HouseBuilder *house, vec3s sill, vec2s pane, int columns, int rows);
