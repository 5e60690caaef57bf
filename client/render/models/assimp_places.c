#include "client/render/models/assimp_places.h"

#include "common/base/memory.h"

#include <string.h>

static mat4s matrix_from_assimp(const struct aiMatrix4x4 *given) {
    mat4s rows;
    memcpy(&rows, given, sizeof rows);
    return glms_mat4_transpose(rows);
}

static int32_t stated_number(const struct aiScene *scene, const char *key, int32_t otherwise) {
    const struct aiMetadata *data = scene->mMetaData;
    for (unsigned i = 0; data != NULL && i < data->mNumProperties; i++) {
        if (strcmp(data->mKeys[i].data, key) == 0 && data->mValues[i].mType == AI_INT32) {
            return *(const int32_t *)data->mValues[i].mData;
        }
    }
    return otherwise;
}

static vec3s stated_axis(const struct aiScene *scene, const char *key, const char *sign_key,
                         int32_t otherwise) {
    vec3s axis = GLMS_VEC3_ZERO_INIT;
    axis.raw[(uint32_t)stated_number(scene, key, otherwise) % 3] =
        stated_number(scene, sign_key, 1) < 0 ? -1 : 1;
    return axis;
}

// FBX states its axes, and some formats always have z up. For the rest assimp turns the root node,
// as its later versions do for FBX too, so a root that is turned already is left alone.
static mat4s upright_root(const Import *import) {
    const struct aiScene *scene = import->scene;
    mat4s root = matrix_from_assimp(&scene->mRootNode->mTransformation);
    if (import_is_one_of(import, ".stl.3mf.amf.blend")) {
        return glms_mat4_mul(glms_rotate_make(-GLM_PI_2f, GLMS_XUP), root);
    }
    vec3s up = stated_axis(scene, "UpAxis", "UpAxisSign", 1);
    vec3s front = stated_axis(scene, "FrontAxis", "FrontAxisSign", 2);
    if (root.m00 <= 0 || root.m11 <= 0 || root.m22 <= 0 || glms_vec3_dot(up, front) != 0) {
        return root;
    }
    mat4s axes = {.col = {glms_vec4(glms_vec3_cross(up, front), 0),
                          glms_vec4(up, 0),
                          glms_vec4(front, 0),
                          {{0, 0, 0, 1}}}};
    return glms_mat4_mul(glms_mat4_transpose(axes), root);
}

mat4s node_place(const Import *import, const struct aiNode *node) {
    mat4s place = glms_mat4_identity();
    for (; node->mParent != NULL; node = node->mParent) {
        place = glms_mat4_mul(matrix_from_assimp(&node->mTransformation), place);
    }
    return glms_mat4_mul(upright_root(import), place);
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than assimp went to build the tree.
static const struct aiNode *find_node(const struct aiNode *node, const char *name) {
    const struct aiNode *found = strcmp(node->mName.data, name) == 0 ? node : NULL;
    for (unsigned i = 0; found == NULL && i < node->mNumChildren; i++) {
        found = find_node(node->mChildren[i], name);
    }
    return found;
}

static void add_bone(const Import *import, const struct aiBone *bone, Transform *sums) {
    const struct aiNode *node = find_node(import->scene->mRootNode, bone->mName.data);
    if (node == NULL) {
        return;
    }
    mat4s place = glms_mat4_mul(node_place(import, node), matrix_from_assimp(&bone->mOffsetMatrix));
    for (unsigned i = 0; i < bone->mNumWeights; i++) {
        struct aiVertexWeight weight = bone->mWeights[i];
        for (int k = 0; k < 16; k++) {
            sums[weight.mVertexId].values[k / 4][k % 4] += weight.mWeight * place.raw[k / 4][k % 4];
        }
    }
}

Transform *skin_places(const Import *import, const struct aiMesh *mesh, mat4s unmoved) {
    Transform *places = memory_allocate(mesh->mNumVertices, sizeof *places);
    for (unsigned i = 0; i < mesh->mNumBones; i++) {
        add_bone(import, mesh->mBones[i], places);
    }
    for (unsigned i = 0; i < mesh->mNumVertices; i++) {
        float total_weight = places[i].values[3][3];
        for (int k = 0; k < 16; k++) {
            float *value = &places[i].values[k / 4][k % 4];
            *value = total_weight > 0 ? *value / total_weight : unmoved.raw[k / 4][k % 4];
        }
    }
    return places;
}
