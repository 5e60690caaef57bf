// Finds a place from which one thing in a maze's ground can be seen well.
#pragma once

#include "client/render/vectors.h"
#include "common/maze/ground.h"

// The values before these are those of Landmark.
typedef enum {
    MOTIF_ICE = LANDMARK_COUNT,
    MOTIF_DEEP_SNOW,
    MOTIF_FENCE,
    MOTIF_DOOR,
    MOTIF_LEVER,
    MOTIF_TUNNEL,
    MOTIF_COUNT,
} Motif;

// Indexed by Landmark or Motif, and ending with NULL.
extern const char *const motif_names[MOTIF_COUNT + 1];

// Both are on the ground.
typedef struct {
    vec3s from, at;
} Viewpoint;

// Stands in the middle of a cell, as near to that distance as it can. False if the maze has no such
// thing.
bool viewpoint_find(const Maze *maze, Motif motif, float distance, Viewpoint *viewpoint);
