// Materials: assets/materials/NAME.json names a shader, its textures and its parameters.
// docs/modding.md describes the files.
#pragma once

#include "client/render/materials/texture_cache.h"
#include "client/render/options.h"

#include <glad/gl.h>

#include <string.h>

enum { ASSET_NAME_CAPACITY = 32, MATERIAL_MAX_PARAMETERS = 12, MATERIAL_MAX_TEXTURES = 4 };

// Layers are drawn in this order, so that what hides the most comes first.
typedef enum {
    LAYER_OCCLUDER, // Depth alone, for scene_add_occluder. A material's file cannot name it.
    LAYER_SOLID,
    LAYER_WALL,
    LAYER_GROUND,
    LAYER_DISTANT,
    LAYER_WATER, // For the sea's shader. It blends, but hides the sky. A file cannot name it.
    LAYER_SKY,
    LAYER_BLENDED, // From here on, shaders output premultiplied alpha.
    LAYER_SPRITE,
} Layer;

// The value of the shader's uniform of that name. A change shows in the next frame.
typedef struct {
    char name[ASSET_NAME_CAPACITY];
    int size; // From 1 to 4 numbers.
    float value[4];
    float initial[4]; // As the file gave it.
} MaterialParameter;

typedef struct {
    char sampler[ASSET_NAME_CAPACITY];
    CachedTexture *texture;
} MaterialTexture;

typedef struct {
    char name[ASSET_NAME_CAPACITY];
    int shader; // An index into the ShaderCache.
    Layer layer;
    bool is_opaque_wall; // Its shader and its layer are sure to hide what is behind a wall.
    int texture_count;
    MaterialTexture textures[MATERIAL_MAX_TEXTURES];
    int parameter_count;
    MaterialParameter parameters[MATERIAL_MAX_PARAMETERS];
} Material;

// -1 if the material gives no texture for that sampler.
static inline int material_texture_index(const Material *material, const char *sampler) {
    for (int i = 0; i < material->texture_count; i++) {
        if (strcmp(material->textures[i].sampler, sampler) == 0) {
            return i;
        }
    }
    return -1;
}

// Owns every material and their textures.
typedef struct Materials Materials;
typedef struct ShaderCache ShaderCache;

// Both arguments must outlive the result.
Materials *materials_create(Assets *assets, ShaderCache *shader_cache);
void materials_destroy(Materials *materials);

TextureCache *materials_textures(Materials *materials);

// Loads the material when it is first asked for, by a name in any letter case and with any spaces
// around it. Its address never changes. NULL on failure.
Material *materials_get(Materials *materials, const char *typed, Problem *problem);

// Puts every parameter back to its initial value.
void materials_reset(Materials *materials);

// These list the materials that have been loaded so far.
int materials_count(const Materials *materials);
Material *materials_at(Materials *materials, int index);

// NULL if the material has none of that name.
MaterialParameter *material_parameter(Material *material, const char *name);

enum { ASSET_JSON_LIMIT = 64 * 1024 };

// The version of the material and theme files that this build reads.
enum { ASSET_FORMAT_VERSION = 1 };

typedef struct {
    Material material; // Its name, its shader's index and its textures are left unset.
    char shader[ASSET_NAME_CAPACITY];
    char texture_files[MATERIAL_MAX_TEXTURES][ASSET_PATH_CAPACITY];
} MaterialFile;

// Parses the JSON and loads nothing.
bool material_file_read(const char *path, MaterialFile *file, Problem *problem);
