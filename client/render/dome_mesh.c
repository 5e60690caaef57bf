#include "client/render/dome_mesh.h"

#include "client/render/mesh_builder.h"
#include "common/base/memory.h"

enum { COLUMNS = 57, STARS = 220 };

static void add_sphere(MeshBuilder *builder) {
    static const float pitches[] = {-90, 0, 6, 15, 28, 45, 65, 90};
    vec3s points[COLUMNS * COUNT_OF(pitches)];
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        float yaw = 2 * GLM_PIf * (float)(i % COLUMNS % (COLUMNS - 1)) / (COLUMNS - 1);
        points[i] = vector_toward(yaw, glm_rad(pitches[i / COLUMNS]));
    }
    builder_grid(builder, points, COLUMNS, COUNT_OF(pitches));
    for (int i = 0; i < builder->vertex_count; i++) {
        builder->vertices[i].uv[0] = builder_jitter(i % COLUMNS % (COLUMNS - 1), 0);
    }
}

static void add_star(MeshBuilder *builder, int index) {
    float yaw = GLM_PIf * builder_jitter(index, 1);
    vec3s way = vector_toward(yaw, asinf(0.56F + 0.42F * builder_jitter(index, 2)));
    vec3s right = vector_toward(yaw + GLM_PI_2f, 0);
    vec3s up = glms_vec3_cross(right, way);
    float brightness = glm_pow2(builder_jitter(index, 3));
    float radius = 0.0018F + 0.0018F * brightness;
    builder->brush.glow = 0.4F + 0.6F * brightness;
    builder_quad(builder, vector_along(way, right, radius), vector_along(way, up, radius),
                 vector_along(way, right, -radius), vector_along(way, up, -radius));
}

Mesh dome_mesh_create(void) {
    MeshBuilder builder = builder_begin();
    add_sphere(&builder);
    for (int i = 0; i < STARS; i++) {
        add_star(&builder, i);
    }
    return builder_finish(&builder);
}
