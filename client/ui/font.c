#include "client/ui/font.h"

#include "common/base/integer.h"
#include "common/os/files.h"

#include <stdlib.h>

enum { FONT_FILE_LIMIT = 16 << 20, FONT_HEADER_SIZE = 12, MISSING_GLYPH = 0 };

#define BOX_ADVANCE 0.7F

bool font_load(Font *font, const char *folder, const char *name, int number, Problem *problem) {
    Path path;
    size_t length = 0;
    if (!path_join(&path, folder, name, problem)) {
        return false;
    }
    font->file = file_read(path.text, FONT_FILE_LIMIT, &length, problem);
    if (font->file == NULL) {
        return false;
    }
    const unsigned char *bytes = (const unsigned char *)font->file;
    if (length < FONT_HEADER_SIZE || stbtt_GetFontOffsetForIndex(bytes, 0) != 0 ||
        !stbtt_InitFont(&font->info, bytes, 0)) {
        return problem_set(problem, "%s is not a font. Install the game again.", path.text);
    }
    font->em_per_unit = stbtt_ScaleForMappingEmToPixels(&font->info, 1);
    font->number = number;
    for (int character = 0; character < FONT_INDEXED_CHARACTERS; character++) {
        font->glyphs[character] = (uint16_t)stbtt_FindGlyphIndex(&font->info, character);
    }
    return true;
}

void font_unload(Font *font) {
    free(font->file);
}

static int glyph_of(const Font *font, int32_t character) {
    return (uint32_t)character < FONT_INDEXED_CHARACTERS
               ? font->glyphs[character]
               : stbtt_FindGlyphIndex(&font->info, character);
}

bool font_has(const Font *font, int32_t character) {
    return glyph_of(font, character) != MISSING_GLYPH;
}

float font_advance(const Font *font, int32_t character) {
    int glyph = glyph_of(font, character);
    if (glyph == MISSING_GLYPH) {
        return BOX_ADVANCE;
    }
    int advance = 0;
    stbtt_GetGlyphHMetrics(&font->info, glyph, &advance, NULL);
    return (float)advance * font->em_per_unit;
}

float font_kerning(const Font *font, int32_t character, int32_t next) {
    return (float)stbtt_GetCodepointKernAdvance(&font->info, character, next) * font->em_per_unit;
}

static const AtlasRegion *add_box(Atlas *atlas, uint64_t key, int pixels) {
    AtlasRegion *region = atlas_add(atlas, key, pixels / 2, pixels * 3 / 4);
    if (region == NULL) {
        return NULL;
    }
    region->left = (int16_t)(pixels / 10);
    region->top = (int16_t)-region->height;
    int stroke = int_max(1, pixels / 14);
    for (int y = 0; y < region->height; y++) {
        for (int x = 0; x < region->width; x++) {
            int depth = int_min(int_min(x, region->width - 1 - x), //
                                int_min(y, region->height - 1 - y));
            atlas_cover(atlas, region, x, y, depth < stroke ? -1 : 1);
        }
    }
    return region;
}

static const AtlasRegion *add_glyph(const Font *font, Atlas *atlas, uint64_t key, int glyph,
                                    int pixels, float shift) {
    float scale = font->em_per_unit * (float)pixels;
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    stbtt_GetGlyphBitmapBoxSubpixel(&font->info, glyph, scale, scale, shift, 0, &left, &top, &right,
                                    &bottom);
    AtlasRegion *region = atlas_add(atlas, key, right - left, bottom - top);
    if (region == NULL) {
        return NULL;
    }
    region->left = (int16_t)left;
    region->top = (int16_t)top;
    if (region->width > 0 && region->height > 0) {
        stbtt_MakeGlyphBitmapSubpixel(&font->info, &atlas->texels[region->y][region->x],
                                      region->width, region->height, ATLAS_SIDE, scale, scale,
                                      shift, 0, glyph);
    }
    return region;
}

const AtlasRegion *font_glyph(const Font *font, Atlas *atlas, int32_t character, int pixels,
                              int phase) {
    int glyph = glyph_of(font, character);
    uint64_t key = region_key(REGION_GLYPH, glyph, pixels, font->number * FONT_PHASES + phase);
    const AtlasRegion *known = atlas_find(atlas, key);
    if (known != NULL) {
        return known;
    }
    return glyph == MISSING_GLYPH
               ? add_box(atlas, key, pixels)
               : add_glyph(font, atlas, key, glyph, pixels, (float)phase / FONT_PHASES);
}
