// Loads model files, and fits a user's replacement to the built-in model's size.
#pragma once

#include "client/render/actors/model.h"

// Prefers a user's file of the same name in any format, resized to fit in the built-in model's
// bounds. `def` must outlast the models.
bool model_pair_load(ModelPair *pair, const ModelDef *def, Assets *assets, Problem *problem);

// Makes sure that both have meshes, for a model that is drawn whole and with one material.
void model_pair_upload(ModelPair *pair);

void model_pair_destroy(ModelPair *pair);

// Reads the replacement for a file in assets/models, unless that has been done, only to learn
// whether it is usable.
void model_check_replacement(const char *file, Assets *assets);
