#include "client/render/models/assimp_surfaces.h"

#include "client/overrides/asset_name.h"
#include "client/overrides/companions.h"
#include "common/base/memory.h"
#include "common/base/text.h"

#include <assimp/GltfMaterial.h>
#include <assimp/material.h>

#include <stdlib.h>
#include <string.h>

// A model covers little of the screen, and may have many textures.
enum { MODEL_TEXTURE_MAX_SIDE = 2048 };

static const struct aiTexture *find_embedded(const struct aiScene *scene, const char *reference) {
    if (reference[0] == '*') {
        unsigned long index = strtoul(reference + 1, NULL, 10);
        return index < scene->mNumTextures ? scene->mTextures[index] : NULL;
    }
    for (unsigned i = 0; i < scene->mNumTextures; i++) {
        if (text_equal_any_case(asset_name_leaf(scene->mTextures[i]->mFilename.data),
                                asset_name_leaf(reference))) {
            return scene->mTextures[i];
        }
    }
    return NULL;
}

// With no height, it is a whole picture file of `mWidth` bytes.
static bool decode_embedded(const struct aiTexture *texture, Image *image, Problem *problem) {
    if (texture->mHeight == 0) {
        return image_decode((const uint8_t *)texture->pcData, texture->mWidth, image, problem);
    }
    size_t count = (size_t)texture->mWidth * texture->mHeight;
    *image = (Image){(int)texture->mWidth, (int)texture->mHeight, memory_allocate(count, 4)};
    for (size_t i = 0; i < count; i++) {
        struct aiTexel texel = texture->pcData[i];
        memcpy(image->pixels + 4 * i, (uint8_t[]){texel.r, texel.g, texel.b, texel.a}, 4);
    }
    return true;
}

static bool load_picture(Import *import, const char *reference, Image *image) {
    Problem *flaw = &import->source->flaw;
    const struct aiTexture *embedded = find_embedded(import->scene, reference);
    Problem cause;
    if (embedded != NULL) {
        return decode_embedded(embedded, image, &cause) ||
               problem_set(flaw, "a texture within it is left out: %s", cause.text);
    }
    Path path;
    if (!companion_find(import->overrides, import->path, reference, &path)) {
        return problem_set(flaw, "its texture %s is missing", asset_name_leaf(reference));
    }
    if (image_load(path.text, image, &cause)) {
        return true;
    }
    Override *file = overrides_at(import->overrides, path.text);
    if (file != NULL) {
        overrides_ignore(import->overrides, file, cause.text);
    }
    return problem_set(flaw, "its texture %s is left out: %s", asset_name_leaf(reference),
                       cause.text);
}

// Elsewhere an alpha channel often holds something else, such as gloss.
static bool uses_alpha(const struct aiMaterial *material) {
    struct aiString mode;
    return aiGetMaterialString(material, AI_MATKEY_GLTF_ALPHAMODE, &mode) == aiReturn_SUCCESS
               ? strcmp(mode.data, "OPAQUE") != 0
               : aiGetMaterialTextureCount(material, aiTextureType_OPACITY) > 0;
}

static GLint wrap_of(enum aiTextureMapMode mode) {
    return mode == aiTextureMapMode_Clamp    ? GL_CLAMP_TO_EDGE
           : mode == aiTextureMapMode_Mirror ? GL_MIRRORED_REPEAT
                                             : GL_REPEAT;
}

// A material's base-colour texture, before it is loaded.
typedef struct {
    struct aiString reference;
    bool uses_alpha;
    ModelTexture texture;
} TextureUse;

static TextureUse texture_use_of(const struct aiMaterial *material, Surface *surface) {
    enum aiTextureType type = aiGetMaterialTextureCount(material, aiTextureType_DIFFUSE) > 0
                                  ? aiTextureType_DIFFUSE
                                  : aiTextureType_BASE_COLOR;
    TextureUse use = {.uses_alpha = uses_alpha(material)};
    enum aiTextureMapMode modes[3] = {aiTextureMapMode_Wrap, aiTextureMapMode_Wrap};
    int filter = 0;
    aiGetMaterialTexture(material, type, 0, &use.reference, NULL, &surface->uv_channel, NULL, NULL,
                         modes, NULL);
    aiGetMaterialIntegerArray(material, AI_MATKEY_GLTF_MAPPINGFILTER_MAG(type, 0), &filter, NULL);
    const struct aiMaterialProperty *transform = NULL;
    aiGetMaterialProperty(material, AI_MATKEY_UVTRANSFORM(type, 0), &transform);
    if (transform != NULL && transform->mDataLength == sizeof surface->uv_transform) {
        memcpy(&surface->uv_transform, transform->mData, sizeof surface->uv_transform);
    }
    use.texture = (ModelTexture){.wrap = {wrap_of(modes[0]), wrap_of(modes[1])},
                                 .is_pixel_art = filter == GL_NEAREST};
    return use;
}

// `uses` has one entry for each of the model's textures. Returns the texture's number, or 0.
static int add_texture(Import *import, TextureUse *uses, TextureUse use) {
    Model *model = &import->source->model;
    for (int i = 0; i < model->texture_count; i++) {
        if (strcmp(uses[i].reference.data, use.reference.data) == 0 &&
            uses[i].uses_alpha == use.uses_alpha) {
            return i + 1;
        }
    }
    Image *image = &use.texture.image;
    if (use.reference.length == 0 || !load_picture(import, use.reference.data, image)) {
        return 0;
    }
    image_shrink(image, MODEL_TEXTURE_MAX_SIDE);
    for (int i = 0; !use.uses_alpha && i < image->width * image->height; i++) {
        image->pixels[4 * i + 3] = UINT8_MAX;
    }
    uses[model->texture_count] = use;
    model->textures = memory_resize(model->textures, model->texture_count + 1, sizeof use.texture);
    model->textures[model->texture_count++] = use.texture;
    return model->texture_count;
}

// Normal maps and the like are not drawn, but they are part of the model and no stray files.
static void claim_other_textures(Import *import, const struct aiMaterial *material) {
    for (unsigned i = 0; i < material->mNumProperties; i++) {
        const struct aiMaterialProperty *property = material->mProperties[i];
        struct aiString reference;
        if (strcmp(property->mKey.data, _AI_MATKEY_TEXTURE_BASE) == 0 &&
            aiGetMaterialString(material, _AI_MATKEY_TEXTURE_BASE, property->mSemantic,
                                property->mIndex, &reference) == aiReturn_SUCCESS) {
            companion_find(import->overrides, import->path, reference.data, &(Path){0});
        }
    }
}

static Surface surface_of(const struct aiMaterial *material) {
    struct aiColor4D diffuse = {1, 1, 1, 1};
    struct aiColor4D emissive = {0};
    struct aiString name = {0};
    float roughness = 0;
    float metallic = 0;
    int is_two_sided = 0;
    // An emissive texture keeps the glow to a few spots, and without it the whole would glow.
    if (aiGetMaterialTextureCount(material, aiTextureType_EMISSIVE) == 0) {
        aiGetMaterialColor(material, AI_MATKEY_COLOR_EMISSIVE, &emissive);
    }
    aiGetMaterialString(material, AI_MATKEY_NAME, &name);
    // assimp's stand-in for no material is grey, which would dim the vertices' colours.
    if (strcmp(name.data, AI_DEFAULT_MATERIAL_NAME) != 0) {
        aiGetMaterialColor(material, AI_MATKEY_COLOR_DIFFUSE, &diffuse);
    }
    aiGetMaterialFloatArray(material, AI_MATKEY_ROUGHNESS_FACTOR, &roughness, NULL);
    aiGetMaterialFloatArray(material, AI_MATKEY_METALLIC_FACTOR, &metallic, NULL);
    aiGetMaterialIntegerArray(material, AI_MATKEY_TWOSIDED, &is_two_sided, NULL);
    // An OBJ material that states no roughness reads as 0.
    bool smooth = roughness > 0 && roughness < 0.5F;
    return (Surface){
        .colour = {{diffuse.r, diffuse.g, diffuse.b}},
        .tint_share = text_equal_any_case(name.data, "tinted") ? 1 : 0,
        .glow = fmaxf(emissive.r, fmaxf(emissive.g, emissive.b)),
        .finish = smooth ? (metallic >= 0.5F ? FINISH_METAL : FINISH_GLOSSY) : FINISH_MATTE,
        .sides = is_two_sided != 0 ? 2 : 1,
        .uv_transform.mScaling = {1, 1},
    };
}

bool surfaces_read(Import *import, Surface *surfaces, Problem *problem) {
    const struct aiScene *scene = import->scene;
    const Model *model = &import->source->model;
    TextureUse *uses = memory_allocate(MODEL_MAX_TEXTURES + 1, sizeof *uses);
    for (unsigned i = 0; i < scene->mNumMaterials; i++) {
        claim_other_textures(import, scene->mMaterials[i]);
    }
    for (unsigned i = 0; i < scene->mNumMaterials && model->texture_count <= MODEL_MAX_TEXTURES;
         i++) {
        Surface *surface = &surfaces[i];
        *surface = surface_of(scene->mMaterials[i]);
        surface->texture = add_texture(import, uses, texture_use_of(scene->mMaterials[i], surface));
        // In glTF a texture multiplies the colour. Elsewhere it takes the colour's place.
        if (surface->texture > 0 && !import_is_one_of(import, ".glb.gltf")) {
            surface->colour = glms_vec3_one();
        }
    }
    free(uses);
    return model->texture_count <= MODEL_MAX_TEXTURES ||
           problem_set(problem, "it has more than %d textures", MODEL_MAX_TEXTURES);
}

// This is the transform of glTF, whose v runs downward as ours does. assimp's v runs upward, and it
// has folded that and a turn about the middle into its translation, which is undone here.
void surface_place_uv(const Surface *surface, struct aiVector3D given, float uv[2]) {
    struct aiVector2D scale = surface->uv_transform.mScaling;
    struct aiVector2D folded = surface->uv_transform.mTranslation;
    float cosine = cosf(surface->uv_transform.mRotation);
    float sine = -sinf(surface->uv_transform.mRotation);
    float u = scale.x * given.x;
    float v = scale.y * (1 - given.y);
    uv[0] = cosine * u + sine * v + folded.x - scale.x * (sine - cosine + 1) / 2;
    uv[1] = cosine * v - sine * u + 1 - folded.y + scale.y * (sine + cosine - 3) / 2;
}
