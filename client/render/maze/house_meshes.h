// The meshes of a village. A front stands on the origin, is a cell wide and looks toward +z. A roof
// lies on the origin, along x. Their plaster takes the instance's tint.
#pragma once

#include "client/gl/mesh.h"

typedef enum {
    FRONT_DOOR,
    FRONT_SHUTTERS,
    FRONT_SHOP,
    FRONT_CABIN,
    FRONT_BLANK,
    FRONT_COUNT
} HouseFront;
typedef enum { ROOF_GABLE, ROOF_DORMER, ROOF_CHIMNEY, ROOF_COUNT } HouseRoof;

typedef struct {
    Mesh fronts[FRONT_COUNT], far_fronts[FRONT_COUNT];
    Mesh roofs[ROOF_COUNT];
    Mesh end; // Like a front, but as wide as a wall is thick.
} HouseMeshes;

void house_meshes_create(HouseMeshes *meshes);
void house_meshes_destroy(HouseMeshes *meshes);
