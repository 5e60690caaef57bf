// A model's companions are the files that it names: its textures, its .mtl and its .bin.
#pragma once

#include "client/overrides/overrides.h"

// Finds the file that the model at `model_path` means by `reference`, and counts it as used. A
// reference is often a path on its author's computer, so the folders and the letter case only
// choose among files of that name. A picture may have been converted to another format since, and
// any other file may have been renamed along with the model.
bool companion_find(Overrides *overrides, const char *model_path, const char *reference, Path *out);
