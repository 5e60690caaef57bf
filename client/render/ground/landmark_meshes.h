// The meshes of the landmarks. Each stands on the origin, and below a player's head it stays within
// LANDMARK_RADIUS. No two have the same outline or main colour.
#pragma once

#include "client/gl/mesh.h"
#include "client/render/vectors.h"
#include "common/maze/ground.h"

typedef struct {
    Mesh landmarks[LANDMARK_COUNT]; // There is none for LANDMARK_NONE.
    Mesh sails;                     // The windmill's, which turn about z.
    Mesh paving;                    // A star on the ground round any landmark. Takes a tint.
} LandmarkMeshes;

#define WINDMILL_HUB vector(0, 10.2F, 1.9F)

void landmark_meshes_create(LandmarkMeshes *meshes);
void landmark_meshes_destroy(LandmarkMeshes *meshes);
