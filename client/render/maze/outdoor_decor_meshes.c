#include "client/render/maze/outdoor_decor_meshes.h"

#include "client/render/maze/wall_decor_meshes.h"
#include "client/render/maze_layout.h"
#include "client/render/paints.h"
#include "common/base/memory.h"

void decor_build_lantern(MeshBuilder *builder) {
    static const vec2s glass[] = {{{0, -0.3F}}, {{0.17F, -0.26F}}, {{0.27F, 0.18F}}};
    static const vec2s lid[] = {{{0.2F, 0.18F}}, {{0.36F, 0.18F}}, {{0, 0.5F}}};
    builder_paint(builder, PAINT_LAMPLIGHT, 3);
    builder_lathe(builder, LANTERN_FLAME, glass, COUNT_OF(glass), 4);
    builder_paint(builder, PAINT_IRON, 0.15F);
    builder_faceted_lathe(builder, LANTERN_FLAME, lid, COUNT_OF(lid), 4);
    vec3s foot = raised(LANTERN_FLAME, -0.3F);
    builder_rod(builder, vector(foot.x, foot.y - 0.5F, 0), foot, (vec2s){{0.05F, 0.05F}});
    builder_rod(builder, vector(foot.x, foot.y, 0), foot, (vec2s){{0.04F, 0.04F}});
}

static vec3s bunting_point(float share) {
    float from_middle = 2 * share - 1;
    return vector(0.8F * from_middle, 5.45F + 0.6F * from_middle * from_middle,
                  (CELL_WIDTH - 2 * WALL_HALF) / 2 + from_middle * (CELL_WIDTH / 2 - 0.3F));
}

// It crosses the street to the house opposite.
void decor_build_bunting(MeshBuilder *builder) {
    enum { FLAGS = 10 };
    static const uint32_t colours[] = {0xe03838, 0xf4f0e8, 0x38a060, 0x3878d8};
    for (int i = 0; i < FLAGS; i++) {
        vec3s from = bunting_point((float)i / FLAGS);
        vec3s to = bunting_point((float)(i + 1) / FLAGS);
        vec3s tip = raised(glms_vec3_center(from, to), -0.55F);
        builder_paint(builder, colours[i % COUNT_OF(colours)], 0.3F);
        builder_triangle(builder, from, to, tip);
        builder_triangle(builder, to, from, tip);
    }
}

static void add_barrel(MeshBuilder *builder, vec3s foot, float height) {
    const vec2s staves[] = {{{0.36F, 0}}, {{0.47F, height / 2}}, {{0.38F, height}}};
    const vec2s snow[] = {
        {{0.42F, height - 0.03F}}, {{0.33F, height + 0.15F}}, {{0, height + 0.2F}}};
    builder_paint(builder, PAINT_PINE, 0);
    builder_faceted_lathe(builder, foot, staves, COUNT_OF(staves), 7);
    builder_paint(builder, PAINT_IRON, 0);
    builder_lathe(builder, foot, (vec2s[]){{{0.48F, 0.46F * height}}, {{0.48F, 0.54F * height}}}, 2,
                  7);
    builder_paint(builder, PAINT_SNOW, 0);
    builder_lathe(builder, foot, snow, COUNT_OF(snow), 7);
}

void decor_build_barrels(MeshBuilder *builder) {
    add_barrel(builder, vector(0.7F, 0, 0.4F), 1.3F);
    add_barrel(builder, vector(1.6F, 0, 0.35F), 0.95F);
}

static void add_flower(MeshBuilder *builder, vec3s centre, float radius, float turn) {
    enum { PETALS = 5 };
    for (int petal = 0; petal < PETALS; petal++) {
        float angle = turn + 2 * GLM_PIf * (float)petal / PETALS;
        vec3s out = vector(radius * cosf(angle), radius * sinf(angle), 0.4F * radius);
        vec3s left = vector(-out.y, out.x, 0);
        vec3s rim = glms_vec3_add(centre, out);
        builder_triangle(builder, centre, vector_along(rim, left, -0.5F),
                         vector_along(rim, left, 0.5F));
        // Each petal pales toward the heart.
        builder->vertices[builder->vertex_count - 3].tint_share = 0.45F;
    }
}

// A climbing rose, whose flowers take the tint.
void decor_build_flowers(MeshBuilder *builder) {
    enum { FLOWERS = 20 };
    builder_paint_tinted(builder, 0xffffff, 0.15F);
    for (int i = 0; i < FLOWERS; i++) {
        float along = 2 * (float)i / FLOWERS - 1;
        vec3s centre =
            vector(2 * along + 0.3F * builder_jitter(i, 1),
                   3.1F + 0.6F * along + 1.1F * builder_jitter(i, 2), 0.27F + 0.002F * (float)i);
        add_flower(builder, centre, 0.14F + 0.04F * builder_jitter(i, 3), (float)i);
    }
}

void decor_build_bench(MeshBuilder *builder) {
    builder_paint(builder, PAINT_MARBLE, 0);
    for (int i = 0; i < 2; i++) {
        float x = i == 0 ? -1.2F : 0.9F;
        builder_slab(builder, vector(x, 0, 0), vector(x + 0.3F, 0.8F, 0.72F), 0.02F);
    }
    builder_slab(builder, vector(-1.45F, 0.8F, 0), vector(1.45F, 1, 0.8F), 0.03F);
    builder_paint(builder, PAINT_SNOW, 0.05F);
    builder_slab(builder, vector(-1.35F, 1, 0), vector(0.3F, 1.14F, 0.76F), 0.05F);
}

void decor_build_garden_lamp(MeshBuilder *builder) {
    static const vec2s post[] = {
        {{0.2F, 0}}, {{0.16F, 0.7F}}, {{0.07F, 0.9F}}, {{0.055F, 3.45F}}, {{0.2F, 3.65F}}};
    vec3s globe = GARDEN_LAMP_GLOBE;
    builder_paint(builder, PAINT_IRON, 0.2F);
    builder_lathe(builder, vector(globe.x, 0, globe.z), post, COUNT_OF(post), 5);
    builder_paint(builder, 0xffdcb0, 2);
    builder_ball(builder, globe, (vec2s){{0.3F, 0.3F}}, 8);
}

// It starts inside a hedge, at the height of the hedge's top.
void decor_build_trunk(MeshBuilder *builder) {
    const vec3s fork = {{0.15F, 1.6F, 0}};
    builder_paint(builder, PAINT_OAK, 0.1F);
    builder_rod(builder, vector(0, -0.5F, 0), fork, (vec2s){{0.5F, 0.4F}});
    builder_rod(builder, fork, vector(2, 3.6F, 0.7F), (vec2s){{0.3F, 0.15F}});
    builder_rod(builder, fork, vector(-1.6F, 3.8F, 1.3F), (vec2s){{0.3F, 0.15F}});
    builder_rod(builder, fork, vector(-0.5F, 3.6F, -2), (vec2s){{0.3F, 0.15F}});
}

void decor_build_crystals(MeshBuilder *builder) {
    static const vec3s tips[] = {{{-0.2F, 2.3F, 0.5F}}, {{-1.1F, 1.5F, 0.55F}},
                                 {{0.8F, 1.7F, 0.6F}},  {{0.25F, 0.95F, 0.95F}},
                                 {{1.35F, 0.8F, 0.6F}}, {{-0.7F, 0.7F, 0.95F}}};
    builder_paint_tinted(builder, 0xffffff, 1.1F);
    for (size_t i = 0; i < COUNT_OF(tips); i++) {
        builder_crystal(builder, vector(0.35F * tips[i].x, -0.1F, 0.35F), tips[i],
                        0.1F + 0.1F * tips[i].y);
    }
}

// They start above the overhang, since it is uneven.
void decor_build_icicles(MeshBuilder *builder) {
    enum { ICICLES = 11 };
    for (int i = 0; i < ICICLES; i++) {
        float out = 0.95F + 0.5F * builder_jitter(i, 2);
        vec3s tip = vector(4.6F * (float)i / ICICLES - 2.1F,
                           3.75F + 0.8F * out + 0.55F * builder_jitter(i, 3), out);
        int first = builder->vertex_count;
        builder_paint_tinted(builder, 0xffffff, 0.45F);
        builder->brush.tint_share = 0.45F;
        builder_rod(builder, tip, vector(tip.x, 6.5F + out, out),
                    (vec2s){{0, 0.3F + 0.08F * builder_jitter(i, 4)}});
        for (int k = first; k < builder->vertex_count; k++) {
            builder->vertices[k].glow *= 1 + 0.7F * builder->vertices[k].normal[0];
        }
    }
}
