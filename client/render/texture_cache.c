#include "client/render/texture_cache.h"

#include "client/gl/panorama.h"
#include "common/base/memory.h"
#include "common/base/text.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    char file[ASSET_PATH_CAPACITY];
    TextureKind kind;
    GLuint texture;
} CachedTexture;

struct TextureCache {
    Assets *assets;
    TextureFilter filter;
    int count;
    CachedTexture *textures;
};

TextureCache *texture_cache_create(Assets *assets) {
    TextureCache *cache = memory_allocate(1, sizeof *cache);
    cache->assets = assets;
    return cache;
}

void texture_cache_destroy(TextureCache *cache) {
    for (int i = 0; !cache->assets->without_gl && i < cache->count; i++) {
        glDeleteTextures(1, &cache->textures[i].texture);
    }
    free(cache->textures);
    free(cache);
}

static bool load_sky(const char *path, void *out, Problem *problem) {
    Image *image = out;
    if (!image_load(path, image, problem)) {
        return false;
    }
    if (image->width == 2 * image->height) {
        panorama_make_cube(image);
    }
    if (image->height == CUBE_FACES * image->width) {
        return true;
    }
    problem_set(problem,
                "a sky is six squares, one above the other, or a panorama twice as wide as it is "
                "high, and this is %dx%d",
                image->width, image->height);
    image_destroy(image);
    return false;
}

static bool load_flat(const char *path, void *image, Problem *problem) {
    bool loaded = image_load(path, image, problem);
    if (loaded) {
        image_shrink(image, TEXTURE_MAX_SIDE);
    }
    return loaded;
}

static bool skip_file(const char *path, void *image, Problem *problem) {
    (void)path;
    (void)problem;
    *(Image *)image = (Image){0};
    return true;
}

static bool read_image(const TextureCache *cache, const CachedTexture *cached, Image *image,
                       Problem *problem) {
    AssetLoader *load = cached->kind == TEXTURE_SKY ? load_sky : load_flat;
    // Any picture will do as a flat texture, so a check need not decode one that is known to load.
    bool is_lenient = cache->assets->without_gl && cached->kind == TEXTURE_FLAT;
    AssetLoader *load_known = is_lenient ? skip_file : load;
    bool is_replaced = assets_is_replaced(cache->assets, cached->file);
    return assets_load_replacement(cache->assets, cached->file, is_replaced ? load_known : load,
                                   image) ||
           assets_load_built_in(cache->assets, cached->file, load_known, image, problem);
}

static bool add_texture(TextureCache *cache, const char *file, TextureKind kind, Problem *problem) {
    CachedTexture cached = {.kind = kind};
    text_copy(cached.file, sizeof cached.file, file);
    Image image;
    if (!read_image(cache, &cached, &image, problem)) {
        return false;
    }
    bool uploads = !cache->assets->without_gl;
    if (uploads && kind == TEXTURE_SKY) {
        cached.texture = texture_create_cube(&image);
    } else if (uploads) {
        cached.texture = texture_create(&image);
        texture_set_filter(cached.texture, cache->filter);
    }
    image_destroy(&image);
    cache->textures = memory_resize(cache->textures, cache->count + 1, sizeof cached);
    cache->textures[cache->count++] = cached;
    return true;
}

bool texture_cache_get(TextureCache *cache, const char *file, TextureKind kind, GLuint *texture,
                       Problem *problem) {
    int i = 0;
    while (i < cache->count &&
           (cache->textures[i].kind != kind || strcmp(cache->textures[i].file, file) != 0)) {
        i++;
    }
    if (i == cache->count && !add_texture(cache, file, kind, problem)) {
        return false;
    }
    *texture = cache->textures[i].texture;
    return true;
}

void texture_cache_set_filter(TextureCache *cache, TextureFilter filter) {
    for (int i = 0; filter != cache->filter && i < cache->count; i++) {
        if (cache->textures[i].kind == TEXTURE_FLAT) {
            texture_set_filter(cache->textures[i].texture, filter);
        }
    }
    cache->filter = filter;
}

bool texture_cache_reload(TextureCache *cache, int index) {
    if (index >= cache->count) {
        return false;
    }
    const CachedTexture *cached = &cache->textures[index];
    Image image;
    Problem ignored; // The texture then keeps the picture that it has.
    if (read_image(cache, cached, &image, &ignored)) {
        if (cached->kind == TEXTURE_SKY) {
            texture_replace_cube(cached->texture, &image);
        } else {
            texture_replace(cached->texture, &image);
        }
        image_destroy(&image);
    }
    return true;
}
