#include "client/render/materials/material_check.h"

#include "client/gl/shader.h"
#include "client/render/materials/shader_cache.h"
#include "common/base/memory.h"
#include "common/base/spelling.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DECLARATIONS = 64 };

// The uniforms that a material can set.
typedef struct {
    int count;
    struct {
        char name[ASSET_NAME_CAPACITY];
        int size; // The number of floats, or 0 for a texture.
    } items[MAX_DECLARATIONS];
} Declarations;

static void add_declaration(Declarations *declared, const char *line) {
    static const char *const types[] = {"sampler2D", "float", "vec2", "vec3", "vec4"};
    char type[ASSET_NAME_CAPACITY];
    char *name = declared->items[declared->count].name;
    if (sscanf(line, "uniform %31s %31[^ =;]", type, name) != 2 || shader_shared_unit(name) >= 0) {
        return;
    }
    for (size_t size = 0; size < COUNT_OF(types); size++) {
        if (strcmp(type, types[size]) == 0) {
            declared->items[declared->count++].size = (int)size;
        }
    }
}

static bool read_stage(Declarations *declared, const char *data_folder, const char *shader,
                       const char *stage, Problem *problem) {
    char name[2 * ASSET_NAME_CAPACITY];
    snprintf(name, sizeof name, "%s.%s", shader, stage);
    char *source = shader_source(data_folder, name, problem);
    if (source == NULL) {
        return false;
    }
    for (const char *line = source;
         (line = strstr(line, "\nuniform ")) != NULL && declared->count < MAX_DECLARATIONS;) {
        add_declaration(declared, ++line);
    }
    free(source);
    return true;
}

static bool check_name(const Declarations *declared, const char *name, int size, Problem *problem) {
    NearestName nearest = {.typed = name};
    for (int i = 0; i < declared->count; i++) {
        int expected = declared->items[i].size;
        if ((expected == 0) != (size == 0)) {
            continue;
        }
        if (strcmp(declared->items[i].name, name) == 0) {
            return expected == size || problem_set(problem, "\"%s\" takes %d number%s", name,
                                                   expected, expected > 1 ? "s" : "");
        }
        spelling_offer(&nearest, declared->items[i].name);
    }
    return problem_set(problem, "its shader has no %s called \"%s\".%s",
                       size == 0 ? "texture" : "parameter", name, spelling_hint(nearest.name).text);
}

bool material_check(const MaterialFile *file, const char *data_folder, Problem *problem) {
    const Material *material = &file->material;
    Declarations declared = {0};
    bool ok = read_stage(&declared, data_folder, file->shader, "vert", problem) &&
              read_stage(&declared, data_folder, file->shader, "frag", problem);
    for (int i = 0; ok && i < material->parameter_count; i++) {
        const MaterialParameter *parameter = &material->parameters[i];
        ok = check_name(&declared, parameter->name, parameter->size, problem);
    }
    for (int i = 0; ok && i < material->texture_count; i++) {
        ok = check_name(&declared, material->textures[i].sampler, 0, problem);
    }
    for (int i = 0; ok && i < declared.count; i++) {
        const char *name = declared.items[i].name;
        ok = declared.items[i].size > 0 || material_texture_index(material, name) >= 0 ||
             problem_set(problem, "its shader needs the texture \"%s\"", name);
    }
    return ok;
}
