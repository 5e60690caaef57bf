// Reads the models that bake.c has written. It is for the game's own files, and checks only that
// one is whole.
#include "client/render/models/baked_format.h"
#include "client/render/models/model_source.h"
#include "common/base/memory.h"

#include <stdlib.h>
#include <string.h>

const char model_source_suffix[] = BAKED_SUFFIX;

static uint64_t length_of(const BakedHeader *header) {
    return sizeof *header + (uint64_t)header->node_count * sizeof(ModelNode) +
           (uint64_t)header->section_count * sizeof(ModelSection) +
           (uint64_t)header->vertex_count * sizeof(Vertex) +
           (uint64_t)header->index_count * sizeof(uint32_t);
}

static void *take_array(const char **bytes, size_t count, size_t size) {
    void *items = memcpy(memory_allocate(count, size), *bytes, count * size);
    *bytes += count * size;
    return items;
}

static bool unpack(const char *bytes, size_t length, ModelSource *source) {
    BakedHeader header;
    if (length < sizeof header) {
        return false;
    }
    memcpy(&header, bytes, sizeof header);
    if (memcmp(header.signature, BAKED_SIGNATURE, sizeof header.signature) != 0 ||
        length != length_of(&header)) {
        return false;
    }
    bytes += sizeof header;
    Model *model = &source->model;
    source->node_count = (int)header.node_count;
    model->section_count = (int)header.section_count;
    model->vertex_count = (int)header.vertex_count;
    model->index_count = (int)header.index_count;
    source->nodes = take_array(&bytes, header.node_count, sizeof(ModelNode));
    model->sections = take_array(&bytes, header.section_count, sizeof(ModelSection));
    model->vertices = take_array(&bytes, header.vertex_count, sizeof(Vertex));
    model->indices = take_array(&bytes, header.index_count, sizeof(uint32_t));
    return true;
}

bool model_source_read(const char *path, Overrides *overrides, ModelSource *source,
                       Problem *problem) {
    (void)overrides; // A baked model names no other file.
    size_t length = 0;
    char *bytes = file_read(path, MODEL_MAX_BYTES, &length, problem);
    bool ok = bytes != NULL &&
              (unpack(bytes, length, source) ||
               problem_set(problem, "this build has no assimp, so its models cannot be replaced"));
    free(bytes);
    return ok;
}
