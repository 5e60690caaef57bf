// Reads a model file through assimp.
#pragma once

#include "client/render/actors/model.h"

// An AssetLoader for a Model, which must be empty but for its `skeleton`.
bool model_import(const char *path, void *model, Problem *problem);
