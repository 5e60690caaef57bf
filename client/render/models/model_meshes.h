// Keeps a model on the GPU, to be drawn by instancing rather than by dynamic batching.
#pragma once

#include "client/render/actors/model.h"

// Whether it has what dynamic batching cannot draw: textures, double-sided faces, or too many
// triangles to transform on the CPU in every frame.
bool model_needs_meshes(const Model *model);

// Fills the model's `meshes`, and releases its textures' pixels. Those of a rigid model are split
// by texture alone.
void model_upload(Model *model, bool is_rigid);
