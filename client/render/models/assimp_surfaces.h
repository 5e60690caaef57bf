// The properties of a file's materials that the game uses, and their base-colour textures.
#pragma once

#include "client/render/models/assimp_files.h"

typedef struct {
    vec3s colour;
    float tint_share, glow;
    Finish finish;
    int texture, sides; // As in ModelSection.
    unsigned uv_channel;
    struct aiUVTransform uv_transform;
} Surface;

// Fills one surface for each of the scene's materials, and adds their textures to the model. A
// texture that is missing or unreadable is a flaw, and no failure.
bool surfaces_read(Import *import, Surface *surfaces, Problem *problem);

// Where a vertex with those coordinates lies in the texture, with v = 0 at its top.
void surface_place_uv(const Surface *surface, struct aiVector3D given, float uv[2]);
