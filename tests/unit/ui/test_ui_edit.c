#include "client/ui/line_edit.h"
#include "common/base/memory.h"
#include "common/base/random.h"
#include "common/base/text.h"
#include "tests/support/test.h"

#include <stdio.h>

typedef struct {
    LineEdit edit;
    char text[16];
} Line;

static bool apply(Line *line, UiInput input) {
    return line_edit_apply(&line->edit, line->text, sizeof line->text, &input);
}

static bool press(Line *line, unsigned keys) {
    return apply(line, (UiInput){.keys = keys});
}

static bool type(Line *line, uint32_t character) {
    return apply(line, (UiInput){.typed_count = 1, .typed = {character}});
}

TEST(the_caret_steps_over_whole_characters) {
    Line line = {.text = "aЖ雪"};
    assert_false(press(&line, UI_END));
    press(&line, UI_LEFT);
    assert_true(type(&line, 0x3A9));
    assert_string_equal(line.text, "aЖΩ雪");
    press(&line, UI_LEFT);
    assert_true(press(&line, UI_BACKSPACE));
    assert_true(press(&line, UI_DELETE));
    assert_string_equal(line.text, "a雪");
    press(&line, UI_HOME);
    assert_false(press(&line, UI_BACKSPACE));
}

TEST(the_caret_and_both_erasing_keys_go_by_graphemes) {
    static const char *const graphemes[] = {
        "e\u0301\u0323",     "👩‍👩‍👧", "👍🏽", "🇧🇷", "❤️", "1️⃣", "กี่", "कि",
        "\u1112\u1161\u11AB"};
    for (size_t i = 0; i < COUNT_OF(graphemes); i++) {
        char text[128];
        LineEdit edit = {0};
        snprintf(text, sizeof text, "%s%s%s", graphemes[i], graphemes[i], graphemes[i]);
        line_edit_apply(&edit, text, sizeof text, &(UiInput){.keys = UI_RIGHT});
        assert_int_equal(edit.caret, strlen(graphemes[i]));
        line_edit_apply(&edit, text, sizeof text, &(UiInput){.keys = UI_DELETE});
        line_edit_apply(&edit, text, sizeof text, &(UiInput){.keys = UI_BACKSPACE});
        assert_string_equal(text, graphemes[i]);
    }
}

TEST(an_input_method_takes_back_one_code_point) {
    Line line = {.text = "กี่"};
    press(&line, UI_END);
    assert_true(type(&line, UI_TAKE_BACK));
    assert_string_equal(line.text, "กี");
}

TEST(the_left_arrow_goes_forward_in_text_that_runs_leftward) {
    Line line = {.text = "שלום"};
    press(&line, UI_LEFT);
    assert_int_equal(line.edit.caret, strlen("ש"));
    press(&line, UI_RIGHT);
    assert_int_equal(line.edit.caret, 0);
}

TEST(words_are_stepped_over_and_erased) {
    Line line = {.text = "go  north now"};
    press(&line, UI_END);
    press(&line, UI_LEFT | UI_BY_WORD);
    press(&line, UI_BACKSPACE | UI_BY_WORD);
    assert_string_equal(line.text, "go  now");
    press(&line, UI_HOME);
    press(&line, UI_RIGHT | UI_BY_WORD);
    press(&line, UI_DELETE | UI_BY_WORD);
    assert_string_equal(line.text, "go");
}

TEST(a_selection_is_replaced_only_by_something) {
    Line line = {.text = "old"};
    press(&line, UI_SELECT_ALL);
    assert_false(apply(&line, (UiInput){.pasted = "\n"}));
    assert_string_equal(line.text, "old");
    assert_true(apply(&line, (UiInput){.pasted = " [::1]:27272\r\n"}));
    assert_string_equal(line.text, "[::1]:27272");
}

TEST(what_does_not_fit_is_cut_between_characters) {
    Line line = {.text = "ab", .edit.caret = 1};
    apply(&line, (UiInput){.pasted = "ЖЖЖЖЖЖЖЖЖЖЖЖ"});
    assert_string_equal(line.text, "aЖЖЖЖЖЖb");
    assert_false(type(&line, 0x416));
    assert_true(type(&line, ' '));
    assert_false(type(&line, 'x'));

    line = (Line){.text = "abc", .edit.caret = 3};
    apply(&line, (UiInput){.pasted = "🇧🇷🇯🇵"});
    apply(&line, (UiInput){.pasted = "🇯🇵"});
    assert_string_equal(line.text, "abc🇧🇷");
}

TEST(no_input_leaves_the_text_unprintable) {
    static const uint32_t characters[] = {0,      '\n',   0x1B,    ' ',        'a',          0x416,
                                          0x202E, 0xD800, 0x1F600, 0xFFFFFFFF, UI_TAKE_BACK, 0x301,
                                          0x200D};
    static const char *const pastes[] = {NULL,       NULL,          NULL,      "",
                                         "\xFF\xC3", "a\tb\x1B[2J", "雪だるま"};
    Random random = {1};
    Line line = {0};
    for (int i = 0; i < 20000; i++) {
        if (random_chance(&random, 5)) {
            line.edit.caret = random_below(&random, 40);
        }
        unsigned modifier = random_chance(&random, 30) ? UI_BY_WORD : 0;
        apply(&line, (UiInput){
                         .keys = 1U << random_below(&random, 14) | modifier,
                         .typed_count = random_below(&random, 2),
                         .typed = {characters[random_below(&random, COUNT_OF(characters))]},
                         .pasted = pastes[random_below(&random, COUNT_OF(pastes))],
                     });
        assert_in_range(strnlen(line.text, sizeof line.text), line.edit.caret,
                        sizeof line.text - 1);
        assert_true(text_is_plain(line.text));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_caret_steps_over_whole_characters),
        cmocka_unit_test(the_caret_and_both_erasing_keys_go_by_graphemes),
        cmocka_unit_test(an_input_method_takes_back_one_code_point),
        cmocka_unit_test(the_left_arrow_goes_forward_in_text_that_runs_leftward),
        cmocka_unit_test(words_are_stepped_over_and_erased),
        cmocka_unit_test(a_selection_is_replaced_only_by_something),
        cmocka_unit_test(what_does_not_fit_is_cut_between_characters),
        cmocka_unit_test(no_input_leaves_the_text_unprintable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
