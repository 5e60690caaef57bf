// Puts the maze into the scene. Nothing is kept from one frame to the next: every choice is a hash
// of the level's seed and a place, so a new level or a large one costs nothing extra.
#pragma once

#include "client/render/frame.h"
#include "client/render/masonry.h"
#include "client/render/ornament.h"
#include "client/render/scene_lists.h"

typedef struct {
    Mesh pieces[PIECE_COUNT];
    Mesh ornaments[ORNAMENT_COUNT];

} SceneryKit;

void scenery_kit_create(SceneryKit *kit);
void scenery_kit_destroy(SceneryKit *kit);

typedef struct {
    const SceneryKit *kit;
    Scene *scene;
    const FrameBlock *frame;
    const Theme *theme;
    const Maze *maze;
    uint32_t seed;
} Scenery;

// walls.c: the walls, pillars and roof, with their shadows.
void scenery_add_walls(const Scenery *scenery);

// landmarks.c: torches, banners, turrets and the like, with their lights.
void scenery_add_landmarks(const Scenery *scenery);

// The ground of the maze's own cells.
void scenery_add_floor(const Scenery *scenery);

// Level ground from the maze's outer walls to the horizon.
void scenery_add_plain(const Scenery *scenery);

// What the parts above share.

// Random bits for a place. Each `purpose` gives others.
uint64_t scenery_choose(const Scenery *scenery, Cell cell, int purpose);

// Untinted, at `origin`, with its +z toward `facing`.
Instance scenery_place(vec3s origin, Direction facing);

// Where the face of a cell's wall stands. It looks into the cell.
Instance scenery_place_face(Cell cell, Direction side);

// Whether the eye is on the +z side of the instance.
bool scenery_faces_eye(const Scenery *scenery, const Instance *instance);

float scenery_distance(const Scenery *scenery, vec3s point);
void scenery_add_piece(const Scenery *scenery, Piece piece, ThemePart part,
                       const Instance *instance);
