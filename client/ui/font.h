// One typeface, rasterised into the atlas at whole pixel sizes.
#pragma once

#include "client/gl/stb.h"
#include "client/ui/atlas.h"
#include "common/base/problem.h"

// A glyph is rasterised at this many subpixel offsets, which keeps small text evenly spaced.
enum { FONT_PHASES = 3 };

enum { FONT_INDEXED_CHARACTERS = 256 };

typedef struct {
    char *file;
    stbtt_fontinfo info;
    // The glyphs of Latin-1. Searching the file for them would be half the work of drawing a HUD.
    uint16_t glyphs[FONT_INDEXED_CHARACTERS];
    float em_per_unit;
    int number; // Distinguishes its glyphs in the atlas from those of another font.
} Font;

// Only for the game's own files: stb_truetype trusts what it reads.
bool font_load(Font *font, const char *folder, const char *name, int number, Problem *problem);
void font_unload(Font *font);

bool font_has(const Font *font, int32_t character);

// In ems.
float font_advance(const Font *font, int32_t character);
float font_kerning(const Font *font, int32_t character, int32_t next);

// Returns an empty box if the font lacks the character, and NULL if the atlas is full.
const AtlasRegion *font_glyph(const Font *font, Atlas *atlas, int32_t character, int pixels,
                              int phase);
