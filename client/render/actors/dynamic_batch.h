// Dynamic batching: draws any number of posed models in one call per finish, and one for shadows.
//
// Instancing would take a call for each part of each model. Instead the vertices are transformed on
// the CPU, which a software renderer would have to do anyway. A user's model that has meshes of its
// own (see model_meshes.h) is instanced after all.
#pragma once

#include "client/render/actors/model.h"
#include "client/render/scene.h"

typedef struct DynamicBatch DynamicBatch;

DynamicBatch *dynamic_batch_create(Materials *materials, Problem *problem);
void dynamic_batch_destroy(DynamicBatch *batch);

void dynamic_batch_add(DynamicBatch *batch, const Model *model, const Pose *pose);
void dynamic_batch_add_shadow(DynamicBatch *batch, const Model *model, const Pose *pose);

// Uploads what was added since the last call, and adds it to the scene. Call it once a frame.
void dynamic_batch_submit(DynamicBatch *batch, Scene *scene);

// An untinted instance, for a model that is drawn whole.
Instance instance_at(mat4s place);
