// The meshes of a maze's ground. They look the same in every theme, so that each is learnt once.
//
// A floor stands on its cell's centre. The others stand on the origin, run along x and
// look toward +z: a fitting on a wall's face, and the rest on the line between two cells.
#pragma once

#include "client/gl/mesh.h"
#include "client/render/maze_layout.h"
#include "common/maze/ground.h"

typedef enum {
    GROUND_MESH_FLOOR, // A quarter of a cell of ice or deep snow.
    GROUND_MESH_FENCE,
    GROUND_MESH_DOOR_POSTS, // With the sill. Takes a tint.
    GROUND_MESH_RED_DOOR,
    GROUND_MESH_BLUE_DOOR,
    GROUND_MESH_LEVER_PLATE,
    GROUND_MESH_LEVER,  // Upright, with its pivot on the origin. Its knob takes a tint.
    GROUND_MESH_TUNNEL, // Takes a tint.
    GROUND_MESH_COUNT,
} GroundMesh;

#define DOOR_HEIGHT 4.7F
#define DOOR_LAMP vector(2.15F, 4, 0) // And its mirror image.
#define LEVER_PIVOT vector(0, 1.5F, 0.56F)
#define LEVER_LENGTH 1.35F
#define TUNNEL_DEPTH 0.5F // How far in front of the wall the mouth's darkness is.

// The height of a floor's surface, on which flat things lie.
static inline float floor_top(Floor floor) {
    return floor == FLOOR_DEEP_SNOW ? 0.5F : floor == FLOOR_ICE ? 0.045F : 0;
}

// Raises a point on the ground to the surface of the floor there.
static inline vec3s floor_lift(const Maze *maze, vec3s place) {
    return raised(place, floor_top(ground_at(maze, layout_cell_of(place)).floor));
}

Mesh ground_mesh_create(GroundMesh mesh);
