// DirectWrite lays a run out and hands it back as glyph runs, each of one font and one direction.
// They are painted here, because Direct2D would start a graphics device to do it.
#include "common/os/text_engine.h"

#include "common/base/memory.h"

#undef NOGDI // DirectWrite's headers use its types.
#define COBJMACROS
#define CONST_VTABLE
#include <initguid.h>
#include <windows.h>

#include <dwrite_2.h>

#include <stdlib.h>

struct TextEngine {
    IDWriteFactory2 *factory;
    wchar_t locale[LOCALE_NAME_MAX_LENGTH]; // It chooses between Chinese and Japanese forms.
};

TextEngine *text_engine_open(void) {
    IUnknown *factory = NULL;
    if (FAILED(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, &IID_IDWriteFactory2, &factory))) {
        return NULL;
    }
    TextEngine *engine = memory_allocate(1, sizeof *engine);
    engine->factory = (IDWriteFactory2 *)factory;
    GetUserDefaultLocaleName(engine->locale, LOCALE_NAME_MAX_LENGTH);
    return engine;
}

void text_engine_close(TextEngine *engine) {
    IDWriteFactory2_Release(engine->factory);
    free(engine);
}

// The caller releases the layout. It has no width, so right-to-left text lies to the left of it.
static IDWriteTextLayout *lay_out(const TextEngine *engine, const TextRun *run) {
    IDWriteTextFormat *format = NULL;
    if (FAILED(IDWriteFactory2_CreateTextFormat(
            engine->factory, L"Segoe UI", NULL,
            run->bold ? DWRITE_FONT_WEIGHT_BOLD : DWRITE_FONT_WEIGHT_NORMAL,
            DWRITE_FONT_STYLE_NORMAL, DWRITE_FONT_STRETCH_NORMAL, (float)run->pixels,
            engine->locale, &format))) {
        return NULL;
    }
    IDWriteTextFormat_SetWordWrapping(format, DWRITE_WORD_WRAPPING_NO_WRAP);
    if (run->right_to_left) {
        IDWriteTextFormat_SetReadingDirection(format, DWRITE_READING_DIRECTION_RIGHT_TO_LEFT);
    }
    wchar_t units[TEXT_RUN_LIMIT];
    int count = MultiByteToWideChar(CP_UTF8, 0, run->text, run->length, units, TEXT_RUN_LIMIT);
    IDWriteTextLayout *layout = NULL;
    IDWriteFactory2_CreateTextLayout(engine->factory, units, count, format, 0, 0, &layout);
    IDWriteTextFormat_Release(format);
    return layout;
}

// What a layout's glyph runs are for: a picture to paint, or else carets to find.
typedef struct {
    IDWriteFactory2 *factory;
    TextPicture *picture;
    DWRITE_COLOR_F colour;
    float *carets; // One for each UTF-16 unit, and one for the end.
    UINT32 unit_count;
} Job;

static void find_carets(const Job *job, float x, const DWRITE_GLYPH_RUN *glyphs,
                        const DWRITE_GLYPH_RUN_DESCRIPTION *text) {
    float direction = glyphs->bidiLevel % 2 == 0 ? 1 : -1;
    UINT32 glyph = 0;
    for (UINT32 unit = 0; unit <= text->stringLength; unit++) {
        bool is_end = unit == text->stringLength;
        for (; glyph < (is_end ? glyphs->glyphCount : text->clusterMap[unit]); glyph++) {
            x += direction * glyphs->glyphAdvances[glyph];
        }
        if (!is_end || text->textPosition + unit == job->unit_count) {
            job->carets[text->textPosition + unit] = x;
        }
    }
}

static void blend(uint8_t pixel[4], DWRITE_COLOR_F colour, uint8_t coverage) {
    const float channels[4] = {colour.b, colour.g, colour.r, 1};
    float alpha = colour.a * (float)coverage / 255;
    for (int i = 0; i < 4; i++) {
        pixel[i] = (uint8_t)(255 * channels[i] * alpha + (float)pixel[i] * (1 - alpha) + 0.5F);
    }
}

static void paint_layer(const Job *job, float x, float y, const DWRITE_GLYPH_RUN *glyphs,
                        DWRITE_COLOR_F colour) {
    // With grey antialiasing, the texture of this name has all 256 levels.
    const DWRITE_TEXTURE_TYPE type = DWRITE_TEXTURE_ALIASED_1x1;
    IDWriteGlyphRunAnalysis *analysis = NULL;
    if (FAILED(IDWriteFactory2_CreateGlyphRunAnalysis(
            job->factory, glyphs, NULL, DWRITE_RENDERING_MODE_NATURAL_SYMMETRIC,
            DWRITE_MEASURING_MODE_NATURAL, DWRITE_GRID_FIT_MODE_DEFAULT,
            DWRITE_TEXT_ANTIALIAS_MODE_GRAYSCALE, x, y, &analysis))) {
        return;
    }
    TextPicture *picture = job->picture;
    RECT ink = {0};
    IDWriteGlyphRunAnalysis_GetAlphaTextureBounds(analysis, type, &ink);
    if (IntersectRect(&ink, &ink, &(RECT){0, 0, picture->width, picture->height})) {
        UINT32 size = (ink.right - ink.left) * (ink.bottom - ink.top);
        uint8_t *coverage = memory_allocate(size, 1);
        IDWriteGlyphRunAnalysis_CreateAlphaTexture(analysis, type, &ink, coverage, size);
        const uint8_t *next = coverage;
        for (ptrdiff_t row = ink.top; row < ink.bottom; row++) {
            for (ptrdiff_t column = ink.left; column < ink.right; column++) {
                blend(&picture->pixels[4 * (row * picture->width + column)], colour, *next++);
            }
        }
        free(coverage);
    }
    IDWriteGlyphRunAnalysis_Release(analysis);
}

// An emoji is a stack of layers, each of one colour.
static void paint(const Job *job, float x, const DWRITE_GLYPH_RUN *glyphs) {
    enum { COLOUR_OF_TEXT = 0xFFFF };
    float y = (float)job->picture->baseline;
    IDWriteColorGlyphRunEnumerator *layers = NULL;
    if (FAILED(IDWriteFactory2_TranslateColorGlyphRun(
            job->factory, x, y, glyphs, NULL, DWRITE_MEASURING_MODE_NATURAL, NULL, 0, &layers))) {
        paint_layer(job, x, y, glyphs, job->colour);
        return;
    }
    BOOL has_layer = FALSE;
    const DWRITE_COLOR_GLYPH_RUN *layer = NULL;
    while (SUCCEEDED(IDWriteColorGlyphRunEnumerator_MoveNext(layers, &has_layer)) && has_layer &&
           SUCCEEDED(IDWriteColorGlyphRunEnumerator_GetCurrentRun(layers, &layer))) {
        paint_layer(job, layer->baselineOriginX, layer->baselineOriginY, &layer->glyphRun,
                    layer->paletteIndex == COLOUR_OF_TEXT ? job->colour : layer->runColor);
    }
    IDWriteColorGlyphRunEnumerator_Release(layers);
}

static HRESULT WINAPI on_glyph_run(IDWriteTextRenderer *renderer, void *context, float x, float y,
                                   DWRITE_MEASURING_MODE mode, const DWRITE_GLYPH_RUN *glyphs,
                                   const DWRITE_GLYPH_RUN_DESCRIPTION *text, IUnknown *effect) {
    (void)renderer, (void)y, (void)mode, (void)effect;
    const Job *job = context;
    if (job->picture != NULL) {
        paint(job, x, glyphs);
    } else {
        find_carets(job, x, glyphs, text);
    }
    return S_OK;
}

static HRESULT WINAPI on_query(IDWriteTextRenderer *renderer, REFIID wanted, void **out) {
    bool is_known = IsEqualIID(wanted, &IID_IDWriteTextRenderer) ||
                    IsEqualIID(wanted, &IID_IDWritePixelSnapping);
    *out = is_known ? renderer : NULL;
    return is_known ? S_OK : E_NOINTERFACE;
}

// The renderer lives on the stack, so its references are not counted.
static ULONG WINAPI on_reference(IDWriteTextRenderer *renderer) {
    (void)renderer;
    return 1;
}

static HRESULT WINAPI on_snapping(IDWriteTextRenderer *renderer, void *context, BOOL *is_off) {
    (void)renderer, (void)context;
    *is_off = TRUE;
    return S_OK;
}

static HRESULT WINAPI on_transform(IDWriteTextRenderer *renderer, void *context,
                                   DWRITE_MATRIX *transform) {
    (void)renderer, (void)context;
    *transform = (DWRITE_MATRIX){.m11 = 1, .m22 = 1};
    return S_OK;
}

static HRESULT WINAPI on_scale(IDWriteTextRenderer *renderer, void *context, float *scale) {
    (void)renderer, (void)context;
    *scale = 1;
    return S_OK;
}

// Gives the job each glyph run, with the left end of the text at `left`. Returns the text's width.
static float do_job(Job *job, IDWriteTextLayout *layout, const TextRun *run, float left) {
    // The methods that are left out are for underlines and inline objects, which no run has.
    static const IDWriteTextRendererVtbl methods = {
        .QueryInterface = on_query,
        .AddRef = on_reference,
        .Release = on_reference,
        .IsPixelSnappingDisabled = on_snapping,
        .GetCurrentTransform = on_transform,
        .GetPixelsPerDip = on_scale,
        .DrawGlyphRun = on_glyph_run,
    };
    DWRITE_TEXT_METRICS metrics = {0};
    IDWriteTextLayout_GetMetrics(layout, &metrics);
    float width = metrics.widthIncludingTrailingWhitespace;
    IDWriteTextLayout_Draw(layout, job, &(IDWriteTextRenderer){&methods},
                           run->right_to_left ? left + width : left, 0);
    return width;
}

static UINT32 units_before(const TextRun *run, int offset) {
    return offset > 0 ? MultiByteToWideChar(CP_UTF8, 0, run->text, offset, NULL, 0) : 0;
}

// A cluster of DirectWrite's may be several graphemes, as in a ligature. The first gets its width.
static void take_clusters(IDWriteTextLayout *layout, const TextRun *run, TextGrapheme *graphemes) {
    DWRITE_CLUSTER_METRICS clusters[TEXT_RUN_LIMIT];
    UINT32 count = 0;
    IDWriteTextLayout_GetClusterMetrics(layout, clusters, TEXT_RUN_LIMIT, &count);
    TextGrapheme *grapheme = graphemes;
    for (UINT32 i = 0, unit = 0; i < count; unit += clusters[i++].length) {
        while (units_before(run, grapheme[1].offset) <= unit) {
            grapheme++;
        }
        grapheme->advance += clusters[i].width;
        if (i > 0 && units_before(run, grapheme->offset) == unit) {
            grapheme->begins_line = clusters[i - 1].canWrapLineAfter;
        }
    }
}

float text_engine_measure(TextEngine *engine, const TextRun *run, TextGrapheme *graphemes,
                          int count) {
    IDWriteTextLayout *layout = lay_out(engine, run);
    if (layout == NULL) {
        return 0;
    }
    take_clusters(layout, run, graphemes);
    float carets[TEXT_RUN_LIMIT + 1] = {0};
    Job job = {.carets = carets, .unit_count = units_before(run, run->length)};
    float width = do_job(&job, layout, run, 0);
    for (int i = 0; i <= count; i++) {
        graphemes[i].caret = carets[units_before(run, graphemes[i].offset)];
    }
    IDWriteTextLayout_Release(layout);
    return width;
}

void text_engine_draw(TextEngine *engine, const TextRun *run, uint32_t rgb, TextPicture *picture) {
    IDWriteTextLayout *layout = lay_out(engine, run);
    if (layout != NULL) {
        DWRITE_COLOR_F colour = {.r = (float)(rgb >> 16) / 255,
                                 .g = (float)(rgb >> 8 & 0xFF) / 255,
                                 .b = (float)(rgb & 0xFF) / 255,
                                 .a = 1};
        Job job = {.factory = engine->factory, .picture = picture, .colour = colour};
        do_job(&job, layout, run, (float)picture->left);
        IDWriteTextLayout_Release(layout);
    }
}
