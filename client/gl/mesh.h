// Triangle meshes on the GPU, drawn many at a time.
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
    float glow;       // The light that it gives off, as a multiple of its colour.
} Vertex;

// One copy of a mesh.
typedef struct {
    float transform[4][4]; // As cglm's mat4. It may scale each axis, but not mirror or shear.
    float tint[3];         // Linear.
    float glow;            // Added to each vertex's.
    float fade;            // From 0, as the material is, to 1, invisible. For blended materials.
    float uv_offset[2];
} Instance;

typedef struct {
    const Vertex *vertices;
    int vertex_count;
    const uint32_t *indices; // Three to a triangle, anticlockwise from the front.
    int index_count;
} MeshDef;

typedef struct {
    GLuint vertices, indices;
    int index_count;
    float low[3], high[3]; // The corners of the box around it.
} Mesh;

Mesh mesh_create(const MeshDef *def);
void mesh_destroy(Mesh *mesh);

// One draw call, for `count` Instances from the `first` in `instance_buffer`. It sets up whichever
// vertex array is bound. Use the same one for every mesh: Mesa lays an array out anew after its
// fourth change, and compiles again each vertex shader that has drawn from it.
void mesh_draw(const Mesh *mesh, GLuint instance_buffer, int first, int count);
