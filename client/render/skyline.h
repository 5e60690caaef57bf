// Between walls, the sky and the land show in only a part of the picture. Drawing them nowhere else
// saves testing the depth of every pixel that they would cover.
#pragma once

#include "client/render/visibility.h"

// From (-1, -1) at the picture's bottom left to (1, 1). Empty if `low` is beyond `high`.
typedef struct {
    vec2s low, high;
} Skyline;

Skyline skyline_find(const Visibility *visibility, mat4s world_to_clip);
