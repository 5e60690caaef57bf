#include "client/render/ground/landmark_meshes.h"

#include "client/render/mesh_builder.h"
#include "client/render/paints.h"
#include "common/base/memory.h"

enum { ICE = 0x40b0f8, VERDIGRIS = 0x58b8a0, BRICK = 0xb05840, SLATE_BLUE = 0x3860b8 };

#define RADII(first, second) ((vec2s){{first, second}})

// Revolves a list of (radius, height) about the y axis.
#define SPIN(builder, lathe, sides, ...)                                                           \
    lathe(builder, GLMS_VEC3_ZERO, (vec2s[]){__VA_ARGS__}, COUNT_OF(((vec2s[]){__VA_ARGS__})),     \
          sides)
#define ROUND(builder, sides, ...) SPIN(builder, builder_lathe, sides, __VA_ARGS__)
#define FACETED(builder, sides, ...) SPIN(builder, builder_faceted_lathe, sides, __VA_ARGS__)

static vec3s on_circle(float share, float radius, float height) {
    return raised(glms_vec3_scale(vector_toward(2 * GLM_PIf * share, 0), radius), height);
}

// Lays courses of blocks round a shaft, in shades of the brush's colour. Its two ends are each a
// radius and a height.
static void add_stonework(MeshBuilder *builder, int sides, vec2s foot, vec2s top) {
    const Vertex brush = builder->brush;
    const float joint = 0.03F;
    glm_vec3_scale(builder->brush.colour, 0.3F, builder->brush.colour);
    FACETED(builder, sides, {{foot.x - joint, foot.y}}, {{top.x - joint, top.y}});
    int courses = (int)roundf((top.y - foot.y) / 0.48F);
    int blocks =
        sides == 4 ? 2 : 1; // In a side, not counting the half block of every other course.
    for (int i = 0; i < courses * sides; i++) {
        int course = i / sides;
        vec2s low = glms_vec2_lerp(foot, top, (float)course / (float)courses);
        vec2s high = glms_vec2_lerp(foot, top, (float)(course + 1) / (float)courses);
        float left = ((float)(i % sides) + 0.5F) / (float)sides;
        float right = left - 1 / (float)sides;
        vec3s corners[] = {
            on_circle(left, low.x, low.y + joint), on_circle(right, low.x, low.y + joint),
            on_circle(right, high.x, high.y - joint), on_circle(left, high.x, high.y - joint)};
        float gap = joint / glms_vec3_distance(corners[0], corners[1]);
        for (int block = 0; block < blocks + course % 2; block++) {
            float start = ((float)block - 0.5F * (float)(course % 2)) / (float)blocks;
            float from = start < 0 ? 0 : start + gap;
            float to = glm_min(start + 1 / (float)blocks - gap, 1);
            vector_store(
                glms_vec3_scale(vector_of(brush.colour), 1 + 0.3F * builder_jitter(i, block)),
                builder->brush.colour);
            builder_quad(builder, glms_vec3_lerp(corners[0], corners[1], from),
                         glms_vec3_lerp(corners[0], corners[1], to),
                         glms_vec3_lerp(corners[3], corners[2], to),
                         glms_vec3_lerp(corners[3], corners[2], from));
        }
    }
    builder->brush = brush;
}

static void add_bowl(MeshBuilder *builder, float radius, float height) {
    enum { ICICLES = 10 };
    builder_paint(builder, PAINT_MARBLE, 0);
    FACETED(builder, ICICLES, {{0.25F, height - 0.8F}}, {{radius, height - 0.2F}},
            {{radius, height}});
    builder_paint(builder, ICE, 0.6F);
    ROUND(builder, ICICLES, {{radius, height - 0.02F}}, {{0, height + 0.2F}});
    for (int i = 0; i < ICICLES; i++) {
        vec3s root = on_circle((float)i / ICICLES, radius, height);
        builder_rod(builder, root, raised(root, -1.3F - 0.6F * builder_jitter(i, 1)),
                    RADII(0.16F, 0));
    }
}

static void build_fountain(MeshBuilder *builder) {
    enum { JETS = 6 };
    builder_paint(builder, PAINT_MARBLE, 0);
    add_stonework(builder, 10, RADII(1.45F, 0), RADII(1.4F, 0.9F));
    FACETED(builder, 10, {{1.35F, 0.8F}}, {{1.55F, 0.9F}}, {{1.55F, 1.1F}}, {{1.25F, 1.1F}});
    ROUND(builder, 6, {{0.55F, 1}}, {{0.3F, 1.6F}}, {{0.45F, 2.4F}}, {{0.25F, 3.2F}},
          {{0.22F, 6.2F}});
    add_bowl(builder, 1.4F, 3.9F);
    add_bowl(builder, 0.85F, 6);
    ROUND(builder, 10, {{1.3F, 1.05F}}, {{0, 1.06F}});
    for (int i = 0; i < JETS; i++) {
        float share = (float)i / JETS;
        builder_rod(builder, vector(0, 6, 0), on_circle(share, 0.45F, 7.8F), RADII(0.08F, 0.13F));
        builder_rod(builder, on_circle(share, 0.42F, 7.8F), on_circle(share, 1.1F, 7.9F),
                    RADII(0.13F, 0.13F));
        builder_rod(builder, on_circle(share, 1.05F, 7.95F), on_circle(share, 1.6F, 6.7F),
                    RADII(0.13F, 0));
    }
}

static void build_fir(MeshBuilder *builder) {
    enum { TIERS = 5, BAUBLES = 6 };
    static const uint32_t baubles[] = {0xff4038, 0xfff0e0, 0x50a8ff, 0xff70d0};
    builder_paint(builder, PAINT_BERRY, 0);
    FACETED(builder, 8, {{1.2F, 0}}, {{1.5F, 1.3F}}, {{1.3F, 1.3F}});
    builder_paint(builder, PAINT_SNOW, 0);
    ROUND(builder, 8, {{1.35F, 1.28F}}, {{0, 1.6F}});
    builder_paint(builder, PAINT_OAK, 0.2F);
    ROUND(builder, 6, {{0.6F, 1.3F}}, {{0.45F, 4.8F}});
    for (int tier = 0; tier < TIERS; tier++) {
        float radius = 3.3F - 0.56F * (float)tier;
        float y = 4.3F + 1.8F * (float)tier;
        builder_paint(builder, 0x287844, 0.12F);
        FACETED(builder, 9, {{0.3F, y + 0.4F}}, {{radius, y}}, {{0.62F * radius, y + 1.15F}});
        builder_paint(builder, PAINT_SNOW, 0);
        FACETED(builder, 9, {{0.62F * radius, y + 1.15F}}, {{0, y + 2.9F}});
        for (int i = 0; i < BAUBLES - tier / 2; i++) {
            int count = BAUBLES - tier / 2;
            builder_paint(builder, baubles[(i + tier) % COUNT_OF(baubles)], 2);
            builder_ball(builder,
                         on_circle(((float)i + 0.4F * (float)tier) / (float)count, 0.92F * radius,
                                   y + 0.25F),
                         RADII(0.26F, 0.3F), 4);
        }
    }
    builder_paint(builder, 0xe0f0ff, 3);
    builder_ball(builder, vector(0, 14.6F, 0), RADII(0.45F, 0.75F), 4);
}

static void add_clock_face(MeshBuilder *builder) {
    int first = builder->vertex_count;
    builder_paint(builder, PAINT_IRON, 0);
    ROUND(builder, 12, {{1.3F, 0.02F}}, {{1.1F, 0.08F}});
    builder_rod(builder, vector(0, 0.12F, 0), vector(0.8F, 0.12F, -0.5F), RADII(0.11F, 0.05F));
    builder_rod(builder, vector(0, 0.12F, 0), vector(-0.5F, 0.12F, -0.4F), RADII(0.13F, 0.07F));
    builder_paint(builder, 0xfff4e0, 1.3F);
    ROUND(builder, 12, {{1.1F, 0.06F}}, {{0, 0.07F}});
    builder_transform(builder, first,
                      glms_rotate_x(glms_translate_make(vector(0, 10.2F, 1.48F)), GLM_PI_2f));
    builder_paint(builder, PAINT_LAMPLIGHT, 1.5F);
    builder_slab(builder, vector(-0.22F, 2.2F, 1), vector(0.22F, 3.4F, 1.09F), 0);
    builder_slab(builder, vector(-0.22F, 5.6F, 1), vector(0.22F, 7, 1.09F), 0);
}

static void build_clock_tower(MeshBuilder *builder) {
    for (int side = 0; side < 4; side++) {
        builder_turn(builder, 0, GLM_PI_2f);
        add_clock_face(builder);
    }
    builder_paint(builder, BRICK, 0);
    add_stonework(builder, 4, RADII(1.5F, 1), RADII(1.5F, 8.2F));
    builder_paint(builder, PAINT_MARBLE, 0);
    FACETED(builder, 4, {{1.7F, 0}}, {{1.7F, 1}}, {{1.5F, 1.2F}});
    FACETED(builder, 4, {{1.5F, 4.2F}}, {{1.7F, 4.35F}}, {{1.7F, 4.6F}}, {{1.5F, 4.7F}});
    FACETED(builder, 4, {{1.5F, 8}}, {{2.1F, 8.7F}}, {{2.1F, 11.7F}}, {{2.6F, 11.9F}});
    builder_paint(builder, 0x38886c, 0);
    FACETED(builder, 4, {{2.6F, 11.9F}}, {{1.2F, 13.2F}}, {{0, 16.5F}});
}

// One side of a stag, which looks toward +z.
static void add_stag_half(MeshBuilder *builder, float side) {
    static const vec3s limbs[][2] = {
        {{{0.45F, 6.6F, 0.9F}}, {{0.45F, 3.9F, 0.9F}}},
        {{{0.45F, 6.6F, -1.1F}}, {{0.5F, 5.2F, -1.4F}}},
        {{{0.5F, 5.3F, -1.4F}}, {{0.45F, 3.9F, -0.9F}}},
        {{{0.2F, 9, 1.7F}}, {{1.1F, 10.1F, 1.3F}}},
        {{{1.1F, 10, 1.3F}}, {{1.3F, 11.6F, 1}}},
        {{{0.65F, 9.5F, 1.5F}}, {{0.5F, 10.6F, 2.1F}}},
        {{{1.1F, 10.1F, 1.3F}}, {{2, 10.8F, 0.8F}}},
        {{{0.3F, 8.9F, 1.6F}}, {{0.95F, 9.1F, 1.4F}}},
    };
    for (size_t i = 0; i < COUNT_OF(limbs); i++) {
        vec3s mirror = vector(side, 1, 1);
        builder_rod(builder, glms_vec3_mul(limbs[i][0], mirror), glms_vec3_mul(limbs[i][1], mirror),
                    i < 2 ? RADII(0.42F, 0.2F) : RADII(0.19F, 0.11F));
    }
}

static void build_statue(MeshBuilder *builder) {
    builder_paint(builder, VERDIGRIS, 0.08F);
    builder_ball(builder, GLMS_VEC3_ZERO, RADII(0.9F, 1.8F), 8);
    builder_transform(builder, 0,
                      glms_rotate_x(glms_translate_make(vector(0, 6.7F, -0.1F)), GLM_PI_2f));
    builder_rod(builder, vector(0, 6.7F, 0.9F), vector(0, 8.8F, 1.7F), RADII(0.85F, 0.45F));
    builder_ball(builder, vector(0, 8.8F, 1.8F), RADII(0.52F, 0.5F), 6);
    builder_rod(builder, vector(0, 8.8F, 1.9F), vector(0, 8.55F, 2.9F), RADII(0.48F, 0.22F));
    builder_rod(builder, vector(0, 7, -1.7F), vector(0, 7.7F, -2.15F), RADII(0.28F, 0));
    add_stag_half(builder, -1);
    add_stag_half(builder, 1);
    builder_paint(builder, PAINT_BERRY, 2.5F);
    builder_ball(builder, vector(0, 8.55F, 2.95F), RADII(0.24F, 0.24F), 6);
    builder_turn(builder, 0, GLM_PI_4f); // Corridors then show him from the side.
    builder_paint(builder, PAINT_STONE, 0);
    FACETED(builder, 8, {{1.55F, 0}}, {{1.55F, 0.7F}}, {{1.1F, 1}});
    add_stonework(builder, 8, RADII(1.15F, 0.9F), RADII(1.1F, 3.3F));
    FACETED(builder, 8, {{1.05F, 3.25F}}, {{1.55F, 3.7F}}, {{1.55F, 4}}, {{0, 4.05F}});
}

static void build_spire(MeshBuilder *builder) {
    enum { SHARDS = 7 };
    builder_paint(builder, 0xc838f0, 1.1F);
    builder_crystal(builder, GLMS_VEC3_ZERO, vector(0.3F, 13.5F, 0), 1.15F);
    for (int i = 0; i < SHARDS; i++) {
        float height = i % 2 == 0 ? 3 + builder_jitter(i, 1) : 8 + 1.5F * builder_jitter(i, 1);
        float share = (float)i / SHARDS;
        builder_paint(builder, i % 2 == 0 ? 0xff60c8 : 0x7838f0, 1.1F);
        builder_crystal(builder, on_circle(share, 0.7F, -0.2F),
                        on_circle(share, 0.8F + 0.18F * height, height), 0.3F + 0.04F * height);
    }
}

static void build_windmill(MeshBuilder *builder) {
    builder_paint(builder, PAINT_STONE, 0);
    add_stonework(builder, 8, RADII(1.6F, 0), RADII(1.4F, 4.8F));
    builder_paint(builder, 0xf4ece0, 0);
    FACETED(builder, 8, {{1.38F, 4.8F}}, {{1.15F, 9.4F}});
    builder_paint(builder, PAINT_OAK, 0.2F);
    FACETED(builder, 8, {{1.35F, 4.6F}}, {{2, 5.1F}}, {{2, 5.4F}}, {{1.3F, 5.4F}});
    builder_rod(builder, vector(0, WINDMILL_HUB.y, 0), WINDMILL_HUB, RADII(0.3F, 0.3F));
    builder_slab(builder, vector(-0.5F, 0, 1.2F), vector(0.5F, 3, 1.52F), 0.03F);
    builder_paint(builder, PAINT_BERRY, 0);
    FACETED(builder, 8, {{1.1F, 9.2F}}, {{1.6F, 9.3F}}, {{1.3F, 10.8F}}, {{0, 12}});
}

static void build_sails(MeshBuilder *builder) {
    for (int sail = 0; sail < 4; sail++) {
        builder_transform(builder, 0, glms_rotate_make(GLM_PI_2f, GLMS_ZUP));
        builder_paint(builder, PAINT_OAK, 0.2F);
        builder_rod(builder, GLMS_VEC3_ZERO, vector(0, 4.6F, 0), RADII(0.17F, 0.1F));
        for (int cloth = 0; cloth < 3; cloth++) {
            float y = 1.1F + 1.15F * (float)cloth;
            builder_paint(builder, cloth == 1 ? PAINT_BERRY : PAINT_SNOW, 0.15F);
            builder_box(builder, vector(0.05F, y, -0.02F), vector(1.25F, y + 1.08F, 0.02F));
        }
    }
}

static void build_well(MeshBuilder *builder) {
    for (int half = 0; half < 2; half++) {
        builder_turn(builder, 0, GLM_PIf);
        builder_paint(builder, PAINT_PINE, 0);
        builder_box(builder, vector(1.05F, 1, -0.15F), vector(1.35F, 5.6F, 0.15F));
        builder_rod(builder, vector(0, 3.8F, 0), vector(1.5F, 3.8F, 0), RADII(0.2F, 0.2F));
    }
    builder_rod(builder, vector(0, 3.8F, 0), vector(0, 2.6F, 0), RADII(0.04F, 0.04F));
    FACETED(builder, 7, {{0, 2}}, {{0.3F, 2}}, {{0.42F, 2.65F}}, {{0, 2.5F}});
    builder_paint(builder, PAINT_STONE, 0);
    add_stonework(builder, 10, RADII(1.45F, 0), RADII(1.42F, 1.25F));
    FACETED(builder, 10, {{1.35F, 1.2F}}, {{1.55F, 1.25F}}, {{1.55F, 1.5F}}, {{1.05F, 1.5F}},
            {{1.05F, 1}});
    builder_paint(builder, 0x2850c0, 0.8F);
    ROUND(builder, 10, {{1.1F, 1.1F}}, {{0, 1.11F}});
    builder_paint(builder, SLATE_BLUE, 0.15F);
    FACETED(builder, 6, {{0.1F, 5.6F}}, {{2.6F, 4.9F}}, {{2.6F, 5.1F}}, {{1.1F, 6.4F}});
    builder_paint(builder, PAINT_SNOW, 0);
    FACETED(builder, 6, {{1.25F, 6.3F}}, {{0, 7.9F}});
}

static void build_lamp_post(MeshBuilder *builder) {
    enum { STRIPES = 9, ARMS = 4 };
    builder_paint(builder, PAINT_IRON, 0.5F);
    FACETED(builder, 8, {{1.5F, 0}}, {{1.5F, 0.5F}}, {{0.9F, 0.7F}}, {{0.7F, 1.8F}}, {{0.3F, 2}});
    for (int i = 0; i < ARMS; i++) {
        float share = ((float)i + 0.5F) / ARMS;
        builder_paint(builder, PAINT_IRON, 0.5F);
        builder_rod(builder, vector(0, 7.6F, 0), on_circle(share, 2, 8.1F), RADII(0.14F, 0.12F));
        builder_rod(builder, on_circle(share, 2, 8), on_circle(share, 2, 8.8F), RADII(0.1F, 0.25F));
        builder_paint(builder, 0xffe0c0, 2.5F);
        builder_ball(builder, on_circle(share, 2, 9.2F), RADII(0.55F, 0.55F), 8);
    }
    builder_ball(builder, vector(0, 10.9F, 0), RADII(0.85F, 0.85F), 8);
    for (int i = 0; i < STRIPES; i++) {
        float y = 1.9F + 0.92F * (float)i;
        builder_paint(builder, i % 2 == 0 ? PAINT_BERRY : PAINT_SNOW, 0.2F);
        ROUND(builder, 6, {{0.33F, y}}, {{0.33F, y + 0.92F}});
    }
}

static void build_paving(MeshBuilder *builder) {
    enum { POINTS = 12 };
    const float y = 0.04F; // Under ice and under planar shadows.
    for (int i = 0; i < POINTS; i++) {
        float from = (float)i / POINTS;
        float to = (float)(i + 1) / POINTS;
        vec3s tip = glms_vec3_center(on_circle(from, 3.2F, y), on_circle(to, 3.2F, y));
        builder_paint(builder, 0xb0aca8, 0);
        builder_triangle(builder, on_circle(from, 1.2F, y), tip, on_circle(from, 3.2F, y));
        builder_triangle(builder, on_circle(to, 3.2F, y), tip, on_circle(to, 1.2F, y));
        builder_paint_tinted(builder, i % 2 == 0 ? 0xb0b0b0 : 0x787878, 0);
        builder_triangle(builder, on_circle(from, 1.2F, y), on_circle(to, 1.2F, y), tip);
        builder_paint(builder, 0x585660, 0);
        builder_quad(builder, on_circle(from, 3.2F, y), on_circle(to, 3.2F, y),
                     on_circle(to, 3.5F, y), on_circle(from, 3.5F, y));
    }
}

static Mesh create(void (*build)(MeshBuilder *)) {
    MeshBuilder builder = builder_begin();
    build(&builder);
    // Each facet has a shade of its own, and undersides are darker, so that shapes show in flat
    // light.
    for (Vertex *vertex = builder.vertices; vertex < builder.vertices + builder.vertex_count;
         vertex++) {
        const float *normal = vertex->normal;
        float shade = 0.85F + 0.15F * normal[1] + 0.13F * sinf(7 * normal[0] + 11 * normal[2]);
        glm_vec3_scale(vertex->colour, shade, vertex->colour);
    }
    return builder_finish(&builder);
}

void landmark_meshes_create(LandmarkMeshes *meshes) {
    static void (*const builders[LANDMARK_COUNT])(MeshBuilder *) = {
        [LANDMARK_FOUNTAIN] = build_fountain,
        [LANDMARK_FIR] = build_fir,
        [LANDMARK_CLOCK_TOWER] = build_clock_tower,
        [LANDMARK_STATUE] = build_statue,
        [LANDMARK_SPIRE] = build_spire,
        [LANDMARK_WINDMILL] = build_windmill,
        [LANDMARK_WELL] = build_well,
        [LANDMARK_LAMP_POST] = build_lamp_post,
    };
    for (int i = LANDMARK_NONE + 1; i < LANDMARK_COUNT; i++) {
        meshes->landmarks[i] = create(builders[i]);
    }
    meshes->sails = create(build_sails);
    meshes->paving = create(build_paving);
}

void landmark_meshes_destroy(LandmarkMeshes *meshes) {
    for (int i = LANDMARK_NONE + 1; i < LANDMARK_COUNT; i++) {
        mesh_destroy(&meshes->landmarks[i]);
    }
    mesh_destroy(&meshes->sails);
    mesh_destroy(&meshes->paving);
}
