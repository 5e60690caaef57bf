#include "client/ui/canvas_batch.h"
#include "client/ui/text_layout.h"
#include "common/base/memory.h"
#include "tests/support/scratch.h"
#include "tests/unit/ui/fixture.h"

static const TextStyle style = {.size = 16, .colour = COLOUR_SNOW};

static void every_window_holds_the_smallest_layout(void **state) {
    static const int sizes[][2] = {{640, 480},  {1280, 720},  {3840, 2160},
                                   {600, 1200}, {5120, 1440}, {0, 0}};
    Canvas *canvas = ui_canvas(*state);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        canvas_begin(canvas, sizes[i][0], sizes[i][1]);
        assert_true(canvas_bounds(canvas).width > CANVAS_MIN_WIDTH - 0.1F);
        assert_true(canvas_bounds(canvas).height > CANVAS_MIN_HEIGHT - 0.1F);
    }
}

static void glyphs_are_drawn_texel_for_pixel_at_any_size(void **state) {
    Canvas *canvas = ui_canvas(*state);
    float heights[2];
    for (int i = 0; i < 2; i++) {
        canvas_begin(canvas, i == 0 ? 1280 : 3840, i == 0 ? 720 : 2160);
        text_draw(canvas, (Rect){10.3F, 10.6F, 100, 20}, style, "H");
        assert_int_equal(canvas->vertex_count, 6);
        const CanvasVertex *first = &canvas->vertices[0];
        const CanvasVertex *last = &canvas->vertices[5];
        assert_true(first->x == floorf(first->x) && first->y == floorf(first->y));
        assert_true(last->x - first->x == last->u - first->u);
        assert_true(last->y - first->y == last->v - first->v);
        heights[i] = last->y - first->y;
    }
    assert_float_equal(heights[0], 12, 1);
    assert_float_equal(heights[1], 35, 1);
}

static void three_scripts_have_glyphs_and_the_rest_share_a_box(void **state) {
    static const int32_t ranges[][2] = {{'!', '~'}, {0xC0, 0x148}, {0x3A3, 0x3CE}, {0x400, 0x45F}};
    Canvas *canvas = ui_canvas(*state);
    const Font *const fonts[] = {&canvas->regular, &canvas->bold};
    for (size_t i = 0; i < COUNT_OF(fonts); i++) {
        const AtlasRegion *box = font_glyph(fonts[i], &canvas->atlas, 0x96EA, 16, 0);
        assert_ptr_equal(box, font_glyph(fonts[i], &canvas->atlas, 0x1F600, 16, 0));
        assert_int_equal(canvas->atlas.texels[box->y][box->x], 255);
        assert_int_equal(canvas->atlas.texels[box->y + 4][box->x + 4], 0);
        for (size_t range = 0; range < COUNT_OF(ranges); range++) {
            for (int32_t character = ranges[range][0]; character <= ranges[range][1]; character++) {
                const AtlasRegion *glyph = font_glyph(fonts[i], &canvas->atlas, character, 16, 0);
                assert_true(glyph != box && glyph->width > 0);
            }
        }
    }
}

static void text_wraps_at_spaces_and_splits_only_long_words(void **state) {
    Canvas *canvas = ui_canvas(*state);
    float width = text_width(canvas, style, "mind the");
    TextLine line = text_break(canvas, style, "mind the  snowman", 0, width);
    assert_int_equal(line.end, strlen("mind the"));
    assert_int_equal(line.next, strlen("mind the  "));
    assert_int_equal(text_break(canvas, style, "a\nb", 0, width).next, 2);
    assert_int_equal(text_break(canvas, style, "ЖЖЖ", strlen("Ж"), 0).next, strlen("ЖЖ"));
    assert_int_equal(text_break(canvas, style, "\xFF\xC3", 0, 0).next, 1);
    assert_float_equal(text_wrapped_height(canvas, style, "mind the snow\n\nman", width),
                       4 * text_line_height(style), 0);
}

static void a_long_line_is_cut_to_its_box(void **state) {
    Canvas *canvas = ui_canvas(*state);
    float width = text_draw(canvas, (Rect){0, 0, 80, 20}, style, "A name that goes on and on");
    assert_true(width > 60 && width <= 80);
    for (int i = 0; i < canvas->vertex_count; i++) {
        assert_true(canvas->vertices[i].x <= 81);
    }
}

static void a_full_atlas_recovers_in_the_next_frame(void **state) {
    Canvas *canvas = ui_canvas(*state);
    int32_t character = '!';
    while (font_glyph(&canvas->bold, &canvas->atlas, character++, 300, 0) != NULL) {
    }
    canvas_begin(canvas, canvas->width, canvas->height);
    assert_non_null(font_glyph(&canvas->bold, &canvas->atlas, character, 300, 0));
}

TEST(a_missing_or_broken_font_is_named) {
    Path folder = scratch_create();
    Problem problem;
    assert_null(ui_create(folder.text, &problem));
    assert_contains(problem.text, "Inter-Medium.otf");
    scratch_write(&folder, "assets/fonts/Inter-Medium.otf", "This is not a font at all.");
    assert_null(ui_create(folder.text, &problem));
    assert_contains(problem.text, "Inter-Medium.otf is not a font");
    scratch_remove(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_UI(every_window_holds_the_smallest_layout),
        WITH_UI(glyphs_are_drawn_texel_for_pixel_at_any_size),
        WITH_UI(three_scripts_have_glyphs_and_the_rest_share_a_box),
        WITH_UI(text_wraps_at_spaces_and_splits_only_long_words),
        WITH_UI(a_long_line_is_cut_to_its_box),
        WITH_UI(a_full_atlas_recovers_in_the_next_frame),
        cmocka_unit_test(a_missing_or_broken_font_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
