// Drives one form with the keys and the pointer, in a 640x480 window.
#include "client/ui/widget.h"
#include "common/base/memory.h"
#include "tests/unit/ui/fixture.h"

enum { ITEMS = 20 };
enum {
    NAME,
    SOUND,
    VOLUME,
    QUALITY,
    LOCKED,
    FIRST_ITEM,
    BACK = FIRST_ITEM + ITEMS,
    JOIN,
    BAN,
    NOTHING
};

typedef struct {
    Ui *ui;
    const char *small_print;
    char name[16];
    bool sound;
    int volume, quality;
    bool has_ban;
    int chosen; // In the last frame.
} Form;

static void show(Form *form, UiInput input) {
    Ui *ui = form->ui;
    input.width = 640;
    input.height = 480;
    form->chosen = NOTHING;
    ui_begin(ui, &input);
    ui_panel_begin(ui, &(UiPanelDef){.id = "form", .title = "Form"});
    if (ui_field(ui, &(UiField){"Name", NULL, form->name, sizeof form->name, false}) ==
        UI_FIELD_ACCEPTED) {
        form->chosen = NAME;
    }
    ui_toggle(ui, "Sound", &form->sound);
    ui_slider_int(ui, "Volume", &form->volume, (UiRange){.high = 100, .step = 5});
    ui_choice(ui, "Quality", &form->quality, (const char *[]){"low", "medium", "high", NULL});
    ui_disable_next(ui);
    form->chosen = ui_button(ui, "Locked") ? LOCKED : form->chosen;
    for (int i = 0; i < ITEMS; i++) {
        form->chosen = ui_item(ui, "Server", "12 ms") ? FIRST_ITEM + i : form->chosen;
    }
    if (form->has_ban && ui_button(ui, "Ban")) {
        form->chosen = BAN;
    }
    if (form->small_print != NULL) {
        ui_text(ui, UI_MUTED, form->small_print);
    }
    ui_footer(ui);
    ui_columns(ui, 2);
    form->chosen = ui_button(ui, "Back") ? BACK : form->chosen;
    form->chosen = ui_primary_button(ui, "Join") ? JOIN : form->chosen;
    ui_panel_end(ui);
    ui_end(ui);
}

static void press(Form *form, unsigned keys, int times) {
    for (int i = 0; i < times; i++) {
        show(form, (UiInput){.keys = keys});
    }
}

static Form open_form(void **state) {
    Form form = {.ui = *state};
    press(&form, 0, 3);
    return form;
}

static const Panel *panel_of(const Form *form) {
    return &form->ui->panels[0];
}

// With the pointer that share of the way across a widget.
static UiInput pointing_at(const Form *form, int stop, float across) {
    Rect rect = panel_of(form)->stops[stop].rect;
    float scale = canvas_scale(form->ui->canvas);
    return (UiInput){.pointer_x = (rect.x + rect.width * across) * scale,
                     .pointer_y = rect_centre(rect).y * scale};
}

static void click(Form *form, int stop, float across) {
    UiInput input = pointing_at(form, stop, across);
    input.pointer_pressed = true;
    show(form, input);
}

static void keys_alone_work_every_widget(void **state) {
    Form form = open_form(state);
    assert_true(ui_wants_text(form.ui));
    show(&form, (UiInput){.typed_count = 2, .typed = {'h', 'i'}, .keys = UI_ACCEPT});
    assert_int_equal(form.chosen, NAME);
    press(&form, UI_DOWN, 1);
    assert_false(ui_wants_text(form.ui));
    show(&form, (UiInput){.typed_count = 1, .typed = {' '}, .keys = UI_ACCEPT});
    assert_true(form.sound);
    assert_string_equal(form.name, "hi");
    press(&form, UI_NEXT, 1);
    press(&form, UI_RIGHT, 30);
    press(&form, UI_LEFT, 1);
    assert_int_equal(form.volume, 95);
    press(&form, UI_DOWN, 1);
    press(&form, UI_LEFT, 1);
    assert_int_equal(form.quality, 2);
    press(&form, UI_DOWN, 1);
    press(&form, UI_ACCEPT, 1);
    assert_int_equal(form.chosen, FIRST_ITEM);
}

static void focus_wraps_round_and_crosses_columns(void **state) {
    Form form = open_form(state);
    press(&form, UI_UP, 1);
    assert_int_equal(panel_of(&form)->focus, BACK);
    press(&form, UI_RIGHT, 2);
    assert_int_equal(panel_of(&form)->focus, JOIN);
    press(&form, UI_PREVIOUS, 2);
    assert_int_equal(panel_of(&form)->focus, BACK - 1);
}

static void the_focus_stays_on_its_button_when_another_comes_and_goes_before_it(void **state) {
    Form form = open_form(state);
    press(&form, UI_UP, 1);
    for (int i = 0; i < 2; i++) {
        form.has_ban = !form.has_ban;
        press(&form, UI_ACCEPT, 1);
        assert_int_equal(form.chosen, NOTHING);
        press(&form, 0, 1); // The press is not lost.
        assert_int_equal(form.chosen, BACK);
    }
}

static void the_focus_is_always_scrolled_into_view(void **state) {
    Form form = open_form(state);
    const Panel *panel = panel_of(&form);
    press(&form, UI_DOWN, 3);
    for (int i = 0; i < 2 * ITEMS - 1; i++) {
        press(&form, i < ITEMS ? UI_DOWN : UI_UP, 1);
        press(&form, 0, 1);
        Vec2 centre = rect_centre(panel->stops[panel->focus].rect);
        assert_int_equal(panel->focus, FIRST_ITEM + (i < ITEMS ? i : 2 * ITEMS - 2 - i));
        assert_true(rect_contains(panel->body.view, centre));
    }
}

static void keys_reach_text_below_the_last_widget(void **state) {
    Form form = open_form(state);
    form.small_print = "1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11\n12\n13\n14\n15\n16\n17\n18\n19\n20";
    const Panel *panel = panel_of(&form);
    for (int presses = 0; panel->focus != BACK; presses++) {
        assert_in_range(presses, 0, 100);
        press(&form, UI_DOWN, 1);
    }
    assert_float_equal(panel->body.offset + panel->body.view.height, panel->body.content, 1);
    Rect footer = panel->stops[BACK].rect;
    assert_true(panel->top >= 0 && footer.y + footer.height < CANVAS_MIN_HEIGHT);
}

static void the_pointer_works_what_it_can_see(void **state) {
    Form form = open_form(state);
    click(&form, SOUND, 0.5F);
    assert_true(form.sound);
    click(&form, QUALITY, 0.95F);
    assert_int_equal(form.quality, 1);
    click(&form, LOCKED, 0.5F);
    assert_int_equal(form.chosen, NOTHING);
    click(&form, FIRST_ITEM, 0.5F);
    assert_int_equal(form.chosen, FIRST_ITEM);
    click(&form, FIRST_ITEM + 5, 0.5F);
    assert_int_not_equal(form.chosen, FIRST_ITEM + 5);

    UiInput wheel = pointing_at(&form, FIRST_ITEM, 0.5F);
    wheel.wheel = -4;
    show(&form, wheel);
    click(&form, FIRST_ITEM + 5, 0.5F);
    assert_int_equal(form.chosen, FIRST_ITEM + 5);
}

static void a_drag_moves_a_slider_and_cancels_a_button(void **state) {
    Form form = open_form(state);
    UiInput input = pointing_at(&form, VOLUME, 0.6F);
    input.pointer_pressed = input.pointer_down = true;
    show(&form, input);
    assert_in_range(form.volume, 30, 70);
    show(&form, (UiInput){.pointer_x = 639, .pointer_down = true});
    assert_int_equal(form.volume, 100);
    show(&form, (UiInput){.pointer_x = 639});
    click(&form, VOLUME, 0.1F);
    assert_int_equal(form.volume, 100);

    input = pointing_at(&form, JOIN, 0.5F);
    input.pointer_pressed = input.pointer_down = true;
    show(&form, input);
    show(&form, pointing_at(&form, BACK, 0.5F));
    assert_int_equal(form.chosen, NOTHING);
}

static void pointing_takes_the_focus_except_from_typing(void **state) {
    Form form = open_form(state);
    show(&form, pointing_at(&form, SOUND, 0.5F));
    assert_int_equal(panel_of(&form)->focus, NAME);
    press(&form, UI_DOWN, 1);
    show(&form, pointing_at(&form, JOIN, 0.5F));
    assert_int_equal(panel_of(&form)->focus, JOIN);
    UiInput resting = pointing_at(&form, JOIN, 0.5F);
    resting.keys = UI_LEFT;
    show(&form, resting);
    assert_int_equal(panel_of(&form)->focus, BACK);
}

static void the_press_that_opens_a_panel_does_nothing_in_it(void **state) {
    Form form = {.ui = *state};
    press(&form, UI_ACCEPT | UI_BACK, 1);
    assert_int_equal(form.chosen, NOTHING);
    assert_true(ui_back(form.ui));
    assert_false(ui_back(form.ui));
}

static void a_panel_is_in_its_place_from_the_first_frame(void **state) {
    Form form = {.ui = *state};
    press(&form, 0, 1);
    float first = panel_of(&form)->top;
    press(&form, 0, 2);
    assert_float_equal(first, panel_of(&form)->top, 1);
}

TEST(a_colour_of_ones_own_steps_to_either_end_of_the_swatches) {
    static const uint32_t colours[] = {0x111111, 0x222222, 0x333333};
    Ui *ui = *state;
    const unsigned keys[] = {0, 0, 0, UI_LEFT, UI_RIGHT};
    const uint32_t expected[] = {0xABCDEF, 0xABCDEF, 0xABCDEF, 0x333333, 0x111111};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        uint32_t colour = 0xABCDEF;
        ui_begin(ui, &(UiInput){.width = 640, .height = 480, .keys = keys[i]});
        ui_panel_begin(ui, &(UiPanelDef){.id = "colours", .title = "Colours"});
        ui_swatches(ui, "Colour", &colour, colours, COUNT_OF(colours));
        ui_panel_end(ui);
        ui_end(ui);
        assert_int_equal(colour, expected[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_UI(keys_alone_work_every_widget),
        WITH_UI(focus_wraps_round_and_crosses_columns),
        WITH_UI(the_focus_stays_on_its_button_when_another_comes_and_goes_before_it),
        WITH_UI(the_focus_is_always_scrolled_into_view),
        WITH_UI(keys_reach_text_below_the_last_widget),
        WITH_UI(the_pointer_works_what_it_can_see),
        WITH_UI(a_drag_moves_a_slider_and_cancels_a_button),
        WITH_UI(pointing_takes_the_focus_except_from_typing),
        WITH_UI(the_press_that_opens_a_panel_does_nothing_in_it),
        WITH_UI(a_panel_is_in_its_place_from_the_first_frame),
        WITH_UI(a_colour_of_ones_own_steps_to_either_end_of_the_swatches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
