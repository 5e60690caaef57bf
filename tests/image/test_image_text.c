// Draws the text engine's runs through GL and reads the pixels back. What Wine's engine cannot do
// is checked here too, since these tests are not run under it.
#include "client/ui/canvas_renderer.h"
#include "client/ui/text_layout.h"
#include "common/os/paths.h"
#include "tests/image/test_window.h"
#include "tests/unit/ui/fixture.h"

enum { WIDTH = 800, HEIGHT = 600, ROW = 100 };

static const TextStyle style = {.size = 40, .colour = 0x0000FFFF};

// The greatest value of a channel in a row of the card, to the right of `left`.
static int brightest(const Image *image, int row, int left, int channel) {
    int most = 0;
    for (int y = row * ROW; y < (row + 1) * ROW; y++) {
        for (int x = left; x < WIDTH; x++) {
            int value = image->pixels[4 * (y * WIDTH + x) + channel];
            most = value > most ? value : most;
        }
    }
    return most;
}

static Rect row_box(int row) {
    return (Rect){10, (float)(row * ROW), WIDTH, ROW};
}

static void draw_card(Canvas *canvas) {
    canvas_begin(canvas, WIDTH, HEIGHT);
    canvas_rect(canvas, canvas_bounds(canvas), 0x000000FF);
    text_draw(canvas, row_box(0), style, "小明");
    text_draw(canvas, row_box(1), style, "😀");
    text_draw(canvas, row_box(2), (TextStyle){40, .colour = 0x0000FF80}, "小明");
    text_draw(canvas, row_box(3), style, "😀");
    canvas_rect(canvas, row_box(3), 0x000000FF);
    canvas_clip(canvas, (Rect){0, 0, 30, HEIGHT});
    text_draw(canvas, row_box(4), style, "😀");
}

static void runs_are_coloured_faded_covered_and_clipped(void **state) {
    enum { RED, GREEN, BLUE };
    TestWindow window;
    Problem problem;
    Path data;
    assert_true(test_window_open(&window, WIDTH, HEIGHT, NULL, &problem));
    assert_true(path_of_game_data(&data, &problem));
    CanvasRenderer *canvas_renderer = canvas_renderer_create(data.text, &problem);
    draw_card(ui_canvas(*state));
    canvas_renderer_draw(canvas_renderer, ui_canvas(*state));

    Image image = image_of_framebuffer(WIDTH, HEIGHT);
    assert_int_equal(brightest(&image, 0, 0, BLUE), 255);
    assert_int_equal(brightest(&image, 0, 0, RED), 0);
    assert_in_range(brightest(&image, 1, 0, RED), 240, 255);
    assert_in_range(brightest(&image, 2, 0, BLUE), 127, 129);
    assert_int_equal(brightest(&image, 3, 10, RED), 0);
    assert_in_range(brightest(&image, 4, 0, RED), 240, 255);
    assert_int_equal(brightest(&image, 4, 30, RED), 0);
    assert_int_equal(window.gl_messages, 0);

    image_destroy(&image);
    canvas_renderer_destroy(canvas_renderer);
    test_window_close(&window);
}

static void conjuncts_and_emoji_families_are_shaped(void **state) {
    Canvas *canvas = ui_canvas(*state);
    assert_true(text_width(canvas, style, "क्ष") < 0.8F * text_width(canvas, style, "कष"));
    assert_float_equal(text_width(canvas, style, "👩‍👩‍👧"),
                       text_width(canvas, style, "👩"), 1);
}

static void thai_wraps_between_its_words(void **state) {
    Canvas *canvas = ui_canvas(*state);
    float width = text_width(canvas, style, "ภาษาไทยง่า");
    assert_int_equal(text_break(canvas, style, "ภาษาไทยง่ายมาก", 0, width).end, strlen("ภาษาไทย"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_UI(runs_are_coloured_faded_covered_and_clipped),
        WITH_UI(conjuncts_and_emoji_families_are_shaped),
        WITH_UI(thai_wraps_between_its_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
