// The textures that materials and themes name. Each file is decoded once. A built-in flat one is
// decoded only when it is first bound, which at low quality never happens to a normal map.
#pragma once

#include "client/gl/assets.h"
#include "client/gl/texture.h"

enum { ASSET_PATH_CAPACITY = 96 };

typedef enum {
    TEXTURE_FLAT,
    TEXTURE_SKY, // A cube map, whose file has six squares one above the other, or is a panorama.
} TextureKind;

typedef struct TextureCache TextureCache;
typedef struct CachedTexture CachedTexture;

// `assets` must outlive the result.
TextureCache *texture_cache_create(Assets *assets);
void texture_cache_destroy(TextureCache *cache);

// `file` is relative to assets/. The cache owns the result. NULL on failure.
CachedTexture *texture_cache_get(TextureCache *cache, const char *file, TextureKind kind,
                                 Problem *problem);

// Binds it to the active unit. If its file cannot be decoded, that leaves a message with the
// assets.
void cached_texture_bind(CachedTexture *cached);

// Applies to every flat texture, including those that are loaded later.
void texture_cache_set_filter(TextureCache *cache, TextureFilter filter);

// Reads one texture's file again. They are numbered from 0, and this returns false past the last.
bool texture_cache_reload(TextureCache *cache, int index);
