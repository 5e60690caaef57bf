#include "client/render/maze/swept_meshes.h"

#include "client/render/maze_layout.h"
#include "client/render/mesh_builder.h"
#include "common/base/memory.h"

#define QUARTER (CELL_WIDTH / 2) // Also the width of the textures.

enum { ROWS = 7, MAX_COLUMNS = 5 };

// Each point is a distance from the wall's centre line, and a height. Nothing comes within reach of
// a jumping player's eye, and the middle of every wall is at least WALL_TOP high.
static const vec2s sections[SECTION_COUNT][ROWS] = {
    [SECTION_HEDGE] = {{{0.5F, -0.1F}},
                       {{0.72F, 1}},
                       {{0.72F, 2.3F}},
                       {{0.68F, 3.6F}},
                       {{0.66F, 4.7F}},
                       {{0.45F, 5.2F}},
                       {{0, 5.35F}}},
    [SECTION_OVERHANG] = {{{1, -0.1F}},
                          {{0.62F, 1.3F}},
                          {{0.52F, 3}},
                          {{0.8F, 4.7F}},
                          {{1.5F, 6}},
                          {{2.3F, 6.8F}},
                          {{2.75F, 7.5F}}},
    [SECTION_RIDGE] = {{{1, -0.1F}},
                       {{0.62F, 1.3F}},
                       {{0.52F, 3}},
                       {{0.66F, 4.6F}},
                       {{0.72F, 4.9F}},
                       {{0.45F, 5.25F}},
                       {{0, 5.4F}}},
};

// A point on a quarter of a square with rounded corners, from (0, 1) to (1, 0) in x and z.
static vec3s rounded_square(float share) {
    float x = fmaxf(sinf(GLM_PI_2f * share), 0);
    float z = share < 1 ? cosf(GLM_PI_2f * share) : 0;
    return glms_vec3_divs(vector(x, 0, z), powf(powf(x, 4) + powf(z, 4), 0.25F));
}

typedef struct {
    vec3s position, outward;
} PathPoint;

static PathPoint path_point(SweptPath path, float share, float distance) {
    if (path == PATH_STRAIGHT) {
        return (PathPoint){vector(QUARTER * share, 0, distance), GLMS_ZUP};
    }
    vec3s way = rounded_square(path == PATH_OUTER_CORNER ? share : 1 - share);
    vec3s position = path == PATH_OUTER_CORNER
                         ? glms_vec3_scale(way, distance)
                         : vector_along(vector(QUARTER, 0, QUARTER), way, distance - QUARTER);
    return (PathPoint){position, glms_vec3_normalize(way)};
}

static Mesh create_wall(SweptSection kind, SweptPath path) {
    const vec2s *section = sections[kind];
    static const float repeats[PATH_COUNT] = {1, 1, 0.4F};
    int columns = path == PATH_STRAIGHT ? 3 : path == PATH_OUTER_CORNER ? 4 : MAX_COLUMNS;
    MeshBuilder builder = builder_begin();
    builder_grid(&builder, (vec3s[ROWS * MAX_COLUMNS]){0}, columns, ROWS);
    float length = 0;
    for (int row = 0; row < ROWS; row++) {
        vec2s below = section[int_max(row - 1, 0)];
        vec2s rise = glms_vec2_sub(section[int_min(row + 1, ROWS - 1)], below);
        length += glms_vec2_distance(section[row], below);
        for (int column = 0; column < columns; column++) {
            float share = (float)column / (float)(columns - 1);
            PathPoint point = path_point(path, share, section[row].x);
            // The normal is exact rather than the grid's, so that it agrees with the next mesh's.
            vec3s normal = raised(glms_vec3_scale(point.outward, rise.y), -rise.x);
            Vertex *vertex = &builder.vertices[row * columns + column];
            vector_store(raised(point.position, section[row].y), vertex->position);
            vector_store(glms_vec3_normalize(normal), vertex->normal);
            vertex->uv[0] = share * repeats[path];
            vertex->uv[1] = -length / QUARTER;
            // A ridge's top is white, so that the maze can be read from above.
            vertex->tint_share = kind == SECTION_RIDGE && row >= ROWS - 3 ? 0 : 1;
        }
    }
    return builder_finish(&builder);
}

// Gives the last grid a texture of the usual scale, by measuring along its rows and columns.
static void map_grid(MeshBuilder *builder, int first, int columns, float repeats) {
    for (int i = first; i < builder->vertex_count; i++) {
        Vertex *vertex = &builder->vertices[i];
        vertex->uv[0] = repeats * (float)((i - first) % columns) / (float)(columns - 1);
        if (i - columns >= first) {
            Vertex *below = vertex - columns;
            vertex->uv[1] =
                below->uv[1] - glm_vec3_distance(vertex->position, below->position) / QUARTER;
        }
    }
}

static void add_ball(MeshBuilder *builder, vec3s centre, float radius) {
    enum { SIDES = 8 };
    int first = builder->vertex_count;
    builder_ball(builder, centre, (vec2s){{radius, 0.9F * radius}}, SIDES);
    map_grid(builder, first, SIDES + 1, roundf(1.6F * radius));
}

static void build_ball(MeshBuilder *builder) {
    add_ball(builder, vector(0, 0.95F, 0), 1.15F);
    add_ball(builder, vector(0, 2.5F, 0), 0.7F);
}

static void build_cone(MeshBuilder *builder) {
    enum { SIDES = 7 };
    static const vec2s profile[] = {{{0.5F, -0.2F}}, {{1.15F, 0.35F}}, {{0.7F, 1.7F}}, {{0, 3.4F}}};
    builder_lathe(builder, GLMS_VEC3_ZERO, profile, COUNT_OF(profile), SIDES);
    map_grid(builder, 0, SIDES + 1, 2);
}

static void build_arch(MeshBuilder *builder) {
    enum { SEGMENTS = 7, SIDES = 5 };
    vec3s points[(SEGMENTS + 1) * (SIDES + 1)];
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        int segment = (int)i / (SIDES + 1);
        float along = GLM_PIf * (float)segment / SEGMENTS;
        float round = 2 * GLM_PIf * (float)(i % (SIDES + 1)) / SIDES;
        float radius = QUARTER + 0.55F * sinf(round);
        points[i] = vector(radius * cosf(along), radius * sinf(along) - 0.6F, 0.55F * cosf(round));
    }
    builder_grid(builder, points, SIDES + 1, SEGMENTS + 1);
    map_grid(builder, 0, SIDES + 1, 1);
}

// Of a tree, whose trunk is one of the decor's meshes.
static void build_crown(MeshBuilder *builder) {
    add_ball(builder, vector(0, 5.6F, 0), 2.5F);
    add_ball(builder, vector(2.1F, 4, 0.7F), 1.8F);
    add_ball(builder, vector(-1.7F, 4.2F, 1.4F), 1.7F);
    add_ball(builder, vector(-0.5F, 3.9F, -2.1F), 1.8F);
}

void swept_meshes_create(SweptMeshes *meshes) {
    static void (*const builders[TOPIARY_COUNT])(MeshBuilder *) = {build_ball, build_cone,
                                                                   build_arch, build_crown};
    for (int i = 0; i < SECTION_COUNT * PATH_COUNT; i++) {
        meshes->walls[i / PATH_COUNT][i % PATH_COUNT] =
            create_wall((SweptSection)(i / PATH_COUNT), (SweptPath)(i % PATH_COUNT));
    }
    for (int i = 0; i < TOPIARY_COUNT; i++) {
        MeshBuilder builder = builder_begin();
        builders[i](&builder);
        meshes->topiaries[i] = builder_finish(&builder);
    }
}

void swept_meshes_destroy(SweptMeshes *meshes) {
    for (int i = 0; i < SECTION_COUNT * PATH_COUNT; i++) {
        mesh_destroy(&meshes->walls[i / PATH_COUNT][i % PATH_COUNT]);
    }
    for (int i = 0; i < TOPIARY_COUNT; i++) {
        mesh_destroy(&meshes->topiaries[i]);
    }
}
