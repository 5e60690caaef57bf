#include "client/input/bindings.h"

#include "tests/support/test.h"

static Binding parsed(const char *text) {
    Binding binding;
    Problem problem;
    assert_true(binding_parse(text, &binding, &problem));
    return binding;
}

static void assert_bound(const Bindings *bindings, Action action, const char *text) {
    assert_string_equal(binding_to_text(&bindings->of[action]).text, text);
}

TEST(every_named_key_reads_back_as_itself) {
    int named = 0;
    for (Key key = KEY_NONE; key < KEY_COUNT; key++) {
        KeyName name = key_name(key);
        if (name.text[0] != '\0') {
            assert_int_equal(parsed(name.text).keys[0], key);
            named++;
        }
    }
    assert_int_equal(named, 120 + 8 + 17); // GLFW's keys, mouse buttons, and a pad with triggers.
}

TEST(names_are_read_as_people_type_them) {
    Binding binding = parsed("  rightSHIFT ,, pad  a,w, W,");
    assert_string_equal(binding_to_text(&binding).text, "Right Shift, Pad A, W");
    assert_int_equal(parsed(" ").keys[0], KEY_NONE);
}

TEST(a_bad_binding_names_its_fault) {
    Binding binding;
    Problem problem;
    assert_false(binding_parse("W, Spacebar", &binding, &problem));
    assert_contains(problem.text, "\"Spacebar\"");
    assert_false(binding_parse("A, B, C, D, E", &binding, &problem));
    assert_contains(problem.text, "at most 4");
}

TEST(each_default_key_does_one_thing_and_each_action_has_one) {
    Bindings bindings = bindings_default();
    ActionSet reached = 0;
    for (Key key = KEY_NONE + 1; key < KEY_COUNT; key++) {
        bool keys[KEY_COUNT] = {0};
        keys[key] = true;
        ActionSet actions = bindings_match(&bindings, keys);
        ActionSet when_captured = actions & ~action_bit(ACTION_DRAG_LOOK);
        assert_int_equal(when_captured & (when_captured - 1), 0);
        reached |= key_is_on_pad(key) ? 0 : actions;
    }
    assert_int_equal(reached, action_bit(ACTION_COUNT) - 1);
}

TEST(a_later_action_leaves_a_key_to_the_action_that_the_player_gave_it) {
    Bindings bindings = bindings_default();
    bindings.of[ACTION_JUMP] = parsed("Mouse Left, Pad B");
    bindings.of[ACTION_EMOTE] = parsed("W");
    bindings.of[ACTION_MAP] = parsed("F5");
    bindings_yield_taken_keys(&bindings);
    assert_bound(&bindings, ACTION_RELOAD_FILES, "");
    assert_bound(&bindings, ACTION_JUMP, "Mouse Left, Pad B");
    assert_bound(&bindings, ACTION_THROW, "Pad RS");
    assert_bound(&bindings, ACTION_GIFT, "Mouse Right");
    assert_bound(&bindings, ACTION_EMOTE, "W");
}

TEST(a_new_key_leaves_the_other_device_alone) {
    Bindings bindings = bindings_default();
    bindings_assign(&bindings, ACTION_SPRINT, GLFW_KEY_P);
    assert_bound(&bindings, ACTION_SPRINT, "P, Pad RT");
    bindings_assign(&bindings, ACTION_SPRINT, KEY_PAD + GLFW_GAMEPAD_BUTTON_LEFT_THUMB);
    assert_bound(&bindings, ACTION_SPRINT, "Pad LS, P");
}

TEST(taking_the_key_of_another_action_swaps_the_two) {
    Bindings bindings = bindings_default();
    bindings_assign(&bindings, ACTION_FORWARD, GLFW_KEY_SPACE);
    assert_bound(&bindings, ACTION_FORWARD, "Space");
    assert_bound(&bindings, ACTION_JUMP, "W, Pad A");
    bindings_assign(&bindings, ACTION_FORWARD, GLFW_KEY_SPACE);
    assert_bound(&bindings, ACTION_FORWARD, "Space");
}

TEST(a_key_has_the_label_of_the_layout_or_else_its_name) {
    KeyboardLayout layout = {0};
    assert_string_equal(key_label(GLFW_KEY_W, &layout).text, "W");
    layout.characters[GLFW_KEY_W] = 0x426;
    assert_string_equal(key_label(GLFW_KEY_W, &layout).text, "Ц");
    assert_string_equal(key_label(GLFW_KEY_ESCAPE, &layout).text, "Esc");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_named_key_reads_back_as_itself),
        cmocka_unit_test(names_are_read_as_people_type_them),
        cmocka_unit_test(a_key_has_the_label_of_the_layout_or_else_its_name),
        cmocka_unit_test(a_bad_binding_names_its_fault),
        cmocka_unit_test(each_default_key_does_one_thing_and_each_action_has_one),
        cmocka_unit_test(a_later_action_leaves_a_key_to_the_action_that_the_player_gave_it),
        cmocka_unit_test(a_new_key_leaves_the_other_device_alone),
        cmocka_unit_test(taking_the_key_of_another_action_swaps_the_two),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
