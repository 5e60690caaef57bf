#include "client/render/actors/model_file.h"

#include "client/render/models/model_meshes.h"
#include "client/render/models/model_source.h"
#include "common/base/memory.h"
#include "common/base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A node belongs to the part that it is named after, or else to the same part as its parent.
static void assign_parts(Model *model, const ModelNode *nodes, int node_count) {
    int *parts = memory_allocate(node_count, sizeof *parts);
    for (int node = 0; node < node_count; node++) {
        parts[node] = parts[nodes[node].parent];
        for (int part = 0; part < SKELETON_MAX_PARTS; part++) {
            const char *name = model->skeleton->parts[part].name;
            if (name != NULL && text_equal_any_case(name, nodes[node].name)) {
                parts[node] = part;
                model->pivots[part] = nodes[node].pivot;
            }
        }
    }
    for (int i = 0; i < model->section_count; i++) {
        model->sections[i].part = parts[model->sections[i].part];
    }
    free(parts);
}

typedef struct {
    Model *model; // Zeroed, except for its `skeleton`.
    Overrides *overrides;
} Loading;

static bool load_model(const char *path, void *context, Problem *problem) {
    const Loading *loading = context;
    ModelSource source = {.model = *loading->model};
    bool loaded = model_source_read(path, loading->overrides, &source, problem);
    if (loaded) {
        assign_parts(&source.model, source.nodes, source.node_count);
    } else {
        model_destroy(&source.model);
    }
    free(source.nodes);
    *loading->model = source.model;
    Override *file = overrides_at(loading->overrides, path);
    if (file != NULL) {
        file->flaw = source.flaw;
    }
    return loaded;
}

static vec3s foot_of(Bounds bounds) {
    vec3s centre = glms_vec3_center(bounds.low, bounds.high);
    return vector(centre.x, bounds.low.y, centre.z);
}

// Scales and moves a replacement into the built-in model's bounds, which is where the rules put it.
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

// A .glb is preferred, whatever format the built-in file has.
static Path replacement_name(const char *file) {
    Path name;
    snprintf(name.text, sizeof name.text, "models/%.*s.glb", (int)strcspn(file, "."), file);
    return name;
}

// Swaps a built-in model for the first usable replacement of its file. False if there is none.
static bool replace(Model *model, const char *file, Assets *assets) {
    Model replacement = {.skeleton = model->skeleton};
    if (!assets_load_replacement(assets, replacement_name(file).text, load_model,
                                 &(Loading){&replacement, &assets->overrides})) {
        return false;
    }
    fit(&replacement, model);
    model_destroy(model);
    *model = replacement;
    return true;
}

void model_check_replacement(const char *file, Assets *assets) {
    Path name = replacement_name(file);
    bool is_model = file[0] != '.' && strstr(file, ".mtl") == NULL;
    if (is_model && !overrides_were_searched_for(&assets->overrides, name.text)) {
        static const Skeleton no_parts;
        Model model = {.skeleton = &no_parts};
        assets_load_replacement(assets, name.text, load_model,
                                &(Loading){&model, &assets->overrides});
        model_destroy(&model);
    }
}

static void upload_if_needed(Model *model, const Assets *assets) {
    if (!assets->without_gl && model_needs_meshes(model)) {
        model_upload(model, false);
    }
}

static bool load_built_in(Model *model, const char *file, const Assets *assets, Problem *problem) {
    Path name;
    snprintf(name.text, sizeof name.text, "models/%s%s", file, model_source_suffix);
    Overrides none = {0};
    return assets_load_built_in(assets, name.text, load_model, &(Loading){model, &none}, problem);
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
    upload_if_needed(&pair->near, assets);
    upload_if_needed(&pair->far, assets);
    // A user's model must not turn into the built-in one at a distance.
    if (def->far_file == NULL || (near_replaced && !far_replaced)) {
        model_destroy(&pair->far);
        pair->far = pair->near;
    }
    return true;
}

void model_pair_upload(ModelPair *pair) {
    bool is_shared = pair->far.vertices == pair->near.vertices;
    if (pair->near.mesh_count == 0) {
        model_upload(&pair->near, true);
    }
    if (is_shared) {
        pair->far = pair->near;
    } else if (pair->far.mesh_count == 0) {
        model_upload(&pair->far, true);
    }
}

void model_pair_destroy(ModelPair *pair) {
    if (pair->far.vertices != pair->near.vertices) {
        model_destroy(&pair->far);
    }
    model_destroy(&pair->near);
    *pair = (ModelPair){0};
}
