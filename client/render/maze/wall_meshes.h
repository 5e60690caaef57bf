// The meshes that the maze is built of: walls, pillars, their snow caps, the floor and the roof.
//
// A face stands on the origin, runs along x and looks toward +z. The other pieces stand on the
// middle of their wall or pillar, or on their cell's north-west corner. Vertices lie on the light
// field's samples wherever they can.
#pragma once

#include "client/gl/mesh.h"

// The textures in tools/assets/textures.py have the same numbers.
enum { BRICK_ROWS = 12, BRICK_COLUMNS = 6, PLANKS = 8 };

typedef enum {
    PIECE_FAR_FACE,
    PIECE_FLAT_FACE,
    PIECE_BRICK_FACE,
    PIECE_PLANK_FACE,
    PIECE_PILLAR_FACE,
    PIECE_PILLAR_FLANKS,       // The two strips of a pillar's face that show beside a wall.
    PIECE_PLINTH_AND_CAPSTONE, // A pillar's two ends, which are of stone.
    PIECE_PLINTH_AND_CORBEL,   // The same under a roof.
    PIECE_PILLAR_CAP,
    PIECE_WALL_CAP, // With icicles.
    PIECE_PLAIN_WALL_CAP,
    PIECE_GROUND,
    PIECE_COARSE_GROUND,
    PIECE_HORIZON, // A ring of ground beyond the visible cells, centred on the camera's cell.
    PIECE_ROOF,
    PIECE_LINTEL,
} WallPiece;
enum { PIECE_COUNT = PIECE_LINTEL + 1 };

#define PILLAR_SHAFT 5.1F // The height of a pillar's face.

Mesh wall_mesh_create(WallPiece piece);
