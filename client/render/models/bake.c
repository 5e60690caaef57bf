// bake-models OUT_FOLDER MODEL...: converts models for the builds that have no assimp.
#include "client/render/models/baked_format.h"
#include "client/render/models/model_source.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool write_array(FILE *file, const void *items, size_t count, size_t size) {
    return fwrite(items, size, count, file) == count;
}

static bool write_source(FILE *file, const ModelSource *source) {
    const Model *model = &source->model;
    BakedHeader header = {.node_count = source->node_count,
                          .section_count = model->section_count,
                          .vertex_count = model->vertex_count,
                          .index_count = model->index_count};
    memcpy(header.signature, BAKED_SIGNATURE, sizeof header.signature);
    return write_array(file, &header, 1, sizeof header) &&
           write_array(file, source->nodes, header.node_count, sizeof(ModelNode)) &&
           write_array(file, model->sections, header.section_count, sizeof(ModelSection)) &&
           write_array(file, model->vertices, header.vertex_count, sizeof(Vertex)) &&
           write_array(file, model->indices, header.index_count, sizeof(uint32_t));
}

static bool save(const ModelSource *source, const char *path, Problem *problem) {
    FILE *file = fopen(path, "wb");
    bool written = file != NULL && write_source(file, source);
    bool closed = file != NULL && fclose(file) == 0;
    return (written && closed) || problem_set(problem, "cannot write %s", path);
}

static bool bake(const char *path, const char *folder, Problem *problem) {
    Path out;
    snprintf(out.text, sizeof out.text, "%s/%s" BAKED_SUFFIX, folder, path_leaf(path));
    ModelSource source = {0};
    bool baked = model_source_read(path, &(Overrides){0}, &source, problem) &&
                 save(&source, out.text, problem);
    model_destroy(&source.model);
    free(source.nodes);
    return baked;
}

int main(int argc, char **argv) {
    if (argc < 3) {
        fputs("Usage: bake-models OUT_FOLDER MODEL...\n", stderr);
        return EXIT_FAILURE;
    }
    for (int i = 2; i < argc; i++) {
        Problem problem;
        if (!bake(argv[i], argv[1], &problem)) {
            fprintf(stderr, "bake-models: %s: %s\n", argv[i], problem.text);
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
