#include "client/app/controls/keystroke_queue.h"
#include "client/app/controls/playback.h"
#include "client/app/display/frame_meter.h"
#include "client/app/navigation.h"
#include "client/menu/recent_servers.h"
#include "tests/support/test.h"

TEST(the_meter_finds_the_slow_hundredth) {
    FrameMeter meter = {0};
    assert_true(frame_meter_rate(&meter) == 0 && frame_meter_percentile(&meter, 0.99) == 0);
    for (int frame = 0; frame < 1000; frame++) {
        frame_meter_add(&meter, (frame < 985 ? 10 : frame < 995 ? 40 : 950) * MILLISECOND);
    }
    assert_in_range(frame_meter_percentile(&meter, 0.99) * 10, 400, 404);
    assert_in_range(frame_meter_percentile(&meter, 0.5) * 100, 1000, 1010);
    assert_in_range(frame_meter_rate(&meter) * 100, 6666, 6667);
    frame_meter_add(&meter, 0);
    frame_meter_add(&meter, 3600 * SECOND);
    assert_int_equal(meter.longest, 3600 * SECOND);
}

TEST(a_recording_pauses_and_changes_speed) {
    Playback playback = {.length = 60 * SECOND};
    playback_steer(&playback, action_bit(ACTION_LOOK_UP));
    playback_advance(&playback, SECOND);
    assert_int_equal(playback.position, 2 * SECOND);
    playback_steer(&playback, action_bit(ACTION_JUMP));
    playback_advance(&playback, SECOND);
    assert_int_equal(playback.position, 2 * SECOND);
    for (int i = 0; i < 10; i++) {
        playback_steer(&playback, action_bit(ACTION_LOOK_DOWN));
    }
    assert_true(playback_speed(&playback) == 0.125F);
}

TEST(seeking_stops_at_both_ends_and_the_end_leads_back_to_the_start) {
    Playback playback = {.length = 7 * SECOND};
    assert_false(playback_steer(&playback, action_bit(ACTION_TURN_LEFT)));
    assert_true(playback_steer(&playback, action_bit(ACTION_TURN_RIGHT)));
    assert_int_equal(playback.position, 5 * SECOND);
    playback_steer(&playback, action_bit(ACTION_TURN_RIGHT));
    assert_int_equal(playback.position, 7 * SECOND);
    playback_steer(&playback, action_bit(ACTION_JUMP));
    assert_true(playback.position == 0 && !playback.paused);
}

static UiInput next_frame(KeystrokeQueue *queue) {
    UiInput input = {0};
    assert_false(keystroke_queue_take(queue, &(Binding){0}, true, &input));
    return input;
}

TEST(what_is_typed_during_one_slow_frame_keeps_its_order) {
    InputDevices devices = {0};
    devices_on_character(&devices, 'a');
    devices_on_key(&devices, GLFW_KEY_SPACE, GLFW_PRESS);
    devices_on_character(&devices, ' ');
    devices_on_key(&devices, GLFW_KEY_BACKSPACE, GLFW_PRESS);
    devices_on_key(&devices, GLFW_KEY_BACKSPACE, GLFW_REPEAT);
    devices_on_character(&devices, 0x416);
    devices_on_key(&devices, GLFW_KEY_ENTER, GLFW_PRESS);
    devices_on_key(&devices, GLFW_KEY_ENTER, GLFW_REPEAT);
    KeystrokeQueue queue = {0};
    keystroke_queue_add(&queue, &devices);

    UiInput text = next_frame(&queue);
    assert_true(text.typed_count == 2 && text.keys == 0);
    assert_int_equal(next_frame(&queue).keys, UI_BACKSPACE);
    assert_int_equal(next_frame(&queue).keys, UI_BACKSPACE);
    assert_int_equal(next_frame(&queue).typed[0], 0x416);
    assert_int_equal(next_frame(&queue).keys, UI_ACCEPT);
    assert_int_equal(next_frame(&queue).keys, 0);
    assert_int_equal(next_frame(&queue).keys, 0);
    assert_int_equal(queue.count, 0);
}

TEST(control_and_v_pastes_even_if_both_are_up_again) {
    InputDevices devices = {0};
    devices_on_key(&devices, GLFW_KEY_RIGHT_CONTROL, GLFW_PRESS);
    devices_on_key(&devices, GLFW_KEY_V, GLFW_PRESS);
    devices_on_key(&devices, GLFW_KEY_RIGHT_CONTROL, GLFW_RELEASE);
    devices_on_key(&devices, GLFW_KEY_V, GLFW_PRESS);
    KeystrokeQueue queue = {0};
    keystroke_queue_add(&queue, &devices);
    assert_true(keystroke_queue_take(&queue, &(Binding){0}, true, &(UiInput){0}));
    assert_false(keystroke_queue_take(&queue, &(Binding){0}, true, &(UiInput){0}));
}

TEST(alt_gr_as_a_browser_reports_it_is_no_shortcut) {
    InputDevices devices = {0};
    devices_on_key(&devices, GLFW_KEY_LEFT_CONTROL, GLFW_PRESS);
    devices_on_key(&devices, GLFW_KEY_RIGHT_ALT, GLFW_PRESS);
    devices_on_key(&devices, GLFW_KEY_A, GLFW_PRESS);
    KeystrokeQueue queue = {0};
    keystroke_queue_add(&queue, &devices);
    UiInput input = {0};
    keystroke_queue_take(&queue, &(Binding){0}, true, &input);
    assert_int_equal(input.keys, 0);
}

static unsigned meaning_as_menu_key(Key key, bool in_text_field) {
    KeystrokeQueue queue = {.count = 1, .strokes = {{.key = key}}};
    UiInput input = {0};
    keystroke_queue_take(&queue, &(Binding){{key}}, in_text_field, &input);
    return input.keys;
}

TEST(the_menu_key_goes_back_unless_it_has_another_use) {
    assert_int_equal(meaning_as_menu_key(GLFW_KEY_CAPS_LOCK, true), UI_BACK);
    assert_int_equal(meaning_as_menu_key(GLFW_KEY_P, false), UI_BACK);
    assert_int_equal(meaning_as_menu_key(GLFW_KEY_P, true), 0);
    assert_int_equal(meaning_as_menu_key(GLFW_KEY_LEFT_SHIFT, true), 0);
    assert_int_equal(meaning_as_menu_key(GLFW_KEY_ENTER, false), UI_ACCEPT);
    assert_int_equal(meaning_as_menu_key(KEY_MOUSE + GLFW_MOUSE_BUTTON_LEFT, false), 0);
}

TEST(the_latest_server_comes_first_and_only_once) {
    RecentServers recent;
    Problem problem;
    assert_true(recent_parse(" a ,b:27272, c:1,, d,e,f", &recent, &problem));
    recent_add(&recent, &(Endpoint){.host = "C", .port = 1});
    assert_string_equal(recent_to_text(&recent).text, "C:1, a, b, d, e, f");
    recent_add(&recent, &(Endpoint){.host = "c", .port = 2});
    assert_string_equal(recent_to_text(&recent).text, "c:2, C:1, a, b, d, e");
    assert_false(recent_parse("a,b,c,d,e,f,g", &recent, &problem));
    assert_false(recent_parse("a:port", &recent, &problem));
    assert_true(recent_parse("10.1, a, 010.0.0.1:5", &recent, &problem));
    assert_string_equal(recent_to_text(&recent).text, "a");
}

static bool is_stray(const Navigation *navigation, Frame frame, Key key, Micros later) {
    InputDevices devices = {0};
    devices_on_key(&devices, key, GLFW_PRESS);
    frame.devices = &devices;
    frame.now += later;
    return navigation_is_stray_jump(navigation, &frame);
}

TEST(a_slip_onto_the_quit_key_is_not_confirmed_by_a_jump) {
    ClientSettings config = {.preferences.bindings = bindings_default()};
    Game game = {0};
    Navigation navigation = {.config = &config, .game = &game};
    InputDevices devices = {0};
    Frame frame = {.now = SECOND, .devices = &devices, .preferences = &config.preferences};
    frame.intent.pressed = action_bit(ACTION_QUIT);
    navigation_update(&navigation, &frame);
    assert_int_equal(menu_screen(&navigation.menu), SCREEN_QUIT);
    assert_true(is_stray(&navigation, frame, GLFW_KEY_SPACE, SECOND));
    assert_false(is_stray(&navigation, frame, GLFW_KEY_ENTER, SECOND));
    assert_false(is_stray(&navigation, frame, GLFW_KEY_SPACE, 2 * SECOND));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slip_onto_the_quit_key_is_not_confirmed_by_a_jump),
        cmocka_unit_test(the_meter_finds_the_slow_hundredth),
        cmocka_unit_test(a_recording_pauses_and_changes_speed),
        cmocka_unit_test(seeking_stops_at_both_ends_and_the_end_leads_back_to_the_start),
        cmocka_unit_test(what_is_typed_during_one_slow_frame_keeps_its_order),
        cmocka_unit_test(control_and_v_pastes_even_if_both_are_up_again),
        cmocka_unit_test(alt_gr_as_a_browser_reports_it_is_no_shortcut),
        cmocka_unit_test(the_menu_key_goes_back_unless_it_has_another_use),
        cmocka_unit_test(the_latest_server_comes_first_and_only_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
