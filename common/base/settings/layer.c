#include "common/base/settings/layer.h"

#include "common/base/memory.h"
#include "common/base/settings/value.h"

#include <stdlib.h>
#include <string.h>

Layer layer_create(const Keys *keys) {
    return (Layer){
        .keys = keys,
        .values = memory_allocate(1, keys->values_size),
        .given = memory_allocate(keys->count, sizeof(bool)),
    };
}

void layer_free(Layer *layer) {
    free(layer->values);
    free(layer->given);
    free(layer->schema);
    *layer = (Layer){0};
}

Layer layer_copy(const Layer *layer) {
    Layer copy = layer_create(layer->keys);
    memcpy(copy.values, layer->values, layer->keys->values_size);
    memcpy(copy.given, layer->given, layer->keys->count * sizeof(bool));
    return copy;
}

bool layer_has(const Layer *layer, const Key *key) {
    return layer->given[key - layer->keys->items];
}

bool layer_give(Layer *layer, const Key *key, const char *label, const char *text,
                Problem *problem) {
    if (!value_parse(key->row, text, key_field(key, layer->values), problem)) {
        return problem_set(problem, "%s %s", label, problem->text);
    }
    layer->given[key - layer->keys->items] = true;
    return true;
}

void layer_apply(const Layer *layer, void *values) {
    for (int i = 0; i < layer->keys->count; i++) {
        const Key *key = &layer->keys->items[i];
        if (layer->given[i]) {
            memcpy(key_field(key, values), key_field(key, layer->values), key->row->size);
        }
    }
}
