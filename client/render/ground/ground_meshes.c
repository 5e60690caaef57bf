#include "client/render/ground/ground_meshes.h"

#include "client/render/maze_layout.h"
#include "client/render/mesh_builder.h"
#include "client/render/paints.h"
#include "client/view/ground_colours.h"
#include "common/base/memory.h"

#define HALF (CELL_WIDTH / 2)

// Its lines are closer toward the cell's sides, where deep snow rounds off.
static void build_floor(MeshBuilder *builder) {
    static const float lines[] = {0, 1.2F, 1.9F, 2.4F, HALF};
    enum { SIDE = COUNT_OF(lines) };
    vec3s points[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        points[i] = vector(lines[i / SIDE], floor_top(FLOOR_ICE), lines[i % SIDE]);
    }
    builder_grid(builder, points, SIDE, SIDE);
}

static void build_fence(MeshBuilder *builder) {
    enum { PICKETS = 12 };
    const float top = (float)FENCE_HEIGHT / FIXED_ONE + 0.3F; // Of the pickets' points.
    for (int i = 0; i <= PICKETS; i++) {
        bool is_post = i % (PICKETS / 2) == 0 || i == 1 || i == PICKETS - 1;
        float radius = is_post ? 0.2F : 0.16F;
        const vec2s picket[] = {{{radius, 0}}, {{radius, top - 0.22F}}, {{0, top}}};
        builder_paint(builder, i % 2 == 0 ? 0xe08838 : 0xc87030, 0.2F);
        builder_faceted_lathe(builder, vector(CELL_WIDTH * (float)i / PICKETS - HALF, 0, 0), picket,
                              COUNT_OF(picket), 4);
    }
    builder_paint(builder, PAINT_OAK, 0.2F);
    for (int i = 0; i < 4; i++) {
        float left = i % 2 == 0 ? -HALF : 0;
        float y = i < 2 ? 0.3F : 0.65F;
        builder_rod(builder, vector(left, y, 0), vector(left + HALF, y, 0), (vec2s){{0.1F, 0.1F}});
    }
}

// Nothing spans the posts, since from above it would make an open door look shut.
static void build_door_posts(MeshBuilder *builder) {
    static const vec2s post[] = {{{0.42F, 0}},    {{0.42F, 0.7F}}, {{0.28F, 0.9F}},
                                 {{0.28F, 3.4F}}, {{0.45F, 3.6F}}, {{0, 3.7F}}};
    for (int half = 0; half < 2; half++) {
        builder_turn(builder, 0, GLM_PIf);
        builder_paint_tinted(builder, 0xc0c0c0, 0.25F);
        builder_faceted_lathe(builder, vector(DOOR_LAMP.x, 0, 0), post, COUNT_OF(post), 4);
        builder_paint_tinted(builder, 0xffffff, 2);
        builder->brush.tint_share = 0.95F;
        builder_ball(builder, DOOR_LAMP, (vec2s){{0.34F, 0.36F}}, 6);
        builder_paint_tinted(builder, 0xffffff, 0.4F);
        builder_box(builder, vector(0, 0, -0.22F), vector(HALF, 0.14F, 0.22F));
    }
}

// A flat regular polygon with a hole, facing +z. With four sides it is a diamond.
static void add_ring(MeshBuilder *builder, vec3s centre, vec2s radii, int sides) {
    vec3s points[2 * (LATHE_MAX_SIDES + 1)];
    for (int i = 0; i < 2 * (sides + 1); i++) {
        float angle = 2 * GLM_PIf * (float)(i % (sides + 1)) / (float)sides;
        points[i] =
            vector_along(centre, vector(sinf(angle), cosf(angle), 0), radii.raw[i / (sides + 1)]);
    }
    builder_grid(builder, points, sides + 1, 2);
}

// The two groups of doors differ in their sign as well as their colour.
static void add_sign(MeshBuilder *builder, bool is_red, vec3s centre, float radius) {
    int sides = is_red ? 4 : LATHE_MAX_SIDES;
    radius *= is_red ? 1.2F : 1;
    builder_paint(builder, is_red ? RED_DOOR_COLOUR : BLUE_DOOR_COLOUR, 0.7F);
    add_ring(builder, centre, (vec2s){{0.01F, radius}}, sides);
    builder_paint(builder, PAINT_SNOW, 0.7F);
    add_ring(builder, vector_along(centre, GLMS_ZUP, 0.02F),
             (vec2s){{0.5F * radius, 0.72F * radius}}, sides);
}

static void add_door(MeshBuilder *builder, bool is_red) {
    enum { BARS_PER_HALF = 5 };
    static const float rails[] = {0.9F, 3.9F};
    for (int half = 0; half < 2; half++) {
        builder_turn(builder, 0, GLM_PIf);
        builder_paint(builder, is_red ? RED_DOOR_COLOUR : BLUE_DOOR_COLOUR, 0.3F);
        for (int i = 0; i < BARS_PER_HALF; i++) {
            const vec2s bar[] = {{{0.1F, 0}}, {{0.1F, DOOR_HEIGHT - 0.35F}}, {{0, DOOR_HEIGHT}}};
            builder_lathe(builder, vector(HALF * ((float)i + 0.5F) / BARS_PER_HALF, 0, 0), bar,
                          COUNT_OF(bar), 4);
        }
        for (size_t i = 0; i < COUNT_OF(rails); i++) {
            builder_rod(builder, vector(0, rails[i], 0), vector(HALF, rails[i], 0),
                        (vec2s){{0.19F, 0.19F}});
        }
        add_sign(builder, is_red, vector(0, 2.4F, 0.12F), 0.7F);
    }
}

static void build_red_door(MeshBuilder *builder) {
    add_door(builder, true);
}

static void build_blue_door(MeshBuilder *builder) {
    add_door(builder, false);
}

// The lever leans toward the sign of the doors that are open.
static void build_lever_plate(MeshBuilder *builder) {
    enum { BOARDS = 6 };
    const float width = 0.5F;
    for (int i = 0; i < BOARDS; i++) {
        float left = width * ((float)i - 0.5F * BOARDS);
        builder_paint(builder, i % 2 == 0 ? 0x5c4028 : PAINT_OAK, 0.3F);
        builder_slab(builder, vector(left, 0.4F, 0.2F), vector(left + width, 3.8F, 0.4F), 0.04F);
    }
    builder_paint(builder, PAINT_PINE, 0.2F);
    builder_slab(builder, vector(-1.8F, 0, -0.3F), vector(-1.48F, 3.8F, 0.52F), 0.05F);
    builder_slab(builder, vector(1.48F, 0, -0.3F), vector(1.8F, 3.8F, 0.52F), 0.05F);
    builder_slab(builder, vector(-2, 3.75F, -0.3F), vector(2, 4.1F, 0.6F), 0.05F);
    builder_slab(builder, vector(-1.5F, 0, -0.3F), vector(1.5F, 0.5F, 0.48F), 0.05F);
    builder_paint(builder, PAINT_SNOW, 0.2F);
    builder_slab(builder, vector(-2, 4.06F, -0.3F), vector(2, 4.34F, 0.62F), 0.1F);
    add_sign(builder, true, vector(-0.92F, 3.18F, 0.41F), 0.42F);
    add_sign(builder, false, vector(0.92F, 3.18F, 0.41F), 0.42F);
}

static void add_cog(MeshBuilder *builder) {
    enum { TEETH = 10 };
    builder_paint(builder, 0xa0a4b0, 0.25F);
    for (int i = 0; i < TEETH; i++) {
        builder_transform(builder, 0, glms_rotate_make(2 * GLM_PIf / TEETH, GLMS_ZUP));
        builder_slab(builder, vector(-0.15F, 0.42F, -0.16F), vector(0.15F, 0.84F, -0.06F), 0.04F);
    }
    add_ring(builder, vector(0, 0, -0.05F), (vec2s){{0.38F, 0.66F}}, TEETH);
    builder_ball(builder, vector(0, 0, 0.02F), (vec2s){{0.22F, 0.22F}}, 8);
}

static void build_lever(MeshBuilder *builder) {
    add_cog(builder);
    builder_paint(builder, PAINT_SNOW, 0.5F);
    builder_rod(builder, vector(0, -0.5F, 0), vector(0, LEVER_LENGTH, 0.05F),
                (vec2s){{0.13F, 0.1F}});
    builder_paint_tinted(builder, 0xffffff, 1.2F);
    builder_ball(builder, vector(0, LEVER_LENGTH, 0.05F), (vec2s){{0.25F, 0.25F}}, 12);
}

enum { ARCH_POINTS = 11 };

// Goes up the left side of an arch with that half width, over the top, and down the right.
static vec3s arch_point(int index, float half_width, float z) {
    const float spring = 2.45F;
    float angle = GLM_PIf * (float)int_clamp(index - 1, 0, ARCH_POINTS - 3) / (ARCH_POINTS - 3);
    bool is_foot = index == 0 || index == ARCH_POINTS - 1;
    return vector(-half_width * cosf(angle), is_foot ? 0 : spring + half_width * sinf(angle), z);
}

// The mouth is flat. Arches that get smaller and dimmer make it look deep.
static void add_tunnel_inside(MeshBuilder *builder, float half_width) {
    static const float sizes[] = {0.002F, 0.3F, 0.32F, 0.48F, 0.51F, 0.72F, 0.76F, 1.02F};
    static const float glows[] = {0, 0, 0.12F, 0, 0.3F, 0.01F, 0.7F, 0.06F};
    const vec3s vanishing_point = {{0, 1.9F, TUNNEL_DEPTH}};
    vec3s points[COUNT_OF(sizes) * (ARCH_POINTS + 1)];
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        vec3s edge =
            arch_point((int)(i % (ARCH_POINTS + 1) % ARCH_POINTS), half_width, TUNNEL_DEPTH);
        points[i] = glms_vec3_lerp(vanishing_point, edge, sizes[i / (ARCH_POINTS + 1)]);
    }
    int first = builder->vertex_count;
    // The paint is nearly black and the glow very strong, so that no lamp lightens the darkness.
    builder_paint_tinted(builder, 0x101010, 0);
    builder_grid(builder, points, ARCH_POINTS + 1, COUNT_OF(sizes));
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        builder->vertices[first + i].glow = glows[i / (ARCH_POINTS + 1)] / builder->brush.colour[0];
    }
}

static void build_tunnel(MeshBuilder *builder) {
    const float inner = (float)TUNNEL_HALF_WIDTH / FIXED_ONE;
    const float outer = inner + 0.5F;
    const float front = TUNNEL_DEPTH + 0.16F;
    for (int i = 0; i + 1 < ARCH_POINTS; i++) {
        if (i % 3 == 0) {
            builder_paint_tinted(builder, 0xffffff, 0.8F);
        } else {
            builder_paint(builder, i % 3 == 1 ? PAINT_STONE : 0x74727a, 0.15F);
        }
        // Across the stone: its reveal, its face, and its outer side back to the wall.
        const vec2s section[] = {
            {{inner, TUNNEL_DEPTH}}, {{inner, front}}, {{outer, front}}, {{outer, -0.3F}}};
        for (const vec2s *at = section; at + 1 < section + COUNT_OF(section); at++) {
            builder_quad(builder, arch_point(i, at[0].x, at[0].y),
                         arch_point(i + 1, at[0].x, at[0].y), arch_point(i + 1, at[1].x, at[1].y),
                         arch_point(i, at[1].x, at[1].y));
        }
    }
    add_tunnel_inside(builder, inner);
}

Mesh ground_mesh_create(GroundMesh mesh) {
    static void (*const builders[GROUND_MESH_COUNT])(MeshBuilder *) = {
        [GROUND_MESH_FLOOR] = build_floor,           [GROUND_MESH_FENCE] = build_fence,
        [GROUND_MESH_DOOR_POSTS] = build_door_posts, [GROUND_MESH_RED_DOOR] = build_red_door,
        [GROUND_MESH_BLUE_DOOR] = build_blue_door,   [GROUND_MESH_LEVER_PLATE] = build_lever_plate,
        [GROUND_MESH_LEVER] = build_lever,           [GROUND_MESH_TUNNEL] = build_tunnel,
    };
    MeshBuilder builder = builder_begin();
    builders[mesh](&builder);
    return builder_finish(&builder);
}
