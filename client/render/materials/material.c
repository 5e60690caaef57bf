#include "client/render/materials/material.h"

#include "client/render/materials/material_check.h"
#include "client/render/materials/shader_cache.h"
#include "common/base/memory.h"
#include "common/base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// It leaves room for a material of the user's own in every part of every theme.
enum { MAX_MATERIALS = 128 };

struct Materials {
    Assets *assets;
    ShaderCache *shader_cache;
    TextureCache *textures;
    int count;
    Material materials[MAX_MATERIALS];
};

Materials *materials_create(Assets *assets, ShaderCache *shader_cache) {
    Materials *materials = memory_allocate(1, sizeof *materials);
    materials->assets = assets;
    materials->shader_cache = shader_cache;
    materials->textures = texture_cache_create(assets);
    return materials;
}

void materials_destroy(Materials *materials) {
    texture_cache_destroy(materials->textures);
    free(materials);
}

TextureCache *materials_textures(Materials *materials) {
    return materials->textures;
}

// Reads the file into the first free slot of `materials`, without counting that slot as used yet.
static bool load_material(Materials *materials, const char *path, bool checked, Problem *problem) {
    MaterialFile file;
    Material *material = &file.material;
    bool ok = material_file_read(path, &file, problem) &&
              shader_cache_find(materials->shader_cache, file.shader, &material->shader, problem) &&
              (!checked || material_check(&file, materials->assets->game.text, problem));
    for (int i = 0; ok && i < material->texture_count; i++) {
        material->textures[i].texture =
            texture_cache_get(materials->textures, file.texture_files[i], TEXTURE_FLAT, problem);
        ok = material->textures[i].texture != NULL;
    }
    bool is_wall = strcmp(file.shader, "wall") == 0 || strcmp(file.shader, "hedge") == 0 ||
                   strcmp(file.shader, "frozen") == 0;
    material->is_opaque_wall = is_wall && material->layer <= LAYER_GROUND;
    if (strcmp(file.shader, "sea") == 0 && material->layer < LAYER_BLENDED) {
        material->layer = LAYER_WATER;
    }
    materials->materials[materials->count] = *material;
    return ok;
}

static bool load_replacement(const char *path, void *materials, Problem *problem) {
    return load_material(materials, path, true, problem);
}

// Checking reads the shader's source, which would slow every start, so a test checks the built-in
// files.
static bool load_built_in(const char *path, void *materials, Problem *problem) {
    return load_material(materials, path, false, problem);
}

Material *materials_get(Materials *materials, const char *typed, Problem *problem) {
    char name[ASSET_NAME_CAPACITY];
    text_make_plain(name, sizeof name, typed);
    for (int i = 0; i < materials->count; i++) {
        if (text_equal_any_case(materials->materials[i].name, name)) {
            return &materials->materials[i];
        }
    }
    if (materials->count == MAX_MATERIALS) {
        problem_set(problem, "more than %d materials are in use", MAX_MATERIALS);
        return NULL;
    }
    char file[ASSET_PATH_CAPACITY];
    snprintf(file, sizeof file, "materials/%s.json", name);
    if (!assets_load_replacement(materials->assets, file, load_replacement, materials) &&
        !assets_load_built_in(materials->assets, file, load_built_in, materials, problem)) {
        return NULL;
    }
    Material *material = &materials->materials[materials->count++];
    text_copy(material->name, sizeof material->name, name);
    for (int i = 0; i < material->parameter_count; i++) {
        MaterialParameter *parameter = &material->parameters[i];
        memcpy(parameter->initial, parameter->value, sizeof parameter->initial);
    }
    return material;
}

void materials_reset(Materials *materials) {
    for (int i = 0; i < materials->count; i++) {
        for (int k = 0; k < materials->materials[i].parameter_count; k++) {
            MaterialParameter *parameter = &materials->materials[i].parameters[k];
            memcpy(parameter->value, parameter->initial, sizeof parameter->value);
        }
    }
}

int materials_count(const Materials *materials) {
    return materials->count;
}

Material *materials_at(Materials *materials, int index) {
    return &materials->materials[index];
}

MaterialParameter *material_parameter(Material *material, const char *name) {
    for (int i = 0; i < material->parameter_count; i++) {
        if (strcmp(material->parameters[i].name, name) == 0) {
            return &material->parameters[i];
        }
    }
    return NULL;
}
