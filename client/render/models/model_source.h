// A model as its file describes it, before its nodes are matched with the parts of a skeleton.
//
// The build chooses one of two readers. assimp_reader.c reads the formats that people make.
// baked_reader.c serves where assimp would be too large, and reads only what bake.c has written.
#pragma once

#include "client/render/actors/model.h"

typedef struct {
    char name[64];
    int parent; // An earlier node. The first node is the root, and its own parent.
    vec3s pivot;
} ModelNode;

typedef struct {
    Model model; // The `part` of each section is the index of its node.
    ModelNode *nodes;
    int node_count;
    Problem flaw; // What is missing from a model that loads all the same; usually empty.
} ModelSource;

// What this build's reader expects after the name of a built-in model's file.
extern const char model_source_suffix[];

// `source` starts empty. The caller frees its model and its nodes, even after a failure. The files
// that it names are looked for among `overrides`, and then beside it.
bool model_source_read(const char *path, Overrides *overrides, ModelSource *source,
                       Problem *problem);
