#include "client/render/mesh_builder.h"

#include "common/base/integer.h"
#include "common/base/memory.h"
#include "common/base/random.h"

#include <assert.h>
#include <stdlib.h>

MeshBuilder builder_begin(void) {
    return (MeshBuilder){.brush = {.colour = {1, 1, 1}, .tint_share = 1}};
}

Mesh builder_finish(MeshBuilder *builder) {
    Mesh mesh = mesh_create(&(MeshDef){builder->vertices, builder->vertex_count, builder->indices,
                                       builder->index_count});
    free(builder->vertices);
    free(builder->indices);
    return mesh;
}

void builder_paint(MeshBuilder *builder, uint32_t colour, float glow) {
    builder->brush = (Vertex){.glow = glow};
    vector_store(colour_linear(colour, 1), builder->brush.colour);
}

void builder_paint_tinted(MeshBuilder *builder, uint32_t colour, float glow) {
    builder_paint(builder, colour, glow);
    builder->brush.tint_share = 1;
}

static int add_vertex(MeshBuilder *builder, vec3s position, vec3s normal) {
    builder->vertices = memory_resize(builder->vertices, builder->vertex_count + 1, sizeof(Vertex));
    Vertex *vertex = &builder->vertices[builder->vertex_count];
    *vertex = builder->brush;
    vector_store(position, vertex->position);
    vector_store(normal, vertex->normal);
    return builder->vertex_count++;
}

static void join(MeshBuilder *builder, int a, int b, int c) {
    builder->indices = memory_resize(builder->indices, builder->index_count + 3, sizeof(uint32_t));
    builder->indices[builder->index_count++] = a;
    builder->indices[builder->index_count++] = b;
    builder->indices[builder->index_count++] = c;
}

static vec3s normal_of(vec3s right, vec3s up) {
    return glms_vec3_crossn(glms_vec3_normalize(right), glms_vec3_normalize(up));
}

void builder_triangle(MeshBuilder *builder, vec3s a, vec3s b, vec3s c) {
    vec3s normal = normal_of(glms_vec3_sub(b, a), glms_vec3_sub(c, a));
    int first = add_vertex(builder, a, normal);
    add_vertex(builder, b, normal);
    join(builder, first, first + 1, add_vertex(builder, c, normal));
}

void builder_quad(MeshBuilder *builder, vec3s a, vec3s b, vec3s c, vec3s d) {
    int first = builder->vertex_count;
    builder_triangle(builder, a, b, c);
    join(builder, first, first + 2,
         add_vertex(builder, d, vector_of(builder->vertices[first].normal)));
}

void builder_slab(MeshBuilder *builder, vec3s low, vec3s high, float bevel) {
    vec3s back[4];
    vec3s front[4];
    for (int i = 0; i < 4; i++) {
        bool right = i == 1 || i == 2;
        bool top = i >= 2;
        back[i] = vector(right ? high.x : low.x, top ? high.y : low.y, low.z);
        front[i] = vector(back[i].x + (right ? -bevel : bevel), back[i].y + (top ? -bevel : bevel),
                          high.z);
    }
    builder_quad(builder, front[0], front[1], front[2], front[3]);
    for (int i = 0; i < 4; i++) {
        builder_quad(builder, back[i], back[(i + 1) % 4], front[(i + 1) % 4], front[i]);
    }
}

void builder_box(MeshBuilder *builder, vec3s low, vec3s high) {
    builder_slab(builder, low, high, 0);
    builder_quad(builder, low, vector(low.x, high.y, low.z), vector(high.x, high.y, low.z),
                 vector(high.x, low.y, low.z));
}

void builder_grid(MeshBuilder *builder, const vec3s *points, int columns, int rows) {
    for (int row = 0; row < rows; row++) {
        const vec3s *here = points + row * columns;
        const vec3s *below = points + int_max(row - 1, 0) * columns;
        const vec3s *above = points + int_min(row + 1, rows - 1) * columns;
        for (int column = 0; column < columns; column++) {
            vec3s right =
                glms_vec3_sub(here[int_min(column + 1, columns - 1)], here[int_max(column - 1, 0)]);
            vec3s up = glms_vec3_sub(above[column], below[column]);
            int index = add_vertex(builder, here[column], normal_of(right, up));
            if (row > 0 && column > 0) {
                join(builder, index - columns - 1, index - columns, index);
                join(builder, index - columns - 1, index, index - 1);
            }
        }
    }
}

static void revolve(vec3s *points, vec3s base, const vec2s *profile, int count, int sides) {
    assert(count <= LATHE_MAX_POINTS && sides <= LATHE_MAX_SIDES);
    for (int row = 0; row < count; row++) {
        for (int side = 0; side <= sides; side++) {
            // Turned by half a side, so that a four-sided shape lines up with the walls.
            float angle = -2 * GLM_PIf * ((float)side + 0.5F) / (float)sides;
            // A radius of 0 would give no normal, so a tip stays slightly open.
            vec3s point =
                vector_along(base, vector_toward(angle, 0), glm_max(profile[row].x, 0.002F));
            points[row * (sides + 1) + side] = raised(point, profile[row].y);
        }
    }
}

void builder_lathe(MeshBuilder *builder, vec3s base, const vec2s *profile, int count, int sides) {
    vec3s points[LATHE_MAX_POINTS * (LATHE_MAX_SIDES + 1)];
    revolve(points, base, profile, count, sides);
    builder_grid(builder, points, sides + 1, count);
}

void builder_faceted_lathe(MeshBuilder *builder, vec3s base, const vec2s *profile, int count,
                           int sides) {
    vec3s points[LATHE_MAX_POINTS * (LATHE_MAX_SIDES + 1)];
    revolve(points, base, profile, count, sides);
    for (int row = 0; row + 1 < count; row++) {
        for (int side = 0; side < sides; side++) {
            const vec3s *below = &points[row * (sides + 1) + side];
            const vec3s *above = below + sides + 1;
            if (profile[row + 1].x == 0) {
                builder_triangle(builder, below[0], below[1], above[0]);
            } else {
                builder_quad(builder, below[0], below[1], above[1], above[0]);
            }
        }
    }
}

void builder_ball(MeshBuilder *builder, vec3s centre, vec2s radii, int sides) {
    vec2s profile[LATHE_MAX_POINTS];
    int count = sides / 2 + 1;
    for (int i = 0; i < count; i++) {
        float angle = GLM_PIf * (float)i / (float)(count - 1);
        profile[i] = (vec2s){{radii.x * sinf(angle), -radii.y * cosf(angle)}};
    }
    builder_lathe(builder, centre, profile, count, sides);
}

// Takes what was built upright on the origin, and makes it lead from one point toward another.
static void aim(MeshBuilder *builder, int first, vec3s from, vec3s to) {
    versors turn = glms_quat_from_vecs(GLMS_YUP, glms_vec3_normalize(glms_vec3_sub(to, from)));
    builder_transform(builder, first, glms_quat_rotate(glms_translate_make(from), turn));
}

void builder_rod(MeshBuilder *builder, vec3s from, vec3s to, vec2s radii) {
    int first = builder->vertex_count;
    const vec2s profile[] = {{{radii.x, 0}}, {{radii.y, glms_vec3_distance(from, to)}}};
    builder_lathe(builder, GLMS_VEC3_ZERO, profile, COUNT_OF(profile), 4);
    aim(builder, first, from, to);
}

void builder_crystal(MeshBuilder *builder, vec3s root, vec3s tip, float radius) {
    int first = builder->vertex_count;
    float length = glms_vec3_distance(root, tip);
    const vec2s profile[] = {
        {{0.7F * radius, 0}}, {{radius, length - 1.7F * radius}}, {{0, length}}};
    builder_faceted_lathe(builder, GLMS_VEC3_ZERO, profile, COUNT_OF(profile), 5);
    // It glows most at its tip, and each face differently, or the glow would hide its shape.
    for (Vertex *vertex = builder->vertices + first;
         vertex < builder->vertices + builder->vertex_count; vertex++) {
        vertex->glow *= (0.3F + vertex->position[1] / length) *
                        (1 + 0.55F * vertex->normal[0] + 0.3F * vertex->normal[2]);
    }
    aim(builder, first, root, tip);
}

void builder_transform(MeshBuilder *builder, int first, mat4s transform) {
    for (Vertex *vertex = builder->vertices + first;
         vertex < builder->vertices + builder->vertex_count; vertex++) {
        glm_mat4_mulv3(transform.raw, vertex->position, 1, vertex->position);
        glm_mat4_mulv3(transform.raw, vertex->normal, 0, vertex->normal);
    }
}

void builder_turn(MeshBuilder *builder, int first, float angle) {
    builder_transform(builder, first, glms_rotate_make(angle, GLMS_YUP));
}

float builder_jitter(int a, int b) {
    return (float)(random_mix((uint64_t)a << 32 | (uint32_t)b) % 2001) / 1000 - 1;
}
