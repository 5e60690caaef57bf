// Models in memory: coloured triangles in named parts, and poses that move those parts.
//
// A model faces +z, as glTF has it, with y up; so its own left is +x.
#pragma once

#include "client/gl/assets.h"
#include "client/gl/image.h"
#include "client/gl/mesh.h"
#include "client/render/vectors.h"

enum {
    SKELETON_MAX_PARTS = 16,
    MODEL_MAX_TRIANGLES = 2000000,
    MODEL_MAX_TEXTURES = 64,
    MODEL_MAX_BYTES = 256 << 20,
};

// The parts that the game looks for in a model, by the names of the file's nodes or objects. Part 0
// is the root, and gets every mesh that has no known name. A model may lack any part.
typedef struct {
    struct {
        const char *name;
        int parent; // An earlier part.
    } parts[SKELETON_MAX_PARTS];
} Skeleton;

typedef enum { FINISH_MATTE, FINISH_GLOSSY, FINISH_METAL, FINISH_COUNT } Finish;

typedef struct {
    vec3s low, high;
} Bounds;

// A run of vertices and indices with one part and one surface.
typedef struct {
    int part;
    Finish finish;
    int texture; // Counted from 1 among the model's, or 0 for none.
    int sides;   // 2 if its faces show from behind too.
    int first_vertex, vertex_count;
    int first_index, index_count;
} ModelSection;

typedef struct {
    Image image;   // Until it is uploaded.
    GLuint id;     // From then on.
    GLint wrap[2]; // Across and down.
    bool is_pixel_art;
} ModelTexture;

// The sections that one draw call can draw, on the GPU.
typedef struct {
    int part;
    Finish finish;
    float least_glow; // Of any vertex.
    Mesh mesh;
    Mesh shadow; // It shares the buffers of `mesh`.
} ModelMesh;

typedef struct {
    const Skeleton *skeleton;
    Vertex *vertices;
    uint32_t *indices;
    ModelSection *sections;
    ModelTexture *textures;
    ModelMesh *meshes; // None for a model that is drawn by dynamic batching.
    int vertex_count, index_count, section_count, texture_count, mesh_count;
    vec3s pivots[SKELETON_MAX_PARTS]; // Like the vertices, in the space of the whole model.
} Model;

typedef struct {
    const char *file;     // Within assets/models.
    const char *far_file; // A coarser version with the same parts, or NULL.
    Skeleton skeleton;    // Left empty for a model that moves as one.
} ModelDef;

// Without a coarser version, `far` shares the memory of `near`.
typedef struct {
    Model near, far;
} ModelPair;

void model_destroy(Model *model);

enum { WHOLE_MODEL = -1 };

// The bounds of one part or of the WHOLE_MODEL, at rest. All zero for a part that the model lacks.
Bounds model_bounds(const Model *model, int part);

static inline vec3s bounds_size(Bounds bounds) {
    return glms_vec3_sub(bounds.high, bounds.low);
}

// A part's transform about its pivot, relative to its parent. All zero leaves it at rest.
typedef struct {
    // Radians, applied about z, then x, then y. With each positive: a left arm rises, a head nods
    // forward, and a face turns to its own left.
    vec3s turn;
    vec3s shift;
    vec3s swell; // Added to a scale of 1.
    float glow;
    bool hidden; // Its child parts still show.
} Joint;

typedef struct {
    mat4s place;
    vec3s tint; // Linear.
    Joint joints[SKELETON_MAX_PARTS];
} Pose;

// A pose at rest and untinted. A yaw of 0 faces north.
Pose pose_at(vec3s position, float yaw);

// From the model's space to the world, for the vertices of one part.
mat4s pose_transform(const Pose *pose, const Model *model, int part);

// The `turn` that points a part's +z from its pivot at a point of the world.
vec3s pose_aim(const Pose *pose, const Model *model, int part, vec3s target);
