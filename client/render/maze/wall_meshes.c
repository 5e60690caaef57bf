#include "client/render/maze/wall_meshes.h"

#include "client/render/maze_layout.h"
#include "client/render/mesh_builder.h"
#include "common/base/memory.h"

#define HALF_SPAN (CELL_WIDTH / 2 - PILLAR_HALF) // Half a wall's length between pillars.
#define CORE_DEPTH (-0.07F)
#define PILLAR_TEXTURE_WIDTH 3.2F
enum { MAX_LINES = 9 };

// A grid with a vertex at each origin + xs[i] * right + ys[j] * up.
static void add_lattice(MeshBuilder *builder, vec3s origin, vec3s right, const float *xs,
                        int columns, vec3s up, const float *ys, int rows) {
    vec3s points[MAX_LINES * MAX_LINES];
    for (int i = 0; i < columns * rows; i++) {
        points[i] = vector_along(vector_along(origin, right, xs[i % columns]), up, ys[i / columns]);
    }
    builder_grid(builder, points, columns, rows);
}

static void add_flat_face(MeshBuilder *builder, float depth) {
    static const float xs[] = {-HALF_SPAN, -1.2F, 0, 1.2F, HALF_SPAN};
    static const float ys[] = {0, 1.5F, 2.7F, 4, WALL_TOP};
    add_lattice(builder, vector(0, 0, depth), GLMS_XUP, xs, COUNT_OF(xs), GLMS_YUP, ys,
                COUNT_OF(ys));
}

// Spreads the texture once over the face, and darkens it beside the pillars and under the cap.
static void texture_face(MeshBuilder *builder) {
    for (int i = 0; i < builder->vertex_count; i++) {
        Vertex *vertex = &builder->vertices[i];
        float x = vertex->position[0];
        float y = vertex->position[1];
        vertex->uv[0] = (x + HALF_SPAN) / (2 * HALF_SPAN);
        vertex->uv[1] = 1 - y / WALL_TOP;
        glm_vec3_fill(vertex->colour, (1 - 0.4F * glm_clamp_zo(fabsf(x) - 1.2F)) *
                                          (1 - 0.35F * glm_clamp_zo(y - 4)));
    }
}

static void build_flat_face(MeshBuilder *builder) {
    add_flat_face(builder, 0);
    texture_face(builder);
}

static void build_far_face(MeshBuilder *builder) {
    add_lattice(builder, GLMS_VEC3_ZERO, GLMS_XUP, (float[]){-HALF_SPAN, 0, HALF_SPAN}, 3, GLMS_YUP,
                (float[]){0, WALL_TOP}, 2);
    texture_face(builder);
    for (int i = 0; i < builder->vertex_count; i++) {
        glm_vec3_fill(builder->vertices[i].colour, 0.88F); // The mean shade of a finer face.
    }
}

static void build_brick_face(MeshBuilder *builder) {
    const float width = 2 * HALF_SPAN / BRICK_COLUMNS;
    const float height = WALL_TOP / BRICK_ROWS;
    const float mortar = 0.016F;
    for (int row = 0; row < BRICK_ROWS; row++) {
        float top = WALL_TOP - (float)row * height;
        for (int column = 0; column < BRICK_COLUMNS + row % 2; column++) {
            float left = ((float)column - 0.5F * (float)(row % 2)) * width - HALF_SPAN;
            builder_slab(
                builder,
                vector(glm_max(left + mortar, -HALF_SPAN), top - height + mortar, CORE_DEPTH),
                vector(glm_min(left + width - mortar, HALF_SPAN), top - mortar,
                       0.01F + 0.035F * builder_jitter(row, column)),
                0.03F);
        }
    }
    add_flat_face(builder, CORE_DEPTH);
    texture_face(builder);
}

static void build_plank_face(MeshBuilder *builder) {
    const float width = 2 * HALF_SPAN / PLANKS;
    static const float batten_heights[] = {0.24F * WALL_TOP, 0.78F * WALL_TOP};
    for (size_t i = 0; i < COUNT_OF(batten_heights); i++) {
        // Each batten is in four parts, since light is looked up only at vertices.
        for (int part = 0; part < 4; part++) {
            float left = (float)part * HALF_SPAN / 2 - HALF_SPAN;
            builder_slab(builder, vector(left, batten_heights[i] - 0.19F, CORE_DEPTH),
                         vector(left + HALF_SPAN / 2, batten_heights[i] + 0.19F, 0.13F), 0);
        }
    }
    for (int plank = 0; plank < PLANKS; plank++) {
        float left = (float)plank * width - HALF_SPAN;
        builder_slab(builder, vector(left + 0.012F, -0.1F, CORE_DEPTH),
                     vector(left + width - 0.012F, WALL_TOP, 0.025F * builder_jitter(plank, 0)),
                     0.02F);
    }
    add_flat_face(builder, CORE_DEPTH);
    texture_face(builder);
}

// A pillar is of the walls' own bricks, so that a near one does not stand out as a blank slab.
static void add_pillar_strip(MeshBuilder *builder, float left, float right) {
    static const float ys[] = {0, 1.7F, 3.4F, PILLAR_SHAFT};
    add_lattice(builder, GLMS_VEC3_ZERO, GLMS_XUP, (float[]){left, right}, 2, GLMS_YUP, ys,
                COUNT_OF(ys));
    for (int i = 0; i < builder->vertex_count; i++) {
        Vertex *vertex = &builder->vertices[i];
        vertex->uv[0] = vertex->position[0] / (PILLAR_HALF * BRICK_COLUMNS);
        vertex->uv[1] = 1 - vertex->position[1] / WALL_TOP;
    }
}

static void build_pillar_face(MeshBuilder *builder) {
    add_pillar_strip(builder, -PILLAR_HALF, PILLAR_HALF);
}

static void build_pillar_flanks(MeshBuilder *builder) {
    add_pillar_strip(builder, -PILLAR_HALF, -WALL_HALF - 2 * CORE_DEPTH);
    add_pillar_strip(builder, WALL_HALF + 2 * CORE_DEPTH, PILLAR_HALF);
}

// Adds a plinth, and at the top a block with that profile. Both are square.
static void add_pillar_ends(MeshBuilder *builder, const vec2s top[3]) {
    static const vec2s plinth[] = {{{1.25F, 0}}, {{1.25F, 0.7F}}, {{1.1F, 0.8F}}};
    builder_faceted_lathe(builder, GLMS_VEC3_ZERO, plinth, COUNT_OF(plinth), 4);
    builder_faceted_lathe(builder, GLMS_VEC3_ZERO, top, 3, 4);
    for (int i = 0; i < builder->vertex_count; i++) {
        Vertex *vertex = &builder->vertices[i];
        float along = vertex->position[fabsf(vertex->normal[0]) > 0.1F ? 2 : 0];
        vertex->uv[0] = (along + PILLAR_HALF) / PILLAR_TEXTURE_WIDTH;
        vertex->uv[1] = -vertex->position[1] / PILLAR_TEXTURE_WIDTH;
    }
}

static void build_plinth_and_capstone(MeshBuilder *builder) {
    add_pillar_ends(builder, (vec2s[]){{{1.1F, PILLAR_SHAFT - 0.15F}},
                                       {{1.35F, PILLAR_SHAFT}},
                                       {{1.35F, PILLAR_SHAFT + 0.3F}}});
}

static void build_plinth_and_corbel(MeshBuilder *builder) {
    add_pillar_ends(builder, (vec2s[]){{{1.1F, 4.05F}}, {{1.42F, 4.4F}}, {{1.42F, WALL_TOP}}});
}

static void build_pillar_cap(MeshBuilder *builder) {
    static const vec2s profile[] = {
        {{1.3F, 0.27F}}, {{1.42F, 0.42F}}, {{1.1F, 0.68F}}, {{0, 0.8F}}};
    builder_lathe(builder, vector(0, PILLAR_SHAFT, 0), profile, COUNT_OF(profile), 4);
}

static void add_wall_cap(MeshBuilder *builder, int columns, float roughness) {
    // The cross-section as (z, y), from under the near edge and over the top.
    static const vec2s profile[] = {{{0.5F, -0.12F}},  {{0.76F, 0.02F}},  {{0.45F, 0.34F}},
                                    {{-0.45F, 0.34F}}, {{-0.76F, 0.02F}}, {{-0.5F, -0.12F}}};
    vec3s points[COUNT_OF(profile) * MAX_LINES];
    for (int i = 0; i < (int)COUNT_OF(profile) * columns; i++) {
        int row = i / columns;
        int column = i % columns;
        float x = (2 * (float)column / (float)(columns - 1) - 1) * HALF_SPAN;
        // Lumps on the underside only go down, or the wall's top edge would show.
        float lump = roughness * (row % 5 == 0 ? -fabsf(builder_jitter(column, row / 2))
                                               : builder_jitter(column, row / 2));
        points[i] = vector(x, WALL_TOP + profile[row].y + lump, profile[row].x);
    }
    builder_grid(builder, points, columns, COUNT_OF(profile));
}

static void build_wall_cap(MeshBuilder *builder) {
    add_wall_cap(builder, 7, 0.075F);
    builder->brush = (Vertex){.colour = {0.62F, 0.8F, 1}, .glow = 0.1F};
    for (int i = 0; i < 18; i++) {
        float side = i % 2 == 0 ? 1 : -1;
        float length = 0.5F + 0.3F * builder_jitter(i, 7);
        vec3s root = vector((HALF_SPAN - 0.1F) * builder_jitter(i, 8), WALL_TOP, 0.68F * side);
        vec3s tip = raised(root, -length);
        vec3s front = vector_along(root, GLMS_ZUP, 0.06F * side);
        builder_triangle(builder, vector_along(root, GLMS_XUP, -0.07F * side), tip, front);
        builder_triangle(builder, front, tip, vector_along(root, GLMS_XUP, 0.07F * side));
    }
}

static void build_plain_wall_cap(MeshBuilder *builder) {
    add_wall_cap(builder, 2, 0);
}

static void add_ground(MeshBuilder *builder, const float *lines, int count, float probe_inset) {
    add_lattice(builder, GLMS_VEC3_ZERO, GLMS_ZUP, lines, count, GLMS_XUP, lines, count);
    for (int i = 0; i < builder->vertex_count; i++) {
        Vertex *vertex = &builder->vertices[i];
        vertex->uv[0] = glm_clamp(vertex->position[0], probe_inset, CELL_WIDTH - probe_inset);
        vertex->uv[1] = glm_clamp(vertex->position[2], probe_inset, CELL_WIDTH - probe_inset);
    }
}

static void build_ground(MeshBuilder *builder) {
    static const float lines[] = {0, 0.6F, 1.8F, 3, 4.2F, 5.4F, CELL_WIDTH};
    add_ground(builder, lines, COUNT_OF(lines), 0);
}

static void build_coarse_ground(MeshBuilder *builder) {
    static const float lines[] = {0, 3, CELL_WIDTH};
    add_ground(builder, lines, COUNT_OF(lines), WALL_HALF);
}

static void build_horizon(MeshBuilder *builder) {
    enum { RINGS = 10, STEPS = 8, COLUMNS = 4 * STEPS + 1 };
    vec3s points[RINGS * COLUMNS];
    for (int i = 0; i < RINGS * COLUMNS; i++) {
        int ring = i / COLUMNS;
        int step = i % COLUMNS;
        Direction side = (Direction)(step / STEPS % DIRECTION_COUNT);
        vec3s way = vector_along(layout_way(side), layout_way((side + 1) % DIRECTION_COUNT),
                                 2 * (float)(step % STEPS) / STEPS - 1);
        // It starts just under the last tiles, so that no crack opens.
        float reach = (WINDOW_SIDE * CELL_WIDTH / 2 - 0.5F) * powf(1.5F, (float)ring);
        points[i] = vector(way.x * reach, -0.03F, way.z * reach);
    }
    builder_grid(builder, points, COLUMNS, RINGS);
    for (int i = 0; i < builder->vertex_count; i++) {
        // This looks up light outside the light field, where nothing is lit or shadowed.
        builder->vertices[i].uv[0] = WINDOW_SIDE * CELL_WIDTH;
    }
}

static void build_roof(MeshBuilder *builder) {
    static const float lines[] = {0, 0.72F, 1.8F, 3, 4.2F, 5.28F, CELL_WIDTH};
    add_lattice(builder, vector(0, WALL_TOP, 0), GLMS_XUP, lines, COUNT_OF(lines), GLMS_ZUP, lines,
                COUNT_OF(lines));
    for (int i = 0; i < builder->vertex_count; i++) {
        builder->vertices[i].uv[0] = builder->vertices[i].position[0] / CELL_WIDTH;
        builder->vertices[i].uv[1] = -builder->vertices[i].position[2] / CELL_WIDTH;
    }
}

static void build_lintel(MeshBuilder *builder) {
    static const float xs[] = {-CELL_WIDTH / 2, -1.2F, 0, 1.2F, CELL_WIDTH / 2};
    static const float across[] = {0, 0.55F};
    const float half = across[1] / 2;
    const float bottom = WALL_TOP - across[1];
    const vec3s origins[] = {{{0, WALL_TOP, -half}}, {{0, bottom, -half}}, {{0, bottom, half}}};
    const vec3s ups[] = {{{0, -1, 0}}, {{0, 0, 1}}, {{0, 1, 0}}};
    for (size_t i = 0; i < COUNT_OF(origins); i++) {
        add_lattice(builder, origins[i], GLMS_XUP, xs, COUNT_OF(xs), ups[i], across, 2);
    }
    for (int i = 0; i < builder->vertex_count; i++) {
        // One plank of the texture on each side, between the battens.
        builder->vertices[i].uv[0] = (float)(i / (int)COUNT_OF(xs) % 2) / PLANKS;
        builder->vertices[i].uv[1] = 0.5F + 0.06F * builder->vertices[i].position[0];
    }
}

Mesh wall_mesh_create(WallPiece piece) {
    static void (*const builders[PIECE_COUNT])(MeshBuilder *) = {
        [PIECE_FAR_FACE] = build_far_face,
        [PIECE_FLAT_FACE] = build_flat_face,
        [PIECE_BRICK_FACE] = build_brick_face,
        [PIECE_PLANK_FACE] = build_plank_face,
        [PIECE_PILLAR_FACE] = build_pillar_face,
        [PIECE_PILLAR_FLANKS] = build_pillar_flanks,
        [PIECE_PLINTH_AND_CAPSTONE] = build_plinth_and_capstone,
        [PIECE_PLINTH_AND_CORBEL] = build_plinth_and_corbel,
        [PIECE_PILLAR_CAP] = build_pillar_cap,
        [PIECE_WALL_CAP] = build_wall_cap,
        [PIECE_PLAIN_WALL_CAP] = build_plain_wall_cap,
        [PIECE_GROUND] = build_ground,
        [PIECE_COARSE_GROUND] = build_coarse_ground,
        [PIECE_HORIZON] = build_horizon,
        [PIECE_ROOF] = build_roof,
        [PIECE_LINTEL] = build_lintel,
    };
    MeshBuilder builder = builder_begin();
    builders[piece](&builder);
    return builder_finish(&builder);
}
