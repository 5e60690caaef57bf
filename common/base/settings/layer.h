// The values that one source, such as the file or the command line, has given.
#pragma once

#include "common/base/settings/keys.h"

typedef struct {
    const Keys *keys;
    void *values;
    bool *given;  // By the index of the key.
    char *schema; // A file's "$schema", kept for when it is saved. Usually NULL.
} Layer;

Layer layer_create(const Keys *keys);
void layer_free(Layer *layer);

// A copy of the values, without the schema.
Layer layer_copy(const Layer *layer);

bool layer_has(const Layer *layer, const Key *key);

// Gives a key, which is not a group, the value that `text` spells. The problem calls it `label`.
bool layer_give(Layer *layer, const Key *key, const char *label, const char *text,
                Problem *problem);

// Copies what has been given into `values`.
void layer_apply(const Layer *layer, void *values);
