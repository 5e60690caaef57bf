// Adds the maze to the scene. Nothing is kept between frames: each wall's look is a hash of the
// level's seed and its position, so neither a new level nor a large one costs anything extra.
#pragma once

#include "client/render/frame_uniforms.h"
#include "client/render/materials/theme.h"
#include "client/render/maze/house_meshes.h"
#include "client/render/maze/swept_meshes.h"
#include "client/render/maze/wall_decor_meshes.h"
#include "client/render/maze/wall_meshes.h"
#include "client/render/scene.h"

typedef struct {
    Mesh pieces[PIECE_COUNT];
    HouseMeshes houses;
    SweptMeshes swept;
    bool has_houses, has_swept;
    Mesh decor[WALL_DECOR_COUNT];
} MazeMeshes;

void maze_meshes_create(MazeMeshes *meshes);

// Builds the meshes that only this outline uses, unless they are there already.
void maze_meshes_add_outline(MazeMeshes *meshes, Outline outline);
void maze_meshes_destroy(MazeMeshes *meshes);

typedef struct {
    const MazeMeshes *meshes;
    Scene *scene;
    const FrameUniforms *uniforms;
    const Theme *theme;
    const Lighting *lighting;
    const Maze *maze;
    uint32_t seed;
} MazeRenderer;

// walls.c: the walls and roofs, with their shadows.
void maze_add_walls(const MazeRenderer *renderer);

// wall_decor.c: torches, banners and the like, with their lights.
void maze_add_wall_decor(const MazeRenderer *renderer);

// skyline.c: turrets and trees.
void maze_add_skyline(const MazeRenderer *renderer);

// The ground of the maze's own cells.
void maze_add_floor(const MazeRenderer *renderer);

// Level ground from the maze's outer walls to the horizon.
void maze_add_plain(const MazeRenderer *renderer);

// Helpers for the functions above.

// The purposes of maze_hash_place. Each has room to add a Direction.
enum {
    HASH_KIND = 0,
    HASH_LOOK = 4,
    HASH_PILLAR = 8,
    HASH_DECOR = 16,
    HASH_TURRET = 20,
    HASH_TREE = 24
};

// Pseudo-random bits for a cell. Each `purpose` gives independent bits.
uint64_t maze_hash_place(const MazeRenderer *renderer, Cell cell, int purpose);

// Gives the same bits from both sides of the wall.
uint64_t maze_hash_wall(const MazeRenderer *renderer, Cell cell, Direction side);

// A district is a square this many cells wide, whose banners, flowers and crystals have one colour.
enum { DISTRICT_SIDE = 5 };

Cell maze_district_of(Cell cell);
vec3s maze_district_colour(const MazeRenderer *renderer, Cell cell);

// Whether this cell, rather than its neighbour, adds what the two share.
bool maze_owns_side(const MazeRenderer *renderer, Cell cell, Direction side);

// Whether a lever or a tunnel's mouth takes up that wall.
bool maze_has_fitting(const MazeRenderer *renderer, Cell cell, Direction side);

// A roof is left off unless the camera is under it.
bool maze_is_under_roof(const MazeRenderer *renderer);

// Scales the height of what stands on the walls. It falls from 1 as the camera rises, so that
// gables and trees do not hide the corridors from above.
float maze_skyline_scale(const MazeRenderer *renderer);

// Within this distance, walls have their finer meshes.
float maze_detail_reach(const MazeRenderer *renderer);

// An untinted instance at `origin`, with its +z toward `facing`.
Instance instance_facing(vec3s origin, Direction facing);

// An instance on the face of one of a cell's walls, looking into the cell.
Instance instance_on_wall(Cell cell, Direction side);

// Whether the eye is on the +z side of the instance.
bool maze_faces_eye(const MazeRenderer *renderer, const Instance *instance);

float maze_eye_distance(const MazeRenderer *renderer, vec3s point);

// Where a point of its mesh is in the world.
vec3s instance_point(const Instance *instance, vec3s local);

// Turns it anticlockwise about its own z axis.
void instance_roll(Instance *instance, float angle);

// Stretches an instance along its own axes.
void instance_scale(Instance *instance, vec3s scale);

// Adds a mesh with the theme's material for that part.
void maze_add_mesh(const MazeRenderer *renderer, const Mesh *mesh, ThemePart part,
                   const Instance *instance);
void maze_add_piece(const MazeRenderer *renderer, WallPiece piece, ThemePart part,
                    const Instance *instance);
