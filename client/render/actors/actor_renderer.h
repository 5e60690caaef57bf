// Holds the actors' models, and adds them to the scene with culling and a level of detail.
#pragma once

#include "client/render/actors/animator.h"
#include "client/render/actors/dynamic_batch.h"

// An entity's model has the number of its EntityKind. These are the other models.
enum {
    MODEL_MARKER = ENTITY_KIND_COUNT,
    MODEL_TOKEN,
    MODEL_ICE,
    MODEL_SHIELD,
    MODEL_HUNTER,
    MODEL_HATS,
    MODEL_TORCH,
    MODEL_HAND,
    ACTOR_MODEL_COUNT,
};

typedef struct {
    ModelDef def; // The models point at its skeleton.
    ModelPair models;
    const Material *material; // Of a rigid model, which moves as one. NULL for a posed model.
} ActorModel;

// How much detail one frame may use. The counts run down as things are added, nearest first.
typedef struct {
    float fine_within; // The fine model is used within this many of its own radii.
    int fine_models;
    float shadow_within;
    float shadow_reach; // How far out of sight a thing can be and still cast a shadow into view.
    int shadows;
} DetailBudget;

typedef struct {
    ActorModel actors[ACTOR_MODEL_COUNT];
    DynamicBatch *batch;
    // These belong to the frame that is being built.
    Scene *scene;
    AnimationFrame frame;
    DetailBudget budget;
} ActorRenderer;

// Destroy it even if this fails.
bool actor_renderer_create(ActorRenderer *renderer, Assets *assets, Materials *materials,
                           Problem *problem);
void actor_renderer_destroy(ActorRenderer *renderer);

void actor_renderer_begin(ActorRenderer *renderer, Scene *scene, AnimationFrame frame);

// These skip a model whose bounding sphere is out of sight, and use the coarse one if it is far.
void actor_add_posed(ActorRenderer *renderer, int model, const Pose *pose, vec3s centre,
                     float radius);
void actor_add_rigid(ActorRenderer *renderer, int model, const Instance *instance, vec3s centre,
                     float radius);
void actor_add_shadow(ActorRenderer *renderer, const ModelPair *models, const Pose *pose,
                      vec3s centre);

// Adds a posed model that is too small or too flat to need a coarse version or a shadow.
void actor_add_detail(ActorRenderer *renderer, int model, const Pose *pose, vec3s centre,
                      float radius);
