#include "client/render/actors/actor_renderer.h"

#include "client/render/actors/avatar.h"
#include "client/render/actors/buggy.h"
#include "client/render/actors/chest.h"
#include "client/render/actors/item_models.h"
#include "client/render/actors/model_file.h"
#include "client/render/actors/snowman.h"

typedef struct {
    const ModelDef *posed;       // Optional: the skeleton and the files of a model with parts.
    const char *file, *far_file; // If given, they replace those files.
    const char *material;        // Of a rigid model.
} ActorModelDef;

#define MODEL_OF(kind, traits, mark, model, sounds) [kind] = ENTITY_FIELDS model,
static const ActorModelDef model_defs[ACTOR_MODEL_COUNT] = {
    [MODEL_MARKER] = {.file = "marker.obj"},
    [MODEL_TOKEN] = {.file = "token.obj", .material = "metal"},
    [MODEL_ICE] = {.file = "ice.obj", .material = "ice"},
    [MODEL_SHIELD] = {.file = "shield.glb", .material = "glass"},
    [MODEL_HUNTER] = {&snowman_model, .file = "hunter.glb", .far_file = "hunter_far.glb"},
    [MODEL_HATS] = {.posed = &hats_model},
    [MODEL_TORCH] = {.posed = &torch_model},
    [MODEL_HAND] = {.posed = &hand_model},
    ENTITY_KINDS(MODEL_OF)};

static const DetailBudget budgets[QUALITY_COUNT] = {
    [QUALITY_LOW] = {4, 4, .shadow_within = 16, .shadow_reach = 1.5F, .shadows = 8},
    [QUALITY_MEDIUM] = {8, 8, .shadow_within = 35, .shadow_reach = 5, .shadows = 20},
    [QUALITY_HIGH] = {12, 16, .shadow_within = 50, .shadow_reach = 5, .shadows = MAX_ANIMATORS},
};

static bool load_actor(ActorModel *actor, const ActorModelDef *row, Assets *assets,
                       Materials *materials, Problem *problem) {
    actor->def = row->posed != NULL ? *row->posed : (ModelDef){0};
    if (row->file != NULL) {
        actor->def.file = row->file;
        actor->def.far_file = row->far_file;
    }
    if (actor->def.file == NULL) {
        return true; // It is drawn with another's model, or with sprites.
    }
    if (!model_pair_load(&actor->models, &actor->def, assets, problem)) {
        return false;
    }
    if (row->material == NULL) {
        return true;
    }
    model_pair_upload(&actor->models);
    actor->material = materials_get(materials, row->material, problem);
    return actor->material != NULL;
}

bool actor_renderer_create(ActorRenderer *renderer, Assets *assets, Materials *materials,
                           Problem *problem) {
    *renderer = (ActorRenderer){0};
    for (int i = 0; i < ACTOR_MODEL_COUNT; i++) {
        if (!load_actor(&renderer->actors[i], &model_defs[i], assets, materials, problem)) {
            return false;
        }
    }
    renderer->batch = dynamic_batch_create(materials, problem);
    return renderer->batch != NULL;
}

void actor_renderer_destroy(ActorRenderer *renderer) {
    for (int i = 0; i < ACTOR_MODEL_COUNT; i++) {
        model_pair_destroy(&renderer->actors[i].models);
    }
    dynamic_batch_destroy(renderer->batch);
}

void actor_renderer_begin(ActorRenderer *renderer, Scene *scene, AnimationFrame frame) {
    renderer->scene = scene;
    renderer->frame = frame;
    renderer->budget = budgets[scene->options.quality];
}

static bool is_near(const ActorRenderer *renderer, vec3s centre, float radius) {
    return glms_vec3_distance(centre, renderer->frame.eye) < radius * renderer->budget.fine_within;
}

void actor_add_posed(ActorRenderer *renderer, int model, const Pose *pose, vec3s centre,
                     float radius) {
    const ModelPair *models = &renderer->actors[model].models;
    if (scene_sees(renderer->scene, centre, radius)) {
        bool fine = renderer->budget.fine_models > 0 && is_near(renderer, centre, radius);
        renderer->budget.fine_models -= fine;
        dynamic_batch_add(renderer->batch, fine ? &models->near : &models->far, pose);
    }
    actor_add_shadow(renderer, models, pose, centre);
}

void actor_add_detail(ActorRenderer *renderer, int model, const Pose *pose, vec3s centre,
                      float radius) {
    if (scene_sees(renderer->scene, centre, radius)) {
        dynamic_batch_add(renderer->batch, &renderer->actors[model].models.near, pose);
    }
}

void actor_add_rigid(ActorRenderer *renderer, int model, const Instance *instance, vec3s centre,
                     float radius) {
    const ActorModel *rigid = &renderer->actors[model];
    if (scene_sees(renderer->scene, centre, radius)) {
        // Corners show sooner on a ball than on a posed model.
        const ModelPair *models = &rigid->models;
        const Model *chosen = is_near(renderer, centre, 3 * radius) ? &models->near : &models->far;
        for (int i = 0; i < chosen->mesh_count; i++) {
            scene_add(renderer->scene, &chosen->meshes[i].mesh, rigid->material, instance);
        }
    }
}

void actor_add_shadow(ActorRenderer *renderer, const ModelPair *models, const Pose *pose,
                      vec3s centre) {
    if (renderer->budget.shadows > 0 &&
        glms_vec3_distance(centre, renderer->frame.eye) < renderer->budget.shadow_within &&
        scene_sees(renderer->scene, centre, renderer->budget.shadow_reach)) {
        renderer->budget.shadows--;
        dynamic_batch_add_shadow(renderer->batch, &models->far, pose);
    }
}
