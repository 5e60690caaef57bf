#include "common/protocol/packed_maze.h"

#include "common/base/memory.h"
#include "common/maze/ground.h"
#include "common/protocol/maze_piece.h"
#include "common/protocol/range_coder.h"

#include <stdlib.h>

enum { SIDES_BITS = 2, SURFACE_BITS = 4, FEATURES_BITS = 12, COORDINATE_BITS = 8 };

typedef struct {
    uint8_t sides;   // As in a MazePiece.
    uint8_t surface; // The floor and the area.
    uint16_t features;
    Cell far_end;
} PackedCell;

typedef struct {
    RangeCoder coder;
    bool has_ground;
    // This row and the one before it take turns. Each has a blank cell at either end.
    PackedCell rows[2][MAZE_MAX_SIDE + 2];
    BitCounts sides[1 << 3 * SIDES_BITS][1 << SIDES_BITS];
    BitCounts surface_differs[32][2];
    BitCounts surface[1 << SURFACE_BITS][1 << SURFACE_BITS];
    BitCounts has_features[1 << SIDES_BITS][2];
    BitCounts features[1 << FEATURES_BITS];
    BitCounts coordinate[1 << COORDINATE_BITS];
} Packer;

static unsigned fitting_of(unsigned features) {
    return features >> 8 & 3;
}

// `cell` and `north` point into their rows, so that their neighbours can be reached.
static void code_ground(Packer *packer, PackedCell *cell, const PackedCell *north) {
    RangeCoder *coder = &packer->coder;
    uint8_t west = cell[-1].surface;
    int context = (north[-1].surface == west) | (north[0].surface == west) << 1 |
                  (north[1].surface == west) << 2 | (west == 0) << 3 | (cell[-1].sides & 1) << 4;
    cell->surface = range_code(coder, packer->surface_differs[context], 1, cell->surface != west)
                        ? (uint8_t)range_code(coder, packer->surface[north->surface], SURFACE_BITS,
                                              cell->surface)
                        : west;
    if (range_code(coder, packer->has_features[cell->sides], 1, cell->features != 0)) {
        cell->features =
            (uint16_t)range_code(coder, packer->features, FEATURES_BITS, cell->features);
    }
    if (fitting_of(cell->features) == FITTING_TUNNEL) {
        int x = (int)range_code(coder, packer->coordinate, COORDINATE_BITS, cell->far_end.x);
        int z = (int)range_code(coder, packer->coordinate, COORDINATE_BITS, cell->far_end.z);
        cell->far_end = cell_at(x, z);
    }
}

// A writer codes `given`. A reader is given a blank cell, and returns the one that it reads.
static PackedCell code_cell(Packer *packer, Cell place, PackedCell given) {
    PackedCell *cell = &packer->rows[place.z % 2][place.x + 1];
    const PackedCell *north = &packer->rows[(place.z + 1) % 2][place.x + 1];
    int context = cell[-1].sides | north[0].sides << SIDES_BITS | north[1].sides << 2 * SIDES_BITS;
    *cell = given;
    cell->sides =
        (uint8_t)range_code(&packer->coder, packer->sides[context], SIDES_BITS, cell->sides);
    if (packer->has_ground) {
        code_ground(packer, cell, north);
    }
    return *cell;
}

static Packer *packer_create(RangeCoder coder, bool has_ground) {
    Packer *packer = memory_allocate(1, sizeof *packer);
    packer->coder = coder;
    packer->has_ground = has_ground;
    return packer;
}

static PackedCell pack_cell(const Maze *maze, Cell place) {
    Ground ground = ground_at(maze, place);
    return (PackedCell){
        .sides = maze_own_sides(maze, maze_index(maze, place)),
        .surface = (uint8_t)(ground.floor | ground.area << 2),
        .features = (uint16_t)(ground.east | ground.south << 2 | ground.landmark << 4 |
                               ground.fitting << 8 | ground.fitting_side << 10),
        .far_end = ground.far_end,
    };
}

uint8_t *maze_pack(const Maze *maze, bool has_ground, size_t *length) {
    Packer *packer = packer_create(range_coder_for_writing(), has_ground);
    for (int z = 0; z < maze->height; z++) {
        for (int x = 0; x < maze->width; x++) {
            code_cell(packer, cell_at(x, z), pack_cell(maze, cell_at(x, z)));
        }
    }
    uint8_t *bytes = range_coder_finish(&packer->coder, length);
    free(packer);
    return bytes;
}

static bool unpack_ground(Ground *ground, PackedCell cell) {
    *ground = (Ground){.floor = cell.surface & 3,
                       .area = cell.surface >> 2,
                       .east = cell.features & 3,
                       .south = cell.features >> 2 & 3,
                       .landmark = cell.features >> 4 & 15,
                       .fitting = (uint8_t)fitting_of(cell.features),
                       .fitting_side = cell.features >> 10 & 3,
                       .far_end = cell.far_end};
    return ground->floor < FLOOR_COUNT && ground->area < AREA_COUNT &&
           ground->landmark < LANDMARK_COUNT && ground->fitting < FITTING_COUNT;
}

bool maze_unpack(Maze *maze, bool has_ground, const uint8_t *bytes, size_t length) {
    Packer *packer = packer_create(range_coder_for_reading(bytes, length), has_ground);
    bool is_sound = true;
    for (int z = 0; z < maze->height; z++) {
        for (int x = 0; x < maze->width && is_sound; x++) {
            Cell place = cell_at(x, z);
            PackedCell cell = code_cell(packer, place, (PackedCell){0});
            is_sound = maze_open_own_sides(maze, place, cell.sides) &&
                       (!has_ground || unpack_ground(ground_edit(maze, place), cell));
        }
    }
    free(packer);
    Cell where;
    return is_sound && (!has_ground || ground_find_fault(maze, &where) == NULL);
}
