#include "client/render/materials/texture_cache.h"

#include "client/gl/panorama.h"
#include "common/base/memory.h"
#include "common/base/text.h"

#include <stdlib.h>
#include <string.h>

struct CachedTexture {
    TextureCache *cache;
    char file[ASSET_PATH_CAPACITY];
    TextureKind kind;
    GLuint texture; // 0 until the file has been decoded.
};

struct TextureCache {
    Assets *assets;
    TextureFilter filter;
    int count;
    CachedTexture **textures;
};

TextureCache *texture_cache_create(Assets *assets) {
    TextureCache *cache = memory_allocate(1, sizeof *cache);
    cache->assets = assets;
    return cache;
}

void texture_cache_destroy(TextureCache *cache) {
    for (int i = 0; i < cache->count; i++) {
        if (cache->textures[i]->texture != 0) { // There may be no OpenGL.
            glDeleteTextures(1, &cache->textures[i]->texture);
        }
        free(cache->textures[i]);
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

static AssetLoader *loader_for(const CachedTexture *cached) {
    if (cached->cache->assets->has_blank_textures) {
        return skip_file;
    }
    return cached->kind == TEXTURE_SKY ? load_sky : load_flat;
}

// Uploads the image, and destroys it. One without pixels gives a black texture.
static void upload(CachedTexture *cached, Image *image) {
    enum { BLANK_SIDE = 2 }; // It has a mipmap, as any other has.
    if (image->pixels == NULL) {
        *image =
            (Image){BLANK_SIDE, BLANK_SIDE * (cached->kind == TEXTURE_SKY ? CUBE_FACES : 1), NULL};
        image->pixels = memory_allocate((size_t)image->width * image->height, 4);
    }
    if (cached->texture == 0) {
        glGenTextures(1, &cached->texture);
    }
    if (cached->kind == TEXTURE_SKY) {
        texture_fill_cube(cached->texture, image);
    } else {
        texture_fill(cached->texture, image);
        texture_set_filter(cached->texture, cached->cache->filter);
    }
    image_destroy(image);
}

// A replacement is decoded at once, so that its faults are reported at the start. So is a sky,
// which must have a certain shape. Any built-in picture will do as a flat texture.
static bool open_texture(CachedTexture *cached, Problem *problem) {
    Assets *assets = cached->cache->assets;
    AssetLoader *load = loader_for(cached);
    AssetLoader *load_known = cached->kind == TEXTURE_FLAT ? skip_file : load;
    bool is_checked = assets->without_gl && assets_is_replaced(assets, cached->file);
    Image image;
    if (!assets_load_replacement(assets, cached->file, is_checked ? load_known : load, &image) &&
        !assets_load_built_in(assets, cached->file, load_known, &image, problem)) {
        return false;
    }
    if (image.pixels != NULL && !assets->without_gl) {
        upload(cached, &image);
    }
    image_destroy(&image);
    return true;
}

CachedTexture *texture_cache_get(TextureCache *cache, const char *file, TextureKind kind,
                                 Problem *problem) {
    for (int i = 0; i < cache->count; i++) {
        if (cache->textures[i]->kind == kind && strcmp(cache->textures[i]->file, file) == 0) {
            return cache->textures[i];
        }
    }
    CachedTexture *cached = memory_allocate(1, sizeof *cached);
    *cached = (CachedTexture){.cache = cache, .kind = kind};
    text_copy(cached->file, sizeof cached->file, file);
    if (!open_texture(cached, problem)) {
        free(cached);
        return NULL;
    }
    cache->textures = memory_resize(cache->textures, cache->count + 1, sizeof(CachedTexture *));
    cache->textures[cache->count++] = cached;
    return cached;
}

void cached_texture_bind(CachedTexture *cached) {
    if (cached->texture == 0) {
        Assets *assets = cached->cache->assets;
        Image image = {0};
        Problem problem;
        if (!assets_load_built_in(assets, cached->file, loader_for(cached), &image, &problem)) {
            assets_leave_message(assets, &problem);
        }
        upload(cached, &image);
    }
    glBindTexture(cached->kind == TEXTURE_SKY ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D,
                  cached->texture);
}

void texture_cache_set_filter(TextureCache *cache, TextureFilter filter) {
    for (int i = 0; filter != cache->filter && i < cache->count; i++) {
        if (cache->textures[i]->kind == TEXTURE_FLAT && cache->textures[i]->texture != 0) {
            texture_set_filter(cache->textures[i]->texture, filter);
        }
    }
    cache->filter = filter;
}

bool texture_cache_reload(TextureCache *cache, int index) {
    if (index >= cache->count) {
        return false;
    }
    CachedTexture *cached = cache->textures[index];
    Image image;
    Problem ignored; // The texture then keeps the picture that it has.
    if (cached->texture != 0 &&
        assets_load(cache->assets, cached->file, loader_for(cached), &image, &ignored)) {
        upload(cached, &image);
    }
    return true;
}
