// The textures that materials and themes name. Each file is loaded once, when it is first needed.
#pragma once

#include "client/gl/assets.h"
#include "client/gl/texture.h"

enum { ASSET_PATH_CAPACITY = 96 };

typedef enum {
    TEXTURE_FLAT,
    TEXTURE_SKY, // A cube map, whose file has six squares one above the other, or is a panorama.
} TextureKind;

typedef struct TextureCache TextureCache;

// `assets` must outlive the result.
TextureCache *texture_cache_create(Assets *assets);
void texture_cache_destroy(TextureCache *cache);

// `file` is relative to assets/. The cache owns the texture.
bool texture_cache_get(TextureCache *cache, const char *file, TextureKind kind, GLuint *texture,
                       Problem *problem);

// Applies to every flat texture, including those that are loaded later.
void texture_cache_set_filter(TextureCache *cache, TextureFilter filter);

// Reads one texture's file again. They are numbered from 0, and this returns false past the last.
bool texture_cache_reload(TextureCache *cache, int index);
