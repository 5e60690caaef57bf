#include "client/render/island/sea_mesh.h"

// Waves wash up to this far above the sea's level. shaders/sea.vert keeps them to it.
#define SWASH_HEIGHT 0.32F

// The waves are largest on the screen along the shore's west side.
static float spacing(const void *quality, float x, float z) {
    static const float finest[QUALITY_COUNT] = {3.1F, 2.2F, 1.6F};
    static const float growth[QUALITY_COUNT] = {0.2F, 0.15F, 0.12F};
    GroundRect edge = landscape_shore();
    edge.east = edge.west;
    edge.west -= 6;
    Quality level = *(const Quality *)quality;
    return finest[level] + growth[level] * ground_rect_distance(edge, x, z);
}

Tessellation sea_create(const Landscape *landscape, Quality quality) {
    Tessellation sea = tessellation_create(spacing, &quality);
    for (int i = 0; i < sea.vertex_count; i++) {
        Vertex *vertex = &sea.vertices[i];
        float x = vertex->position[0];
        float z = vertex->position[2];
        vertex->position[1] = SEA_LEVEL;
        vertex->uv[0] = SEA_LEVEL - landscape_height(landscape, x, z);
        vertex->uv[1] = spacing(&quality, x, z);
    }
    return sea;
}

int sea_part(const void *context, const Vertex *const corners[3]) {
    (void)context;
    vec3s depths = vector(corners[0]->uv[0], corners[1]->uv[0], corners[2]->uv[0]);
    return glms_vec3_max(depths) <= -SWASH_HEIGHT ? SEA_HIDDEN : SEA_SHOWN;
}
