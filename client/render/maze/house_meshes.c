#include "client/render/maze/house_meshes.h"

#include "client/render/maze/house_builder.h"
#include "client/render/maze_layout.h"
#include "common/base/memory.h"

#define HALF (CELL_WIDTH / 2)
#define PLINTH 1.1F
#define POST_WIDTH 0.34F

enum {
    STONE = 0xc0b8b4,
    LOGS = 0xb07c50,
    TILES = 0x9c4434,
    RED = 0xb83030,
    GREEN = 0x38785c,
    BLUE = 0x3c68a4
};

static vec2s at(float x, float y) {
    return (vec2s){{x, y}};
}

static void add_beam(HouseBuilder *house, vec2s from, vec2s to, float width) {
    builder_paint(&house->mesh, HOUSE_TIMBER, 0);
    house_timber(house, vector(from.x, from.y, 0), vector(to.x, to.y, 0), width);
}

// The posts at a front's edges and the beam under its eaves.
static void add_frame(HouseBuilder *house, float half) {
    float x = half - POST_WIDTH / 2;
    add_beam(house, at(-x, 0), at(-x, WALL_TOP), POST_WIDTH);
    add_beam(house, at(x, 0), at(x, WALL_TOP), POST_WIDTH);
    add_beam(house, at(-half, WALL_TOP - 0.18F), at(half, WALL_TOP - 0.18F), 0.42F);
}

// Stone up to a rail, and plaster above it.
static void add_wall(HouseBuilder *house, float half, float rail) {
    add_frame(house, half);
    add_beam(house, at(-half, rail), at(half, rail), 0.26F);
    builder_paint(&house->mesh, STONE, 0);
    house_panel(house, STRIP_STONE, at(-half, 0), at(half, rail), 0);
    int first = house->mesh.vertex_count;
    builder_paint_tinted(&house->mesh, 0xffffff, 0);
    house_panel(house, STRIP_PLASTER, at(-half, rail), at(half, WALL_TOP), 0);
    // The eaves shade the top.
    for (int i = (first + house->mesh.vertex_count) / 2; i < house->mesh.vertex_count; i++) {
        glm_vec3_fill(house->mesh.vertices[i].colour, 0.6F);
    }
}

// Upright boards, for a door or a shutter.
static void add_boards(HouseBuilder *house, uint32_t colour, vec2s low, vec2s high, float z) {
    int first = house->mesh.vertex_count;
    builder_paint(&house->mesh, colour, 0.03F);
    house_panel(house, STRIP_BOARDS, low, high, z);
    house_map(house, first, STRIP_BOARDS, GLMS_YUP, GLMS_XUP);
}

static void add_shuttered_window(HouseBuilder *house, float x, uint32_t colour) {
    house_window(house, vector(x, 2.1F, 0), at(0.5F, 0.52F), 2, 3);
    add_boards(house, colour, at(x - 1.05F, 2.1F), at(x - 0.57F, 3.7F), 0.07F);
    add_boards(house, colour, at(x + 0.57F, 2.1F), at(x + 1.05F, 3.7F), 0.07F);
}

static void build_door_front(HouseBuilder *house) {
    add_boards(house, RED, at(-2.1F, 0), at(-0.5F, 3.5F), 0.13F);
    house_window(house, vector(-1.3F, 2.45F, 0.13F), at(0.3F, 0.3F), 2, 2);
    add_beam(house, at(-2.2F, 0), at(-2.2F, 3.6F), 0.4F);
    add_beam(house, at(-0.4F, 0), at(-0.4F, 3.6F), 0.4F);
    add_beam(house, at(-2.55F, 3.7F), at(-0.05F, 3.7F), 0.46F);
    if (house->is_fine) {
        int first = house->mesh.vertex_count;
        builder_paint(&house->mesh, 0x303038, 0);
        builder_ball(&house->mesh, vector(-0.85F, 1.6F, 0.2F), at(0.1F, 0.1F), 5);
        house_map(house, first, STRIP_BLANK, GLMS_XUP, GLMS_YUP);
    }
    house_window(house, vector(1.3F, 2.1F, 0), at(0.5F, 0.52F), 3, 3);
    add_wall(house, HALF, PLINTH);
}

static void build_shutters_front(HouseBuilder *house) {
    add_shuttered_window(house, 0, GREEN);
    for (int side = -1; side <= 1; side += 2) {
        float x = (float)side;
        add_beam(house, at(1.3F * x, PLINTH), at(1.3F * x, WALL_TOP), 0.24F);
        add_beam(house, at(1.3F * x, 2.95F), at(2.8F * x, PLINTH), 0.21F);
        add_beam(house, at(1.3F * x, 2.95F), at(2.8F * x, 4.8F), 0.2F);
    }
    add_wall(house, HALF, PLINTH);
}

static void add_awning(HouseBuilder *house) {
    enum { STRIPES = 9 };
    const float width = 0.5F;
    int first = house->mesh.vertex_count;
    for (int i = 0; i < STRIPES; i++) {
        float left = width * ((float)i - STRIPES / 2.0F);
        vec3s low = vector(left, 3.95F, 0.48F);
        vec3s low_right = vector_along(low, GLMS_XUP, width);
        builder_paint(&house->mesh, i % 2 == 0 ? RED : HOUSE_SNOW, 0.12F);
        builder_quad(&house->mesh, low, low_right, vector(left + width, 4.6F, 0),
                     vector(left, 4.6F, 0));
        builder_triangle(&house->mesh, low_right, low, vector(left + width / 2, 3.62F, low.z));
    }
    house_map(house, first, STRIP_BLANK, GLMS_XUP, GLMS_YUP);
}

static void build_shop_front(HouseBuilder *house) {
    add_awning(house);
    house_window(house, vector(-1.05F, 2.1F, 0), at(0.5F, 0.7F), 3, 2);
    house_window(house, vector(1.05F, 2.1F, 0), at(0.5F, 0.7F), 3, 2);
    add_wall(house, HALF, 1.85F);
}

static void build_cabin_front(HouseBuilder *house) {
    add_shuttered_window(house, -0.7F, BLUE);
    house_window(house, vector(1.7F, 2.7F, 0), at(0.36F, 0.36F), 2, 2);
    add_frame(house, HALF);
    builder_paint(&house->mesh, STONE, 0);
    house_panel(house, STRIP_STONE, at(-HALF, 0), at(HALF, 0.75F), 0);
    builder_paint(&house->mesh, LOGS, 0);
    house_panel(house, STRIP_BOARDS, at(-HALF, 0.75F), at(HALF, 2.9F), 0);
    house_panel(house, STRIP_BOARDS, at(-HALF, 2.9F), at(HALF, WALL_TOP), 0);
}

static void build_blank_front(HouseBuilder *house) {
    add_wall(house, HALF, PLINTH);
}

static void build_end(HouseBuilder *house) {
    add_wall(house, WALL_HALF, PLINTH);
}

// A surface from x = -half to half, whose cross-section lists (z, y) going up.
static void add_slope(HouseBuilder *house, Strip strip, float half, const vec2s *section, int count,
                      float lumps) {
    enum { MAX_POINTS = 16 };
    int columns = lumps > 0 ? 4 : 2;
    vec3s points[MAX_POINTS];
    for (int i = 0; i < count * columns; i++) {
        int row = i / columns;
        float x = half * (2 * (float)(i % columns) / (float)(columns - 1) - 1);
        float lump = row + 1 < count ? lumps * builder_jitter(i % columns, 3) : 0;
        points[i] = vector(x, section[row].y + lump, section[row].x - 0.7F * lump);
    }
    int first = house->mesh.vertex_count;
    builder_grid(&house->mesh, points, columns, count);
    house_map(house, first, strip, GLMS_XUP, GLMS_YUP);
}

// One side of a roof along the wall, and one of its two ends.
static void add_long_roof(HouseBuilder *house, float ridge) {
    builder_paint(&house->mesh, HOUSE_TIMBER, 0);
    add_slope(house, STRIP_BOARD, HALF, (vec2s[]){at(0.5F, 0), at(1.1F, -0.05F)}, 2, 0);
    builder_paint(&house->mesh, TILES, 0);
    add_slope(house, STRIP_STONE, HALF, (vec2s[]){at(1.1F, -0.05F), at(0, ridge - 0.2F)}, 2, 0);
    builder_paint(&house->mesh, HOUSE_SNOW, 0.04F);
    const vec2s snow[] = {at(0.75F, 0.22F * ridge), at(0.9F, 0.36F * ridge),
                          at(0.3F, 0.92F * ridge), at(0, ridge)};
    add_slope(house, STRIP_BLANK, HALF, snow, COUNT_OF(snow), 0.1F);
    int first = house->mesh.vertex_count;
    builder_quad(&house->mesh, vector(HALF - 0.03F, 0.3F * ridge, 0.9F),
                 vector(HALF - 0.03F, 0.3F * ridge, -0.9F),
                 vector(HALF - 0.03F, 0.97F * ridge, -0.2F),
                 vector(HALF - 0.03F, 0.97F * ridge, 0.2F));
    house_map(house, first, STRIP_BLANK, GLMS_ZUP, GLMS_YUP);
    first = house->mesh.vertex_count;
    builder_paint(&house->mesh, LOGS, 0);
    builder_triangle(&house->mesh, vector(HALF, -0.05F, 1.1F), vector(HALF, -0.05F, -1.1F),
                     vector(HALF, ridge - 0.2F, 0));
    house_map(house, first, STRIP_BOARDS, GLMS_ZUP, GLMS_YUP);
}

// The half of a cross roof that is on the +z side, over a gable whose foot is at `front`.
static void add_gable_roof(HouseBuilder *house, vec3s front, vec2s size) {
    const float overhang = 0.4F;
    const float depth = 0.34F;
    for (int side = -1; side <= 1; side += 2) {
        float eaves_y = front.y - 0.25F * size.y / size.x;
        vec3s eaves = vector((float)side * (size.x + 0.25F), eaves_y, front.z + overhang);
        vec3s apex = vector(0, front.y + size.y, eaves.z);
        vec3s left = side < 0 ? eaves : apex;
        vec3s right = side < 0 ? apex : eaves;
        // Each list goes from the underside, over the front edge, to the middle of the wall.
        const vec2s board[] = {at(-overhang, -0.1F), at(0, -0.22F), at(0, 0.12F)};
        const vec2s snow[] = {at(-0.02F, 0.1F), at(0.1F, depth), at(-0.25F, depth + 0.18F),
                              at(-eaves.z, depth + 0.18F)};
        for (int part = 0; part < 2; part++) {
            const vec2s *section = part == 0 ? board : snow;
            int rows = part == 0 ? COUNT_OF(board) : COUNT_OF(snow);
            vec3s points[2 * COUNT_OF(snow)];
            for (int i = 0; i < 2 * rows; i++) {
                points[i] = glms_vec3_add(i % 2 == 0 ? left : right,
                                          vector(0, section[i / 2].y, section[i / 2].x));
            }
            int first = house->mesh.vertex_count;
            builder_paint(&house->mesh, part == 0 ? HOUSE_TIMBER : HOUSE_SNOW, 0.04F);
            builder_grid(&house->mesh, points, 2, rows);
            house_map(house, first, part == 0 ? STRIP_BOARD : STRIP_BLANK, GLMS_XUP, GLMS_ZUP);
        }
    }
}

// `size` is its half width and its height.
static void add_gable(HouseBuilder *house, vec3s foot, vec2s size) {
    add_gable_roof(house, foot, size);
    int first = house->mesh.vertex_count;
    builder_paint_tinted(&house->mesh, 0xe8e8e8, 0);
    builder_triangle(&house->mesh, vector_along(foot, GLMS_XUP, -size.x),
                     vector_along(foot, GLMS_XUP, size.x), raised(foot, size.y));
    house_map(house, first, STRIP_PLASTER, GLMS_XUP, GLMS_YUP);
}

static void add_gable_half(HouseBuilder *house) {
    const float z = WALL_HALF + 0.08F;
    house_window(house, vector(0, 0.45F, z), at(0.42F, 0.45F), 2, 2);
    builder_paint(&house->mesh, HOUSE_TIMBER, 0);
    house_timber(house, vector(-1.2F, 1.55F, z), vector(1.2F, 1.55F, z), 0.22F);
    house_timber(house, vector(0, 1.55F, z), vector(0, 2.8F, z), 0.2F);
    house_timber(house, vector(-1.5F, 0, z), vector(-0.65F, 1.55F, z), 0.2F);
    house_timber(house, vector(1.5F, 0, z), vector(0.65F, 1.55F, z), 0.2F);
    add_gable(house, vector(0, -0.02F, z), at(HALF - 0.25F, 2.9F));
}

static void add_dormer_half(HouseBuilder *house) {
    house_window(house, vector(0, 0.3F, 1.12F), at(0.3F, 0.32F), 2, 2);
    add_gable(house, vector(0, 0.1F, 1.12F), at(1.15F, 1.7F));
    add_long_roof(house, 2);
}

static void add_chimney_half(HouseBuilder *house) {
    add_long_roof(house, 1.6F);
}

static void add_chimney(HouseBuilder *house) {
    static const vec2s stack[] = {{{0.62F, 0.6F}}, {{0.55F, 2.8F}}};
    static const vec2s snow[] = {{{0.5F, 2.75F}}, {{0.78F, 2.85F}}, {{0.6F, 3.1F}}, {{0, 3.15F}}};
    int first = house->mesh.vertex_count;
    builder_paint(&house->mesh, 0xc88470, 0);
    builder_faceted_lathe(&house->mesh, vector(1.2F, 0, 0), stack, COUNT_OF(stack), 4);
    house_map(house, first, STRIP_STONE, vector(1.5F, 0, 1.5F), GLMS_YUP);
    first = house->mesh.vertex_count;
    builder_paint(&house->mesh, HOUSE_SNOW, 0.04F);
    builder_lathe(&house->mesh, vector(1.2F, 0, 0), snow, COUNT_OF(snow), 4);
    house_map(house, first, STRIP_BLANK, GLMS_XUP, GLMS_YUP);
}

typedef void HouseRecipe(HouseBuilder *house);

static Mesh create_front(HouseRecipe *build, bool is_fine) {
    HouseBuilder house = {builder_begin(), is_fine};
    build(&house);
    return builder_finish(&house.mesh);
}

static Mesh create_roof(HouseRoof roof) {
    static HouseRecipe *const halves[ROOF_COUNT] = {add_gable_half, add_dormer_half,
                                                    add_chimney_half};
    HouseBuilder house = {builder_begin(), false};
    halves[roof](&house);
    builder_turn(&house.mesh, 0, GLM_PIf);
    halves[roof](&house);
    if (roof == ROOF_CHIMNEY) {
        add_chimney(&house);
    }
    return builder_finish(&house.mesh);
}

void house_meshes_create(HouseMeshes *meshes) {
    static HouseRecipe *const fronts[FRONT_COUNT] = {build_door_front, build_shutters_front,
                                                     build_shop_front, build_cabin_front,
                                                     build_blank_front};
    for (int i = 0; i < FRONT_COUNT; i++) {
        meshes->fronts[i] = create_front(fronts[i], true);
        meshes->far_fronts[i] = create_front(fronts[i], false);
    }
    for (int i = 0; i < ROOF_COUNT; i++) {
        meshes->roofs[i] = create_roof((HouseRoof)i);
    }
    meshes->end = create_front(build_end, true);
}

void house_meshes_destroy(HouseMeshes *meshes) {
    for (int i = 0; i < FRONT_COUNT; i++) {
        mesh_destroy(&meshes->fronts[i]);
        mesh_destroy(&meshes->far_fronts[i]);
    }
    for (int i = 0; i < ROOF_COUNT; i++) {
        mesh_destroy(&meshes->roofs[i]);
    }
    mesh_destroy(&meshes->end);
}
