#include "client/render/maze/maze_renderer.h"

#include "common/base/memory.h"
#include "common/base/random.h"
#include "common/maze/ground.h"

// Beyond this distance shaders/ground.vert has flattened the snow drifts.
#define COARSE_GROUND_FROM 29.0F

void maze_meshes_create(MazeMeshes *meshes) {
    for (int i = 0; i < PIECE_COUNT; i++) {
        meshes->pieces[i] = wall_mesh_create((WallPiece)i);
    }
    for (int i = 0; i < WALL_DECOR_COUNT; i++) {
        meshes->decor[i] = wall_decor_mesh_create((WallDecor)i);
    }
}

void maze_meshes_add_outline(MazeMeshes *meshes, Outline outline) {
    if (outline == OUTLINE_HOUSES && !meshes->has_houses) {
        house_meshes_create(&meshes->houses);
        meshes->has_houses = true;
    }
    if ((outline == OUTLINE_CAVE || outline == OUTLINE_HEDGES) && !meshes->has_swept) {
        swept_meshes_create(&meshes->swept);
        meshes->has_swept = true;
    }
}

void maze_meshes_destroy(MazeMeshes *meshes) {
    for (int i = 0; i < PIECE_COUNT; i++) {
        mesh_destroy(&meshes->pieces[i]);
    }
    house_meshes_destroy(&meshes->houses);
    swept_meshes_destroy(&meshes->swept);
    for (int i = 0; i < WALL_DECOR_COUNT; i++) {
        mesh_destroy(&meshes->decor[i]);
    }
}

uint64_t maze_hash_place(const MazeRenderer *renderer, Cell cell, int purpose) {
    uint64_t place = (uint64_t)purpose << 32 | (uint32_t)(uint16_t)cell.x << 16 | (uint16_t)cell.z;
    return random_mix(random_mix(renderer->seed) ^ place);
}

uint64_t maze_hash_wall(const MazeRenderer *renderer, Cell cell, Direction side) {
    return side == EAST || side == SOUTH
               ? maze_hash_place(renderer, cell_step(cell, side),
                                 HASH_KIND + (int)direction_opposite(side))
               : maze_hash_place(renderer, cell, HASH_KIND + (int)side);
}

Cell maze_district_of(Cell cell) {
    return cell_at(int_floor_divide(cell.x, DISTRICT_SIDE),
                   int_floor_divide(cell.z, DISTRICT_SIDE));
}

// Districts that touch never have the same colour. None is near the tokens' yellow.
vec3s maze_district_colour(const MazeRenderer *renderer, Cell cell) {
    static const uint32_t colours[] = {0xb82830, 0x2858b8, 0x208858, 0x8838a8, 0xc04888, 0x2098a8};
    Cell district = maze_district_of(cell);
    return colour_linear(
        colours[(renderer->seed + district.x + 2 * district.z) % COUNT_OF(colours)], 1);
}

bool maze_owns_side(const MazeRenderer *renderer, Cell cell, Direction side) {
    Cell neighbour = cell_step(cell, side);
    return side == NORTH || side == WEST || layout_is_solid(renderer->maze, neighbour) ||
           !visibility_sees_cell(&renderer->scene->visibility, neighbour);
}

bool maze_has_fitting(const MazeRenderer *renderer, Cell cell, Direction side) {
    Ground ground = ground_at(renderer->maze, cell);
    return ground.fitting != FITTING_NONE && ground.fitting_side == side;
}

bool maze_is_under_roof(const MazeRenderer *renderer) {
    return renderer->theme->roofed && renderer->uniforms->eye.y < WALL_TOP &&
           maze_contains(renderer->maze, layout_cell_of(renderer->uniforms->eye));
}

float maze_skyline_scale(const MazeRenderer *renderer) {
    return 1 - 0.45F * glm_smoothstep(WALL_TOP, 2 * WALL_TOP, renderer->uniforms->eye.y);
}

float maze_detail_reach(const MazeRenderer *renderer) {
    static const float reach[QUALITY_COUNT] = {16, 30, 40};
    return reach[renderer->scene->options.quality];
}

Instance instance_facing(vec3s origin, Direction facing) {
    vec3s out = layout_way(facing);
    return (Instance){
        .transform = {{out.z, 0, -out.x},
                      {0, 1, 0},
                      {out.x, 0, out.z},
                      {origin.x, origin.y, origin.z, 1}},
        .tint = {1, 1, 1},
    };
}

Instance instance_on_wall(Cell cell, Direction side) {
    return instance_facing(
        vector_along(layout_centre(cell), layout_way(side), CELL_WIDTH / 2 - WALL_HALF),
        direction_opposite(side));
}

bool maze_faces_eye(const MazeRenderer *renderer, const Instance *instance) {
    vec3s to_eye = glms_vec3_sub(renderer->uniforms->eye, vector_of(instance->transform[3]));
    return glms_vec3_dot(to_eye, vector_of(instance->transform[2])) > -0.1F;
}

float maze_eye_distance(const MazeRenderer *renderer, vec3s point) {
    return glms_vec3_distance(renderer->uniforms->eye, raised(point, WALL_TOP / 2));
}

vec3s instance_point(const Instance *instance, vec3s local) {
    vec3s point = vector_of(instance->transform[3]);
    for (int axis = 0; axis < 3; axis++) {
        point = vector_along(point, vector_of(instance->transform[axis]), local.raw[axis]);
    }
    return point;
}

void instance_roll(Instance *instance, float angle) {
    for (int axis = 0; axis < 2; axis++) {
        glm_vec3_rotate(instance->transform[axis], angle, instance->transform[2]);
    }
}

void instance_scale(Instance *instance, vec3s scale) {
    for (int axis = 0; axis < 3; axis++) {
        glm_vec3_scale(instance->transform[axis], scale.raw[axis], instance->transform[axis]);
    }
}

void maze_add_mesh(const MazeRenderer *renderer, const Mesh *mesh, ThemePart part,
                   const Instance *instance) {
    const RenderOptions *options = &renderer->scene->options;
    const Material *material = renderer->theme->materials[part];
    scene_add(renderer->scene, mesh, material, instance);
    bool is_wall = part == PART_BRICK || part == PART_WOOD || part == PART_PILLAR;
    if (is_wall && !options->sees_through_walls &&
        (options->wireframe || !material->is_opaque_wall)) {
        scene_add_occluder(renderer->scene, mesh, instance);
    }
}

void maze_add_piece(const MazeRenderer *renderer, WallPiece piece, ThemePart part,
                    const Instance *instance) {
    maze_add_mesh(renderer, &renderer->meshes->pieces[piece], part, instance);
}

static void add_ground(const MazeRenderer *renderer, bool inside) {
    const CellSet *cells = &renderer->scene->visibility.cells;
    for (int i = 0; i < cells->count; i++) {
        Cell cell = cells->cells[i];
        if (maze_contains(renderer->maze, cell) == inside &&
            !layout_is_solid(renderer->maze, cell)) {
            vec3s way = glms_vec3_sub(layout_centre(cell), renderer->uniforms->eye);
            WallPiece piece =
                hypotf(way.x, way.z) < COARSE_GROUND_FROM ? PIECE_GROUND : PIECE_COARSE_GROUND;
            Instance tile = instance_facing(layout_corner(cell), SOUTH);
            bool is_corridor = ground_at(renderer->maze, cell).area == AREA_CORRIDOR;
            ThemePart part = is_corridor ? PART_GROUND : PART_ROOM;
            maze_add_piece(renderer, piece, inside ? part : PART_PLAIN, &tile);
        }
    }
}

void maze_add_floor(const MazeRenderer *renderer) {
    add_ground(renderer, true);
}

void maze_add_plain(const MazeRenderer *renderer) {
    const Visibility *visibility = &renderer->scene->visibility;
    if (visibility->sees_outside) {
        add_ground(renderer, false);
        Instance ring = instance_facing(layout_centre(visibility->cells.window.centre), SOUTH);
        maze_add_piece(renderer, PIECE_HORIZON, PART_PLAIN, &ring);
    }
}
