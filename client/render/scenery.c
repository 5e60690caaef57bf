#include "client/render/scenery.h"

#include "common/base/random.h"

// shaders/ground.vert has flattened the drifts by then.
#define COARSE_GROUND_FROM 29.0F

void scenery_kit_create(SceneryKit *kit) {
    for (int i = 0; i < PIECE_COUNT; i++) {
        kit->pieces[i] = masonry_build((Piece)i);
    }
    for (int i = 0; i < ORNAMENT_COUNT; i++) {
        kit->ornaments[i] = ornament_build((Ornament)i);
    }
}

void scenery_kit_destroy(SceneryKit *kit) {
    for (int i = 0; i < PIECE_COUNT; i++) {
        mesh_destroy(&kit->pieces[i]);
    }
    for (int i = 0; i < ORNAMENT_COUNT; i++) {
        mesh_destroy(&kit->ornaments[i]);
    }
}

uint64_t scenery_choose(const Scenery *scenery, Cell cell, int purpose) {
    uint64_t place = (uint64_t)purpose << 32 | (uint32_t)(uint16_t)cell.x << 16 | (uint16_t)cell.z;
    return random_mix(random_mix(scenery->seed) ^ place);
}

Instance scenery_place(vec3s origin, Direction facing) {
    vec3s out = layout_way(facing);
    return (Instance){
        .transform = {{out.z, 0, -out.x},
                      {0, 1, 0},
                      {out.x, 0, out.z},
                      {origin.x, origin.y, origin.z, 1}},
        .tint = {1, 1, 1},
    };
}

Instance scenery_place_face(Cell cell, Direction side) {
    return scenery_place(
        vector_along(layout_centre(cell), layout_way(side), CELL_WIDTH / 2 - WALL_HALF),
        direction_opposite(side));
}

bool scenery_faces_eye(const Scenery *scenery, const Instance *instance) {
    vec3s to_eye = glms_vec3_sub(scenery->frame->eye, vector_of(instance->transform[3]));
    return glms_vec3_dot(to_eye, vector_of(instance->transform[2])) > -0.1F;
}

float scenery_distance(const Scenery *scenery, vec3s point) {
    return glms_vec3_distance(scenery->frame->eye, vector_along(point, GLMS_YUP, WALL_TOP / 2));
}

void scenery_add_piece(const Scenery *scenery, Piece piece, ThemePart part,
                       const Instance *instance) {
    scene_add(scenery->scene, &scenery->kit->pieces[piece], scenery->theme->materials[part],
              instance, CASTS_NO_SHADOW);
}

static void add_ground(const Scenery *scenery, bool inside) {
    const CellSet *cells = &scenery->scene->visibility.cells;
    for (int i = 0; i < cells->count; i++) {
        Cell cell = cells->cells[i];
        if (maze_contains(scenery->maze, cell) == inside && !layout_is_solid(scenery->maze, cell)) {
            vec3s way = glms_vec3_sub(layout_centre(cell), scenery->frame->eye);
            Piece piece =
                hypotf(way.x, way.z) < COARSE_GROUND_FROM ? PIECE_GROUND : PIECE_COARSE_GROUND;
            Instance tile = scenery_place(layout_corner(cell), SOUTH);
            scenery_add_piece(scenery, piece, PART_GROUND, &tile);
        }
    }
}

void scenery_add_floor(const Scenery *scenery) {
    add_ground(scenery, true);
}

void scenery_add_plain(const Scenery *scenery) {
    const Visibility *visibility = &scenery->scene->visibility;
    if (visibility->sees_outside) {
        add_ground(scenery, false);
        Instance ring = scenery_place(layout_centre(visibility->cells.window.centre), SOUTH);
        scenery_add_piece(scenery, PIECE_HORIZON, PART_GROUND, &ring);
    }
}
