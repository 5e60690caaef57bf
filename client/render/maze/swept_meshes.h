// The meshes of hedges and of a cave's ice. Each wall is a cross-section swept along a path, for
// one quarter of a cell: from a junction at the origin to the cell's centre at x = z = 3. The
// quarters meet exactly, and shaders/lib/rough_vertex.glsl makes them uneven, so that no two look
// alike.
#pragma once

#include "client/gl/mesh.h"

typedef enum {
    SECTION_HEDGE,
    SECTION_OVERHANG, // It leans over the corridor, and leaves only a crack of sky.
    SECTION_RIDGE,    // The cave's walls without their overhang, for a camera above them.
    SECTION_COUNT,
} SweptSection;

typedef enum {
    PATH_STRAIGHT, // Along x.
    PATH_INNER_CORNER,
    PATH_OUTER_CORNER,
    PATH_COUNT,
} SweptPath;

// These stand on the origin. A topiary stands on a hedge, and an arch spans a cell along x.
typedef enum { TOPIARY_BALL, TOPIARY_CONE, TOPIARY_ARCH, TOPIARY_CROWN, TOPIARY_COUNT } Topiary;

typedef struct {
    Mesh walls[SECTION_COUNT][PATH_COUNT];
    Mesh topiaries[TOPIARY_COUNT];
} SweptMeshes;

void swept_meshes_create(SweptMeshes *meshes);
void swept_meshes_destroy(SweptMeshes *meshes);
