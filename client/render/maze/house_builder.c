#include "client/render/maze/house_builder.h"

#include "client/render/maze_layout.h"
#include "common/base/memory.h"

enum { LAMPLIGHT = 0xff8438 };
enum { MAX_COLUMNS = 5 };

#define LIGHT_SPACING 1.6F // Light is looked up only at vertices, so none are farther apart.

void house_map(HouseBuilder *house, int first, Strip strip, vec3s along, vec3s across) {
    // The v of each strip's top and bottom, as in tools/assets/places.py but a little inside.
    static const vec2s bounds[] = {
        [STRIP_PLASTER] = {{0.02F, 0.355F}}, [STRIP_STONE] = {{0.38F, 0.748F}},
        [STRIP_BOARDS] = {{0.752F, 0.996F}}, [STRIP_BOARD] = {{0.82F, 0.868F}},
        [STRIP_BLANK] = {{0.14F, 0.24F}},
    };
    Vertex *begin = house->mesh.vertices + first;
    Vertex *end = house->mesh.vertices + house->mesh.vertex_count;
    float low = INFINITY;
    float high = -INFINITY;
    for (Vertex *vertex = begin; vertex < end; vertex++) {
        low = fminf(low, glm_vec3_dot(vertex->position, across.raw));
        high = fmaxf(high, glm_vec3_dot(vertex->position, across.raw));
    }
    // Stones keep their size, so a low panel shows only some of their courses.
    float extent = strip == STRIP_STONE ? fmaxf(high - low, 2.25F) : high - low;
    for (Vertex *vertex = begin; vertex < end; vertex++) {
        float down = (high - glm_vec3_dot(vertex->position, across.raw)) / extent;
        vertex->uv[0] = glm_vec3_dot(vertex->position, along.raw) / CELL_WIDTH;
        vertex->uv[1] = glm_lerp(bounds[strip].x, bounds[strip].y, down);
    }
}

static int columns_for(const HouseBuilder *house, float width) {
    float spacing = house->is_fine ? LIGHT_SPACING : 2 * LIGHT_SPACING;
    return int_min(2 + (int)(fabsf(width) / spacing), MAX_COLUMNS);
}

void house_panel(HouseBuilder *house, Strip strip, vec2s low, vec2s high, float z) {
    int first = house->mesh.vertex_count;
    int columns = columns_for(house, high.x - low.x);
    vec3s points[2 * MAX_COLUMNS];
    for (int i = 0; i < 2 * columns; i++) {
        float x = glm_lerp(low.x, high.x, (float)(i % columns) / (float)(columns - 1));
        points[i] = vector(x, i < columns ? low.y : high.y, z);
    }
    builder_grid(&house->mesh, points, columns, 2);
    house_map(house, first, strip, GLMS_XUP, GLMS_YUP);
}

void house_timber(HouseBuilder *house, vec3s from, vec3s to, float width) {
    // Across the beam and out from the wall, as shares of its width.
    static const vec2s section[] = {
        {{-0.52F, -0.05F}}, {{-0.42F, 0.4F}}, {{0.42F, 0.4F}}, {{0.52F, -0.05F}}};
    bool is_round = house->is_fine && width > 0.1F;
    int rows = is_round ? 4 : 2;
    int columns = columns_for(house, 0.7F * (to.x - from.x));
    vec3s along = glms_vec3_normalize(glms_vec3_sub(to, from));
    vec3s across = glms_vec3_cross(GLMS_ZUP, along);
    vec3s points[COUNT_OF(section) * MAX_COLUMNS];
    for (int i = 0; i < rows * columns; i++) {
        vec2s offset = glms_vec2_scale(section[i / columns + !is_round], width);
        vec3s middle = glms_vec3_lerp(from, to, (float)(i % columns) / (float)(columns - 1));
        points[i] = vector_along(vector_along(middle, across, offset.x), GLMS_ZUP, offset.y);
    }
    int first = house->mesh.vertex_count;
    builder_grid(&house->mesh, points, columns, rows);
    house_map(house, first, STRIP_BOARD, along, across);
}

static void add_glass(HouseBuilder *house, vec3s sill, vec2s size) {
    int first = house->mesh.vertex_count;
    builder_paint(&house->mesh, LAMPLIGHT, 0);
    house_panel(house, STRIP_BLANK, (vec2s){{sill.x - size.x / 2, sill.y}},
                (vec2s){{sill.x + size.x / 2, sill.y + size.y}}, sill.z + 0.03F);
    for (int i = first; i < house->mesh.vertex_count; i++) {
        Vertex *vertex = &house->mesh.vertices[i];
        vertex->glow = vertex->position[1] > sill.y + size.y / 2 ? 0.35F : 2.8F;
    }
}

void house_window(HouseBuilder *house, vec3s sill, vec2s pane, int columns, int rows) {
    vec2s size = {{pane.x * (float)columns, pane.y * (float)rows}};
    vec3s corner = vector(sill.x - size.x / 2, sill.y, sill.z + 0.02F);
    add_glass(house, sill, size);
    builder_paint(&house->mesh, HOUSE_TIMBER, 0.1F);
    for (int i = !house->is_fine; i < columns + house->is_fine; i++) {
        vec3s foot = vector_along(corner, GLMS_XUP, pane.x * (float)i);
        house_timber(house, foot, raised(foot, size.y), i % columns == 0 ? 0.15F : 0.09F);
    }
    for (int i = 1; i < rows + house->is_fine; i++) {
        vec3s left = raised(vector_along(corner, GLMS_XUP, -0.07F), pane.y * (float)i);
        house_timber(house, left, vector_along(left, GLMS_XUP, size.x + 0.14F),
                     i == rows ? 0.18F : 0.08F);
    }
    if (house->is_fine) {
        int first = house->mesh.vertex_count;
        builder_paint(&house->mesh, HOUSE_SNOW, 0.1F);
        builder_slab(&house->mesh, vector(corner.x - 0.18F, sill.y - 0.16F, sill.z),
                     vector(corner.x + size.x + 0.18F, sill.y + 0.07F, sill.z + 0.26F), 0.05F);
        house_map(house, first, STRIP_BLANK, GLMS_XUP, GLMS_YUP);
    }
}
