// Triangle meshes on the GPU, drawn with instancing.
#pragma once

#include <glad/gl.h>

#include <stddef.h>
#include <stdint.h>

typedef struct {
    float position[3];
    float normal[3];
    float uv[2];
    float colour[3];  // Linear. It multiplies the material's.
    float tint_share; // From 0 to 1: how much of the instance's tint this vertex takes.
    float glow;       // Emitted light, as a multiple of its colour.
} Vertex;

// The per-instance attributes: where and how one copy of a mesh is drawn.
typedef struct {
    float transform[4][4]; // As cglm's mat4. It may scale each axis, but not mirror or shear.
    float tint[3];         // Linear.
    float glow;            // Added to the glow of each vertex.
    float fade;            // For blended materials: 0 leaves it as it is, and 1 makes it invisible.
    float uv_offset[2];
} Instance;

typedef struct {
    const Vertex *vertices;
    int vertex_count;
    const uint32_t *indices; // Three to a triangle, anticlockwise from the front.
    int index_count;
} MeshDef;

typedef struct {
    GLuint array, vertices, indices, instances;
    int index_count;
    float reach[3]; // The largest coordinate of any vertex on each axis, or else 0.
    GLuint texture; // Multiplies the vertices' colours; 0 for none. The mesh does not own it.
} Mesh;

Mesh mesh_create(const MeshDef *def);
void mesh_destroy(Mesh *mesh);

// Replaces the triangles of a mesh that changes in every frame. Its `reach` stays as it was.
void mesh_refill(Mesh *mesh, const MeshDef *def);

// Draws all the instances in one call.
void mesh_draw(const Mesh *mesh, const Instance *instances, int count);
