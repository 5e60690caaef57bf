#include "client/ui/text/span.h"

#include "client/ui/canvas_batch.h"
#include "common/base/integer.h"
#include "common/base/text.h"

#include <math.h>

#define CAPITAL_HEIGHT 0.727F // In ems.

// Kerning is slow to look up, and only noticeable in headings.
#define SMALLEST_KERNED_SIZE 20.0F

// Larger glyphs gain nothing from subpixel positions, and would fill the atlas.
enum { LARGEST_PHASED_PIXELS = 32 };

// Goes through the runs of a span. Lengths here are pixels.
typedef struct {
    RunCache *cache;
    const Font *font;
    int pixels;
    bool bold, kerns;
    RunSplitter splitter;
    SpanRun run;
    // NULL for a run of the font's. So it is for one that the engine has not yet had time for,
    // which until then takes the room that the font's boxes would.
    const CachedRun *measured;
} Walk;

static Walk walk_start(const Canvas *canvas, TextStyle style, TextSpan span) {
    const Font *font = style.bold ? &canvas->bold : &canvas->regular;
    return (Walk){.cache = canvas->runs,
                  .font = font,
                  .pixels = int_max(2, batch_pixels(canvas, style.size)),
                  .bold = style.bold,
                  .kerns = style.size >= SMALLEST_KERNED_SIZE,
                  .splitter = {.font = font, .span = span}};
}

static const CachedRun *measure(const Walk *walk, SpanRun run) {
    return run_cache_measure(walk->cache, &(TextRun){run.start, (int32_t)(run.end - run.start),
                                                     walk->pixels, walk->bold, run.right_to_left});
}

static bool walk_next(Walk *walk) {
    if (!run_splitter_next(&walk->splitter, &walk->run)) {
        return false;
    }
    walk->run.needs_engine = walk->run.needs_engine && run_cache_has_engine(walk->cache);
    walk->measured = walk->run.needs_engine ? measure(walk, walk->run) : NULL;
    return true;
}

// Steps over a grapheme, and returns how far the font moves the pen for it.
static float advance(const Walk *walk, const char **text) {
    int32_t character = take_grapheme(text);
    float ems = font_advance(walk->font, character);
    if (walk->kerns && **text != '\0') {
        const char *rest = *text;
        ems += font_kerning(walk->font, character, take_grapheme(&rest));
    }
    return ems * (float)walk->pixels;
}

static float advance_to(const Walk *walk, const char *end) {
    float width = 0;
    for (const char *text = walk->run.start; text < end;) {
        width += advance(walk, &text);
    }
    return width;
}

static float run_width(const Walk *walk) {
    return walk->measured != NULL ? walk->measured->width : advance_to(walk, walk->run.end);
}

float span_width(const Canvas *canvas, TextStyle style, TextSpan span) {
    float width = 0;
    for (Walk walk = walk_start(canvas, style, span); walk_next(&walk);) {
        width += run_width(&walk);
    }
    return width / canvas->scale;
}

// Takes the run's graphemes out of `room`, and returns the first that does not fit.
static const char *fit_run(const Walk *walk, float *room) {
    const char *end = walk->run.start;
    for (int i = 0; end < walk->run.end; i++) {
        const char *next = end;
        if (walk->measured != NULL) {
            *room -= walk->measured->graphemes[i].advance;
            next = walk->run.start + walk->measured->graphemes[i + 1].offset;
        } else {
            *room -= advance(walk, &next);
        }
        if (*room < 0) {
            break;
        }
        end = next;
    }
    return end;
}

const char *span_fit(const Canvas *canvas, TextStyle style, TextSpan span, float room) {
    room *= canvas->scale;
    for (Walk walk = walk_start(canvas, style, span); walk_next(&walk);) {
        const char *end = fit_run(&walk, &room);
        if (end < walk.run.end) {
            return end;
        }
    }
    return span.end;
}

const char *span_last_break(const Canvas *canvas, TextStyle style, TextSpan word,
                            const char *limit) {
    // Where a line may break depends on the punctuation too, so the engine sees the font's runs
    // together with its own: all those that touch each other around `limit`.
    Walk walk = walk_start(canvas, style, word);
    SpanRun whole = {word.start, word.start, .needs_engine = false};
    for (SpanRun run; run_splitter_next(&walk.splitter, &run);) {
        if (run.start != whole.end || run.end - whole.start > TEXT_RUN_LIMIT) {
            if (run.start >= limit) {
                break;
            }
            whole = run;
        }
        whole.end = run.end;
        whole.needs_engine |= run.needs_engine;
    }
    bool can_ask = whole.needs_engine && text_span_is_plain(whole.start, whole.end) &&
                   run_cache_has_engine(walk.cache);
    const CachedRun *measured = can_ask ? measure(&walk, whole) : NULL;
    const char *last = word.start;
    for (int i = 1; measured != NULL && i < measured->grapheme_count; i++) {
        const char *start = whole.start + measured->graphemes[i].offset;
        last = measured->graphemes[i].begins_line && start <= limit ? start : last;
    }
    return last;
}

static float caret_in_run(const Walk *walk, const char *at) {
    if (walk->measured == NULL) {
        return advance_to(walk, at);
    }
    const TextGrapheme *grapheme = walk->measured->graphemes;
    while (walk->run.start + grapheme->offset < at) {
        grapheme++;
    }
    return grapheme->caret;
}

float span_caret(const Canvas *canvas, TextStyle style, TextSpan span, const char *at) {
    float x = 0;
    for (Walk walk = walk_start(canvas, style, span); walk_next(&walk);) {
        if (at <= walk.run.end) {
            return (x + caret_in_run(&walk, at)) / canvas->scale;
        }
        x += run_width(&walk);
    }
    return x / canvas->scale;
}

// Returns where the pen ends up.
static float add_glyphs(Canvas *canvas, const Walk *walk, float x, int baseline, Colour colour) {
    for (const char *text = walk->run.start; text < walk->run.end;) {
        const char *start = text;
        float whole = floorf(x);
        int phase = int_min((int)((x - whole) * FONT_PHASES), FONT_PHASES - 1);
        const AtlasRegion *region =
            font_glyph(walk->font, &canvas->atlas, take_grapheme(&start), walk->pixels,
                       walk->pixels <= LARGEST_PHASED_PIXELS ? phase : 0);
        batch_add_region(canvas, region, (int)whole, baseline, colour);
        x += advance(walk, &text);
    }
    return x;
}

float span_draw(Canvas *canvas, Vec2 left_middle, TextStyle style, TextSpan span) {
    float left = (float)batch_pixels(canvas, left_middle.x);
    int baseline = batch_pixels(canvas, left_middle.y + style.size * CAPITAL_HEIGHT / 2);
    float x = left;
    for (Walk walk = walk_start(canvas, style, span); walk_next(&walk);) {
        if (!walk.run.needs_engine) {
            x = add_glyphs(canvas, &walk, x, baseline, style.colour);
            continue;
        }
        if (walk.measured != NULL) {
            batch_add_picture(canvas, run_cache_draw(walk.cache, walk.measured, style.colour),
                              (int)lroundf(x), baseline, style.colour);
        }
        x += run_width(&walk);
    }
    return (x - left) / canvas->scale;
}
