#include "client/render/actors/model.h"

#include "client/render/actors/import.h"
#include "common/base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void model_destroy(Model *model) {
    free(model->vertices);
    free(model->indices);
    free(model->sections);
    *model = (Model){.skeleton = model->skeleton};
}

Bounds model_bounds(const Model *model, int part) {
    Bounds bounds = {0};
    bool empty = true;
    for (int s = 0; s < model->section_count; s++) {
        const Section *section = &model->sections[s];
        if (part != WHOLE_MODEL && part != section->part) {
            continue;
        }
        for (int i = 0; i < section->vertex_count; i++) {
            vec3s point = vector_of(model->vertices[section->first_vertex + i].position);
            bounds.low = empty ? point : glms_vec3_minv(bounds.low, point);
            bounds.high = empty ? point : glms_vec3_maxv(bounds.high, point);
            empty = false;
        }
    }
    return bounds;
}

MeshDef model_mesh_def(const Model *model) {
    return (MeshDef){model->vertices, model->vertex_count, model->indices, model->index_count};
}

static vec3s foot_of(Bounds bounds) {
    vec3s centre = glms_vec3_center(bounds.low, bounds.high);
    return vector(centre.x, bounds.low.y, centre.z);
}

// Files come in any unit and at any offset, but what is drawn must stay where the rules have it.
static void fit(Model *model, const Model *built_in) {
    Bounds own = model_bounds(model, WHOLE_MODEL);
    Bounds room = model_bounds(built_in, WHOLE_MODEL);
    float scale = 1 / glms_vec3_max(glms_vec3_div(bounds_size(own), bounds_size(room)));
    vec3s shift = glms_vec3_sub(foot_of(room), glms_vec3_scale(foot_of(own), scale));
    for (int i = 0; i < model->vertex_count; i++) {
        float *position = model->vertices[i].position;
        glm_vec3_scale(position, scale, position);
        glm_vec3_add(position, shift.raw, position);
    }
    // An OBJ file has no pivots: they all read as the origin.
    for (int part = 0; part < SKELETON_MAX_PARTS; part++) {
        vec3s *pivot = &model->pivots[part];
        *pivot = glms_vec3_eq(*pivot, 0) ? built_in->pivots[part]
                                         : glms_vec3_add(glms_vec3_scale(*pivot, scale), shift);
    }
}

// Swaps a built-in model for the first usable replacement of its file. False if there is none.
static bool replace(Model *model, const char *file, Assets *assets) {
    static const char *const extensions[] = {"glb", "gltf", "obj"};
    for (size_t i = 0; i < COUNT_OF(extensions); i++) {
        Path name;
        snprintf(name.text, sizeof name.text, "models/%.*s.%s", (int)strcspn(file, "."), file,
                 extensions[i]);
        Model replacement = {.skeleton = model->skeleton};
        if (assets_load_replacement(assets, name.text, model_import, &replacement)) {
            fit(&replacement, model);
            model_destroy(model);
            *model = replacement;
            return true;
        }
    }
    return false;
}

static bool load_built_in(Model *model, const char *file, const Assets *assets, Problem *problem) {
    Path name;
    return path_join(&name, "models", file, problem) &&
           assets_load_built_in(assets, name.text, model_import, model, problem);
}

bool model_pair_load(ModelPair *pair, const ModelDef *def, Assets *assets, Problem *problem) {
    *pair = (ModelPair){.near.skeleton = &def->skeleton, .far.skeleton = &def->skeleton};
    if (!load_built_in(&pair->near, def->file, assets, problem) ||
        (def->far_file != NULL && !load_built_in(&pair->far, def->far_file, assets, problem))) {
        model_pair_destroy(pair);
        return false;
    }
    bool near_replaced = replace(&pair->near, def->file, assets);
    bool far_replaced = def->far_file != NULL && replace(&pair->far, def->far_file, assets);
    // A user's snowman must not turn into ours at a distance.
    if (def->far_file == NULL || (near_replaced && !far_replaced)) {
        model_destroy(&pair->far);
        pair->far = pair->near;
    }
    return true;
}

void model_pair_destroy(ModelPair *pair) {
    if (pair->far.vertices != pair->near.vertices) {
        model_destroy(&pair->far);
    }
    model_destroy(&pair->near);
    *pair = (ModelPair){0};
}
