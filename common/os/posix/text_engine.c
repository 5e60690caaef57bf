#include "common/os/text_engine.h"

#include "common/base/memory.h"

#include <pango/pangocairo.h>

#include <stdlib.h>

struct TextEngine {
    PangoContext *context;
};

TextEngine *text_engine_open(void) {
    TextEngine *engine = memory_allocate(1, sizeof *engine);
    engine->context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    // The desktop may ask for subpixel colours, which are wrong on a transparent picture.
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(engine->context, options);
    cairo_font_options_destroy(options);
    return engine;
}

void text_engine_close(TextEngine *engine) {
    g_object_unref(engine->context);
    free(engine);
}

// The caller releases the layout, which has one line.
static PangoLayout *lay_out(TextEngine *engine, const TextRun *run) {
    pango_context_set_base_dir(engine->context,
                               run->right_to_left ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR);
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family_static(font, "sans-serif");
    pango_font_description_set_weight(font, run->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(font, run->pixels * PANGO_SCALE);
    PangoLayout *layout = pango_layout_new(engine->context);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    pango_layout_set_auto_dir(layout, FALSE);
    pango_layout_set_text(layout, run->text, run->length);
    return layout;
}

static float edge_of(PangoLayoutLine *line, int offset, bool is_trailing) {
    int x = 0;
    pango_layout_line_index_to_x(line, offset, is_trailing, &x);
    return (float)x / PANGO_SCALE;
}

float text_engine_measure(TextEngine *engine, const TextRun *run, TextGrapheme *graphemes,
                          int count) {
    PangoLayout *layout = lay_out(engine, run);
    PangoLayoutLine *line = pango_layout_get_line_readonly(layout, 0);
    const PangoLogAttr *characters = pango_layout_get_log_attrs_readonly(layout, NULL);
    for (TextGrapheme *grapheme = graphemes; grapheme < graphemes + count; grapheme++) {
        PangoLogAttr character = characters[g_utf8_strlen(run->text, grapheme->offset)];
        grapheme->caret = edge_of(line, grapheme->offset, false);
        grapheme->begins_line = character.is_line_break;
        // Pango gives each grapheme of an Indic conjunct the edges of the whole.
        if (character.is_cursor_position) {
            grapheme->advance = ABS(edge_of(line, grapheme->offset, true) - grapheme->caret);
        }
    }
    graphemes[count].caret = edge_of(line, graphemes[count - 1].offset, true);
    int width = 0;
    pango_layout_get_size(layout, &width, NULL);
    g_object_unref(layout);
    return (float)width / PANGO_SCALE;
}

void text_engine_draw(TextEngine *engine, const TextRun *run, uint32_t rgb, TextPicture *picture) {
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        picture->pixels, CAIRO_FORMAT_ARGB32, picture->width, picture->height, 4 * picture->width);
    cairo_t *cairo = cairo_create(surface);
    cairo_set_source_rgb(cairo, (rgb >> 16) / 255.0, (rgb >> 8 & 0xFF) / 255.0,
                         (rgb & 0xFF) / 255.0);
    cairo_move_to(cairo, picture->left, picture->baseline);
    PangoLayout *layout = lay_out(engine, run);
    pango_cairo_show_layout_line(cairo, pango_layout_get_line_readonly(layout, 0));
    g_object_unref(layout);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
}
