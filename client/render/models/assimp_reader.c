// Reads a model in any format that assimp knows.
#include "client/render/models/model_source.h"

#include "client/render/models/assimp_places.h"
#include "client/render/models/assimp_surfaces.h"
#include "common/base/memory.h"
#include "common/base/text.h"

#include <stdlib.h>
#include <string.h>

// Lengths outside this range would overflow or vanish when a replacement is resized.
#define SMALLEST_SIZE 1e-6F
#define LARGEST_COORDINATE 1e9F

const char model_source_suffix[] = "";

typedef struct {
    Import import;
    Surface *surfaces;
    bool srgb_colours; // Only glTF's are linear.
    Problem *problem;
} Reader;

static vec3s vector_from_assimp(struct aiVector3D given) {
    return vector(given.x, given.y, given.z);
}

static vec3s vertex_colour(const Reader *reader, const struct aiMesh *mesh, unsigned index) {
    if (mesh->mColors[0] == NULL) {
        return glms_vec3_one();
    }
    struct aiColor4D given = mesh->mColors[0][index];
    vec3s colour = {{given.r, given.g, given.b}};
    for (int i = 0; reader->srgb_colours && i < 3; i++) {
        float value = colour.raw[i];
        colour.raw[i] = value <= 0.04045F ? value / 12.92F : powf((value + 0.055F) / 1.055F, 2.4F);
    }
    return colour;
}

// All but its position and its normal.
static Vertex painted_vertex(const Reader *reader, const struct aiMesh *mesh, unsigned index) {
    const Surface *surface = &reader->surfaces[mesh->mMaterialIndex];
    Vertex vertex = {.tint_share = surface->tint_share, .glow = surface->glow};
    vector_store(glms_vec3_mul(surface->colour, vertex_colour(reader, mesh, index)), vertex.colour);
    unsigned channel = surface->uv_channel % AI_MAX_NUMBER_OF_TEXTURECOORDS;
    const struct aiVector3D *uvs =
        mesh->mTextureCoords[mesh->mTextureCoords[channel] != NULL ? channel : 0];
    if (surface->texture > 0 && uvs != NULL) {
        surface_place_uv(surface, uvs[index], vertex.uv);
    }
    return vertex;
}

// `place` comes in as the node's, and leaves as that of the last vertex.
static bool add_vertices(Reader *reader, const struct aiMesh *mesh, mat4s *place) {
    Model *model = &reader->import.source->model;
    model->vertices =
        memory_resize(model->vertices, model->vertex_count + mesh->mNumVertices, sizeof(Vertex));
    Transform *skin = mesh->mNumBones > 0 ? skin_places(&reader->import, mesh, *place) : NULL;
    mat4s turn = glms_mat4_identity();
    bool ok = true;
    for (unsigned i = 0; ok && i < mesh->mNumVertices; i++) {
        if (skin != NULL) {
            memcpy(place, &skin[i], sizeof *place);
        }
        turn = i == 0 || skin != NULL ? glms_mat4_transpose(glms_mat4_inv(*place)) : turn;
        vec3s position = glms_mat4_mulv3(*place, vector_from_assimp(mesh->mVertices[i]), 1);
        vec3s normal = glms_mat4_mulv3(turn, vector_from_assimp(mesh->mNormals[i]), 0);
        Vertex *vertex = &model->vertices[model->vertex_count++];
        *vertex = painted_vertex(reader, mesh, i);
        vector_store(position, vertex->position);
        glm_vec3_normalize_to(normal.raw, vertex->normal);
        ok = glms_vec3_norm(position) < LARGEST_COORDINATE;
    }
    free(skin);
    return ok || problem_set(reader->problem, "a vertex is too far away, or not a number");
}

// Many STL files give every normal as zero.
static void mend_normals(Vertex *vertices, const uint32_t corners[3]) {
    vec3s origin = vector_of(vertices[corners[0]].position);
    vec3s front = glms_vec3_cross(glms_vec3_sub(vector_of(vertices[corners[1]].position), origin),
                                  glms_vec3_sub(vector_of(vertices[corners[2]].position), origin));
    for (int i = 0; i < 3; i++) {
        float *normal = vertices[corners[i]].normal;
        if (!(glm_vec3_norm2(normal) > 0)) {
            glm_vec3_normalize_to(front.raw, normal);
        }
    }
}

static void add_faces(Model *model, const struct aiMesh *mesh, int first_vertex, bool mirrored) {
    model->indices =
        memory_resize(model->indices, model->index_count + 3 * mesh->mNumFaces, sizeof(uint32_t));
    for (unsigned face = 0; face < mesh->mNumFaces; face++) {
        for (int corner = 0; corner < 3; corner++) {
            model->indices[model->index_count++] =
                first_vertex + mesh->mFaces[face].mIndices[mirrored ? 2 - corner : corner];
        }
        mend_normals(model->vertices, &model->indices[model->index_count - 3]);
    }
}

static bool add_mesh(Reader *reader, const struct aiMesh *mesh, int node, mat4s place) {
    Model *model = &reader->import.source->model;
    if (mesh->mPrimitiveTypes & (aiPrimitiveType_POINT | aiPrimitiveType_LINE) ||
        mesh->mNormals == NULL) {
        return true;
    }
    if (model->index_count / 3 + mesh->mNumFaces > MODEL_MAX_TRIANGLES ||
        (model->vertex_count + mesh->mNumVertices) / 3 > MODEL_MAX_TRIANGLES) {
        return problem_set(reader->problem, "it has more than %d triangles", MODEL_MAX_TRIANGLES);
    }
    const Surface *surface = &reader->surfaces[mesh->mMaterialIndex];
    ModelSection section = {.part = node,
                            .finish = surface->finish,
                            .texture = surface->texture,
                            .sides = surface->sides,
                            .first_vertex = model->vertex_count,
                            .vertex_count = (int)mesh->mNumVertices,
                            .first_index = model->index_count,
                            .index_count = 3 * (int)mesh->mNumFaces};
    model->sections =
        memory_resize(model->sections, model->section_count + 1, sizeof(ModelSection));
    model->sections[model->section_count++] = section;
    if (!add_vertices(reader, mesh, &place)) {
        return false;
    }
    add_faces(model, mesh, section.first_vertex, glms_mat4_det(place) < 0);
    return true;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than assimp went to build the tree.
static bool add_node(Reader *reader, const struct aiNode *node, int parent) {
    mat4s place = node_place(&reader->import, node);
    ModelSource *source = reader->import.source;
    int index = source->node_count++;
    source->nodes = memory_resize(source->nodes, source->node_count, sizeof(ModelNode));
    source->nodes[index] = (ModelNode){.parent = parent, .pivot = glms_vec3(place.col[3])};
    text_copy(source->nodes[index].name, sizeof source->nodes[index].name, node->mName.data);
    bool added = true;
    for (unsigned i = 0; added && i < node->mNumMeshes; i++) {
        added = add_mesh(reader, reader->import.scene->mMeshes[node->mMeshes[i]], index, place);
    }
    for (unsigned i = 0; added && i < node->mNumChildren; i++) {
        added = add_node(reader, node->mChildren[i], index);
    }
    return added;
}

static bool has_extent(const Model *model, Problem *problem) {
    return glms_vec3_max(bounds_size(model_bounds(model, WHOLE_MODEL))) > SMALLEST_SIZE ||
           problem_set(problem, "it has no triangles to draw");
}

bool model_source_read(const char *path, Overrides *overrides, ModelSource *source,
                       Problem *problem) {
    Reader reader = {.import = {.path = path, .overrides = overrides, .source = source},
                     .problem = problem};
    bool ok = import_open(&reader.import, problem);
    if (ok) {
        const struct aiScene *scene = reader.import.scene;
        reader.srgb_colours = !import_is_one_of(&reader.import, ".glb.gltf");
        reader.surfaces = memory_allocate(scene->mNumMaterials + 1, sizeof(Surface));
        ok = surfaces_read(&reader.import, reader.surfaces, problem) &&
             add_node(&reader, scene->mRootNode, 0) && has_extent(&source->model, problem);
    }
    free(reader.surfaces);
    import_close(&reader.import);
    return ok;
}
