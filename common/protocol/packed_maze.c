#include "common/protocol/packed_maze.h"

#include "common/base/memory.h"
#include "common/maze/ground.h"
#include "common/protocol/maze_piece.h"
#include "common/protocol/range_coder.h"

#include <stdlib.h>

enum { SIDES_BITS = 2, SURFACE_BITS = 4, FEATURE_BITS = 4, COORDINATE_BITS = 8 };

typedef enum { FEATURE_BARRIERS, FEATURE_LANDMARK, FEATURE_FITTING, FEATURE_COUNT } Feature;

// In a context, this stands for the surface of a neighbour who is behind a wall.
enum { WALLED_OFF = 1 << SURFACE_BITS };

typedef struct {
    uint8_t sides;   // As in a MazePiece.
    uint8_t surface; // The floor and the area.
    uint8_t features[FEATURE_COUNT];
    Cell far_end;
} PackedCell;

typedef struct {
    RangeCoder coder;
    bool has_ground;
    // This row and the one before it take turns. Each has a blank cell at either end.
    PackedCell rows[2][MAZE_MAX_SIDE + 2];
    BitCounts sides[1 << (3 * SIDES_BITS + 2)][1 << SIDES_BITS];
    BitCounts surface[WALLED_OFF + 1][WALLED_OFF + 1][1 << SIDES_BITS][1 << SURFACE_BITS];
    BitCounts has_features[32][2];
    BitCounts features[FEATURE_COUNT][32][2][1 << FEATURE_BITS];
    BitCounts coordinate[1 << COORDINATE_BITS];
} Packer;

static bool is_in_room(const PackedCell *cell) {
    return cell->surface >> 2 != AREA_CORRIDOR;
}

static void code_features(Packer *packer, PackedCell *cell, int context) {
    RangeCoder *coder = &packer->coder;
    uint8_t *features = cell->features;
    int any = features[FEATURE_BARRIERS] | features[FEATURE_LANDMARK] | features[FEATURE_FITTING];
    if (!range_code(coder, packer->has_features[context], 1, any != 0)) {
        return;
    }
    bool has_one = false;
    for (int i = 0; i < FEATURE_COUNT; i++) {
        features[i] = (uint8_t)range_code(coder, packer->features[i][context][has_one],
                                          FEATURE_BITS, features[i]);
        has_one |= features[i] != 0;
    }
    if ((features[FEATURE_FITTING] & 3) == FITTING_TUNNEL) {
        int x = (int)range_code(coder, packer->coordinate, COORDINATE_BITS, cell->far_end.x);
        int z = (int)range_code(coder, packer->coordinate, COORDINATE_BITS, cell->far_end.z);
        cell->far_end = cell_at(x, z);
    }
}

static void code_ground(Packer *packer, PackedCell *cell, const PackedCell *west,
                        const PackedCell *north) {
    int is_open_west = west->sides & 1;
    int is_open_north = north->sides >> 1;
    int from_west = is_open_west ? west->surface : WALLED_OFF;
    int from_north = is_open_north ? north->surface : WALLED_OFF;
    cell->surface =
        (uint8_t)range_code(&packer->coder, packer->surface[from_west][from_north][cell->sides],
                            SURFACE_BITS, cell->surface);
    code_features(packer, cell,
                  cell->sides | is_open_west << 2 | is_open_north << 3 | is_in_room(cell) << 4);
}

// A writer codes `given`. A reader is given a blank cell, and returns the one that it reads.
static PackedCell code_cell(Packer *packer, Cell place, PackedCell given) {
    PackedCell *cell = &packer->rows[place.z % 2][place.x + 1];
    const PackedCell *west = &packer->rows[place.z % 2][place.x];
    const PackedCell *north = &packer->rows[(place.z + 1) % 2][place.x + 1];
    const PackedCell *north_east = north + 1;
    int context = west->sides | north->sides << 2 | north_east->sides << 4 | is_in_room(west) << 6 |
                  is_in_room(north) << 7;
    *cell = given;
    cell->sides =
        (uint8_t)range_code(&packer->coder, packer->sides[context], SIDES_BITS, cell->sides);
    if (packer->has_ground) {
        code_ground(packer, cell, west, north);
    }
    return *cell;
}

static Packer *packer_create(RangeCoder coder, bool has_ground) {
    Packer *packer = memory_allocate(1, sizeof *packer);
    packer->coder = coder;
    packer->has_ground = has_ground;
    return packer;
}

static PackedCell pack_cell(const Maze *maze, Cell place, bool has_ground) {
    Ground ground = has_ground ? ground_at(maze, place) : (Ground){0};
    return (PackedCell){
        .sides = maze_own_sides(maze, maze_index(maze, place)),
        .surface = (uint8_t)(ground.floor | ground.area << 2),
        .features = {(uint8_t)(ground.east | ground.south << 2), ground.landmark,
                     (uint8_t)(ground.fitting | ground.fitting_side << 2)},
        .far_end = ground.far_end,
    };
}

uint8_t *maze_pack(const Maze *maze, bool has_ground, size_t *length) {
    Packer *packer = packer_create(range_coder_for_writing(), has_ground);
    for (int z = 0; z < maze->height; z++) {
        for (int x = 0; x < maze->width; x++) {
            code_cell(packer, cell_at(x, z), pack_cell(maze, cell_at(x, z), has_ground));
        }
    }
    uint8_t *bytes = range_coder_finish(&packer->coder, length);
    free(packer);
    return bytes;
}

static bool unpack_ground(Ground *ground, PackedCell cell) {
    *ground = (Ground){.floor = cell.surface & 3,
                       .area = cell.surface >> 2,
                       .east = cell.features[FEATURE_BARRIERS] & 3,
                       .south = cell.features[FEATURE_BARRIERS] >> 2,
                       .landmark = cell.features[FEATURE_LANDMARK],
                       .fitting = cell.features[FEATURE_FITTING] & 3,
                       .fitting_side = cell.features[FEATURE_FITTING] >> 2,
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
