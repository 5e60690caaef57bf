// Where a file's nodes and vertices are, in the game's space: y up, and facing +z.
#pragma once

#include "client/render/models/assimp_files.h"

// A mat4s needs more alignment than the heap promises.
typedef struct {
    float values[4][4];
} Transform;

// From the node's space to the model's.
mat4s node_place(const Import *import, const struct aiNode *node);

// One transform for each vertex of a mesh with bones, as the bones stand at rest. A vertex that no
// bone moves gets `unmoved`. The caller frees them.
Transform *skin_places(const Import *import, const struct aiMesh *mesh, mat4s unmoved);
