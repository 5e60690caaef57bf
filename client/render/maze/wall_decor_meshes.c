#include "client/render/maze/wall_decor_meshes.h"

#include "client/render/maze/outdoor_decor_meshes.h"
#include "client/render/paints.h"
#include "common/base/memory.h"

static void add_bead(MeshBuilder *builder, vec3s centre, float radius) {
    const vec2s profile[] = {{{0, -1.2F * radius}}, {{1.2F * radius, 0}}, {{0, 1.2F * radius}}};
    builder_lathe(builder, centre, profile, COUNT_OF(profile), 5);
}

static void build_torch(MeshBuilder *builder) {
    static const vec2s stem[] = {{{0.03F, -1.25F}}, {{0.075F, -0.5F}}};
    static const vec2s cup[] = {{{0.06F, -0.56F}}, {{0.19F, -0.42F}}, {{0.22F, -0.24F}}};
    static const vec2s flame[] = {
        {{0.12F, -0.3F}}, {{0.19F, -0.12F}}, {{0.12F, 0.12F}}, {{0, 0.46F}}};
    builder_paint(builder, PAINT_OAK, 0.15F);
    builder_lathe(builder, TORCH_FLAME, stem, COUNT_OF(stem), 5);
    builder_paint(builder, PAINT_IRON, 0.15F);
    builder_lathe(builder, TORCH_FLAME, cup, COUNT_OF(cup), 6);
    builder_slab(builder, vector(-0.16F, 2.6F, -0.05F), vector(0.16F, 3.2F, 0.15F), 0.04F);
    builder_slab(builder, vector(-0.04F, 2.88F, 0.15F), vector(0.04F, 2.97F, 0.58F), 0);

    int first = builder->vertex_count;
    builder_paint(builder, 0xffffff, 3);
    builder_lathe(builder, TORCH_FLAME, flame, COUNT_OF(flame), 6);
    for (int i = first; i < builder->vertex_count; i++) {
        float up = glm_clamp_zo((builder->vertices[i].position[1] - TORCH_FLAME.y + 0.2F) / 0.45F);
        glm_vec3_fill(builder->vertices[i].colour, glm_lerp(1, 0.4F, up));
        builder->vertices[i].tint_share = glm_lerp(0.88F, 1, up);
    }
}

static void add_snowflake(MeshBuilder *builder, vec3s centre, float radius) {
    for (int arm = 0; arm < 6; arm++) {
        float angle = GLM_PIf / 3 * (float)arm;
        vec3s out = vector(sinf(angle) * radius, cosf(angle) * radius, 0);
        vec3s middle = vector_along(centre, out, 0.62F);
        vec3s left = vector(-out.y, out.x, 0);
        builder_quad(builder, centre, vector_along(middle, left, -0.17F),
                     glms_vec3_add(centre, out), vector_along(middle, left, 0.17F));
    }
}

static void build_banner(MeshBuilder *builder) {
    enum { COLUMNS = 7, ROWS = 3 };
    const float top = 4.3F;
    vec3s points[COLUMNS * ROWS];
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        int row = i / COLUMNS;
        float x = 0.25F * (float)(i % COLUMNS) - 0.75F;
        float y = row == 0 ? 1.35F + 0.7F * fabsf(x) : top - 1.3F * (float)(ROWS - 1 - row);
        points[i] = vector(x, y, 0.22F + 0.025F * (float)(ROWS - 1 - row) * cosf(x * 7.5F));
    }
    builder_grid(builder, points, COLUMNS, ROWS);
    builder_paint(builder, PAINT_SNOW, 0.08F);
    add_snowflake(builder, vector(0, 3.1F, 0.27F), 0.56F);
    builder_slab(builder, vector(-0.75F, top - 0.3F, 0.2F), vector(0.75F, top - 0.2F, 0.25F), 0);
    builder_paint(builder, PAINT_OAK, 0);
    builder_slab(builder, vector(-0.95F, top - 0.04F, 0), vector(0.95F, top + 0.08F, 0.3F), 0.02F);
}

static void build_wreath(MeshBuilder *builder) {
    enum { SPRIGS = 26, BERRIES = 7 };
    const vec3s centre = {{0, 3, 0.16F}};
    for (int i = 0; i < 2 * SPRIGS; i++) {
        float angle = 2 * GLM_PIf * (float)i / (2 * SPRIGS);
        vec3s out = vector(sinf(angle), cosf(angle), 0);
        vec3s onward = vector(out.y, -out.x, 0);
        vec3s root = vector_along(centre, out, i % 2 == 0 ? 0.66F : 0.5F);
        vec3s tip = vector_along(vector_along(root, onward, 0.4F), out,
                                 (i % 2 == 0 ? 0.08F : -0.2F) + 0.07F * builder_jitter(i, 1));
        vec3s ridge = vector_along(root, GLMS_ZUP, 0.14F);
        builder_paint(builder, PAINT_FIR + 0x040a02 * (i * 7 % 4), 0.03F);
        builder_triangle(builder, ridge, tip, vector_along(root, out, 0.15F));
        builder_triangle(builder, vector_along(root, out, -0.15F), tip, ridge);
    }
    for (int i = 0; i < BERRIES; i++) {
        float angle = 2 * GLM_PIf * ((float)i + 0.5F) / BERRIES;
        builder_paint(builder, i % 2 == 0 ? PAINT_BERRY : PAINT_SNOW, 0.5F);
        add_bead(builder,
                 glms_vec3_add(centre, vector(0.58F * sinf(angle), 0.58F * cosf(angle), 0.15F)),
                 0.075F);
    }
}

static void build_window(MeshBuilder *builder) {
    const float bottom = 1.9F;
    builder_paint(builder, PAINT_OAK, 0.12F);
    builder_slab(builder, vector(-0.8F, bottom, -0.05F), vector(0.8F, bottom + 1.9F, 0.16F), 0.03F);
    for (int i = 0; i < 6; i++) {
        int row = i / 2;
        float x = i % 2 == 0 ? -0.64F : 0.04F;
        float y = bottom + 0.16F + 0.55F * (float)row;
        builder_paint(builder, PAINT_LAMPLIGHT, 0);
        builder_quad(builder, vector(x, y, 0.18F), vector(x + 0.6F, y, 0.18F),
                     vector(x + 0.6F, y + 0.47F, 0.18F), vector(x, y + 0.47F, 0.18F));
        for (int corner = builder->vertex_count - 4; corner < builder->vertex_count; corner++) {
            // The glow falls off as if a candle stood on the sill inside.
            Vertex *vertex = &builder->vertices[corner];
            vertex->glow = 3.2F / (1 + 3 * glms_vec3_distance2(vector_of(vertex->position),
                                                               vector(0, bottom + 0.3F, 0)));
        }
    }
    for (int i = 0; i < 2; i++) {
        float y = i == 0 ? bottom - 0.2F : bottom + 1.9F;
        builder_paint(builder, PAINT_STONE, 0);
        builder_slab(builder, vector(-0.98F, y, -0.05F), vector(0.98F, y + 0.18F, 0.32F), 0.02F);
        builder_paint(builder, PAINT_SNOW, 0);
        builder_slab(builder, vector(-0.96F, y + 0.14F, -0.05F), vector(0.96F, y + 0.3F, 0.34F),
                     0.04F);
    }
}

vec3s string_light_bulb_position(int bulb) {
    float along = 2 * ((float)bulb + 0.5F) / STRING_LIGHT_BULBS - 1;
    return vector(2.2F * along, 3.45F + 0.9F * along * along, 0.24F);
}

uint32_t string_light_bulb_colour(int bulb) {
    static const uint32_t colours[] = {0xff5040, 0xffc850, 0x50e080, 0x58a8ff};
    return colours[bulb % COUNT_OF(colours)];
}

static void build_string_lights(MeshBuilder *builder) {
    vec3s wire[2][STRING_LIGHT_BULBS + 2];
    for (int i = 0; i < STRING_LIGHT_BULBS + 2; i++) {
        wire[0][i] = raised(string_light_bulb_position(i - 1), 0.08F);
        wire[1][i] = glms_vec3_add(wire[0][i], vector(0, 0.04F, 0.02F));
    }
    builder_paint(builder, PAINT_IRON, 0);
    builder_grid(builder, (const vec3s *)wire, STRING_LIGHT_BULBS + 2, 2);
    for (int i = 0; i < STRING_LIGHT_BULBS; i++) {
        builder_paint(builder, string_light_bulb_colour(i), 3);
        add_bead(builder, string_light_bulb_position(i), 0.075F);
    }
}

static void build_turret(MeshBuilder *builder) {
    static const vec2s eaves[] = {{{0.9F, 1.8F}}, {{1.9F, 1.75F}}};
    static const vec2s roof[] = {{{1.9F, 1.75F}}, {{1, 2.7F}}, {{0.5F, 3.7F}}};
    static const vec2s tip[] = {{{0.62F, 3.55F}}, {{0, 5.2F}}};
    builder_lathe(builder, GLMS_VEC3_ZERO, roof, COUNT_OF(roof), 8);
    builder_paint(builder, PAINT_SNOW, 0);
    builder_lathe(builder, GLMS_VEC3_ZERO, tip, COUNT_OF(tip), 8);
    builder_paint(builder, PAINT_STONE, 0);
    builder_box(builder, vector(-1.1F, 0, -1.1F), vector(1.1F, 0.4F, 1.1F));
    builder_paint(builder, PAINT_OAK, 0.5F);
    builder_lathe(builder, GLMS_VEC3_ZERO, eaves, COUNT_OF(eaves), 8);
    for (int i = 0; i < 4; i++) {
        vec3s post = vector(i % 2 == 0 ? -0.9F : 0.66F, 0.4F, i < 2 ? -0.9F : 0.66F);
        builder_box(builder, post, glms_vec3_add(post, vector(0.24F, 1.4F, 0.24F)));
    }
    builder_paint(builder, PAINT_LAMPLIGHT, 2);
    builder_box(builder, vector(-0.6F, 0.4F, -0.6F), vector(0.6F, 1.8F, 0.6F));
}

Mesh wall_decor_mesh_create(WallDecor decor) {
    static void (*const builders[WALL_DECOR_COUNT])(MeshBuilder *) = {
        [WALL_DECOR_TORCH] = build_torch,
        [WALL_DECOR_BANNER] = build_banner,
        [WALL_DECOR_WREATH] = build_wreath,
        [WALL_DECOR_WINDOW] = build_window,
        [WALL_DECOR_STRING_LIGHTS] = build_string_lights,
        [WALL_DECOR_LANTERN] = decor_build_lantern,
        [WALL_DECOR_BUNTING] = decor_build_bunting,
        [WALL_DECOR_BARRELS] = decor_build_barrels,
        [WALL_DECOR_FLOWERS] = decor_build_flowers,
        [WALL_DECOR_BENCH] = decor_build_bench,
        [WALL_DECOR_GARDEN_LAMP] = decor_build_garden_lamp,
        [WALL_DECOR_CRYSTALS] = decor_build_crystals,
        [WALL_DECOR_ICICLES] = decor_build_icicles,
        [WALL_DECOR_TRUNK] = decor_build_trunk,
        [WALL_DECOR_TURRET] = build_turret,
    };
    MeshBuilder builder = builder_begin();
    builders[decor](&builder);
    return builder_finish(&builder);
}
