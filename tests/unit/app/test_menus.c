// The menus as a player with only a gamepad works them. Nothing here opens a window.
#include "client/app/controls/keystroke_queue.h"
#include "client/menu/screens/screens.h"
#include "common/base/memory.h"
#include "common/os/paths.h"
#include "tests/support/test.h"

enum {
    DOWN = GLFW_GAMEPAD_BUTTON_DPAD_DOWN,
    RIGHT = GLFW_GAMEPAD_BUTTON_DPAD_RIGHT,
    ACCEPT = GLFW_GAMEPAD_BUTTON_A,
    BACK = GLFW_GAMEPAD_BUTTON_B,
};

typedef struct {
    Ui *ui;
    Menu menu;
    Preferences preferences;
    InputDevices devices;
    KeystrokeQueue strokes;
    const View *view;
    const Invitation *invitation;
    bool taps; // In every frame.
    int width, height;
} Bench;

static void bench_open(Bench *bench, Screen screen) {
    Path data;
    Problem problem;
    assert_true(path_of_game_data(&data, &problem));
    bench->ui = ui_create(data.text, &problem);
    assert_non_null(bench->ui);
    bench->preferences.bindings = bindings_default();
    bench->width = 1280;
    bench->height = 720;
    menu_open(&bench->menu, screen);
}

static void bench_close(Bench *bench) {
    menu_close(&bench->menu);
    ui_destroy(bench->ui);
}

static MenuChoice run_frame(Bench *bench, const GLFWgamepadstate *pad) {
    devices_begin_frame(&bench->devices);
    devices_on_pad(&bench->devices, pad, 0.2F, 0.02F);
    if (bench->taps) {
        devices_on_touch(&bench->devices, (TouchEvent){.phase = TOUCH_ENDED});
    }
    keystroke_queue_add(&bench->strokes, &bench->devices);
    UiInput input = {bench->width, bench->height, 0.02F, .pointer_x = -1, .pointer_y = -1};
    keystroke_queue_take(&bench->strokes, &(Binding){0}, ui_wants_text(bench->ui), &input);
    ui_begin(bench->ui, &input);
    MenuChoice choice = screens_draw(
        &bench->menu,
        &(MenuContext){bench->ui, &bench->preferences, &bench->devices, bench->view, .progress = "",
                       .invitation = bench->invitation, .save_problem = "",
                       .bests = &(PersonalBests){0}, .bests_problem = ""});
    ui_end(bench->ui);
    return choice;
}

static MenuChoice press(Bench *bench, int button) {
    run_frame(bench, NULL);
    run_frame(bench, NULL);
    GLFWgamepadstate pad = {0};
    pad.buttons[button] = GLFW_PRESS;
    return run_frame(bench, &pad);
}

static MenuChoice choose_row(Bench *bench, int rows_down) {
    for (int row = 0; row < rows_down; row++) {
        press(bench, DOWN);
    }
    return press(bench, ACCEPT);
}

TEST(the_stick_moves_the_focus_to_the_next_card) {
    Bench bench = {.preferences.mode = MODE_PARTY};
    bench_open(&bench, SCREEN_TITLE);
    run_frame(&bench, NULL);
    run_frame(&bench, &(GLFWgamepadstate){.axes[GLFW_GAMEPAD_AXIS_LEFT_X] = 1});
    assert_int_equal(press(&bench, ACCEPT), CHOICE_PLAY);
    assert_int_equal(bench.preferences.mode, MODE_HUNT);
    bench_close(&bench);
}

TEST(every_mode_has_a_card_and_the_last_one_played_has_the_focus) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        Bench bench = {.preferences.mode = mode};
        bench_open(&bench, SCREEN_TITLE);
        assert_int_equal(press(&bench, ACCEPT), CHOICE_PLAY);
        assert_int_equal(bench.preferences.mode, mode);
        bench_close(&bench);
    }
}

TEST(the_card_after_the_expedition_starts_the_daily_maze) {
    Bench bench = {.preferences.mode = MODE_EXPEDITION};
    bench_open(&bench, SCREEN_TITLE);
    press(&bench, RIGHT);
    assert_int_equal(press(&bench, ACCEPT), CHOICE_DAILY);
    bench_close(&bench);
}

TEST(every_screen_has_a_way_back) {
    for (Screen screen = SCREEN_HOST; screen < SCREEN_COUNT; screen++) {
        Bench bench = {0};
        bench_open(&bench, SCREEN_TITLE);
        menu_open(&bench.menu, screen);
        // A gamepad cannot cancel its own setup, but can leave once that is over.
        bench.menu.gamepad_setup.step = GAMEPAD_SETUP_STEPS;
        MenuChoice choice = press(&bench, BACK);
        assert_true(choice == CHOICE_LEAVE || menu_screen(&bench.menu) != screen);
        bench_close(&bench);
    }
}

// A browser keeps its text readable however small the page is, and a hidden page has no area at
// all.
TEST(every_screen_is_drawn_in_a_page_with_no_room) {
    static const int sides[] = {0, 1, 20, 90, 200};
    Bench bench = {0};
    bench_open(&bench, SCREEN_TITLE);
    canvas_set_least_scale(ui_canvas(bench.ui), 1);
    for (Screen screen = SCREEN_TITLE; screen < SCREEN_COUNT; screen++) {
        menu_open(&bench.menu, screen);
        for (size_t i = 0; i < COUNT_OF(sides) * COUNT_OF(sides); i++) {
            bench.width = sides[i % COUNT_OF(sides)];
            bench.height = sides[i / COUNT_OF(sides)];
            assert_int_equal(run_frame(&bench, NULL), CHOICE_NONE);
        }
        menu_close(&bench.menu);
    }
    bench_close(&bench);
}

TEST(a_failure_leads_back_to_the_screen_that_began_the_attempt) {
    Menu menu = {0};
    menu_open(&menu, SCREEN_TITLE);
    menu_open(&menu, SCREEN_HOST);
    menu_open(&menu, SCREEN_CONNECTING);
    menu_fail(&menu, REASON_NO_REPLY, &(Problem){"The port is taken."});
    menu_back(&menu);
    assert_int_equal(menu_screen(&menu), SCREEN_HOST);

    menu_close(&menu);
    menu_open(&menu, SCREEN_PAUSE);
    menu_open(&menu, SCREEN_SETTINGS);
    menu_fail(&menu, REASON_KICKED, &(Problem){"Kicked."});
    menu_back(&menu);
    assert_true(menu_screen(&menu) == SCREEN_TITLE && menu.depth == 1);
}

TEST(a_changed_key_is_trusted_only_on_purpose) {
    Bench bench = {0};
    bench_open(&bench, SCREEN_TITLE);
    menu_fail(&bench.menu, REASON_KEY_CHANGED, &(Problem){"Changed."});
    press(&bench, RIGHT);
    assert_int_equal(press(&bench, ACCEPT), CHOICE_TRUST_KEY);

    menu_return(&bench.menu);
    run_frame(&bench, NULL);
    menu_fail(&bench.menu, REASON_KEY_CHANGED, &(Problem){"Changed again."});
    assert_int_equal(press(&bench, ACCEPT), CHOICE_NONE);
    assert_int_equal(menu_screen(&bench.menu), SCREEN_TITLE);
    bench_close(&bench);
}

TEST(a_password_that_one_server_was_sent_is_not_offered_to_another) {
    // The resolver refuses these names by itself, so the screen asks nobody anything.
    Bench bench = {.menu = {.address = {"no..host:9"},
                            .server = {.host = "no..host", .port = 9},
                            .password = "secret",
                            .password_was_sent = true},
                   .preferences.recent_servers = {"no..host:9, no..host:7"}};
    bench_open(&bench, SCREEN_JOIN);
    assert_int_equal(choose_row(&bench, 2), CHOICE_JOIN);
    assert_string_equal(bench.menu.password, "secret");
    assert_int_equal(choose_row(&bench, 1), CHOICE_JOIN);
    assert_int_equal(bench.menu.server.port, 7);
    assert_string_equal(bench.menu.password, "");
    bench_close(&bench);
}

static MenuChoice pause_choice_in(const View *view, int rows_down) {
    Bench bench = {.view = view};
    bench_open(&bench, SCREEN_PAUSE);
    MenuChoice choice = choose_row(&bench, rows_down);
    bench_close(&bench);
    return choice;
}

static MenuChoice pause_choice(Status status, int rows_down) {
    Level level = {0};
    View view = {.level = &level, .status = status, .standings.player_count = 2};
    return pause_choice_in(&view, rows_down);
}

TEST(the_pause_menu_offers_the_places_that_can_be_reached) {
    assert_int_equal(pause_choice(STATUS_PLAYING, 1), CHOICE_SHORE);
    assert_int_equal(pause_choice(STATUS_PLAYING, 2), CHOICE_WATCH);
    assert_int_equal(pause_choice(STATUS_ASHORE, 1), CHOICE_MAZE);
    assert_int_equal(pause_choice(STATUS_WATCHING, 1), CHOICE_MAZE);
    assert_int_equal(pause_choice(STATUS_OUT, 1), CHOICE_WATCH);
    assert_int_equal(pause_choice(STATUS_FROZEN, 1), CHOICE_RECORDS);
}

TEST(the_pause_menu_offers_no_way_out_beside_a_snowman) {
    Level level = {.maze = maze_create(4, 4), .rules.catching = CAUGHT_FROZEN};
    View view = {.level = &level, .subject.position = {4, 0, 3}, .entity_count = 1};
    view.entities[0] = (ViewEntity){.kind = ENTITY_SNOWMAN, .position = {9, 0, 3}};
    assert_int_equal(pause_choice_in(&view, 1), CHOICE_SHORE);
    maze_open(&level.maze, cell_at(0, 0), EAST);
    assert_int_equal(pause_choice_in(&view, 1), CHOICE_RECORDS);
    view.shield_left = 1;
    assert_int_equal(pause_choice_in(&view, 1), CHOICE_SHORE);
    view.shield_left = 0;
    view.entities[0].flags = SNOWMAN_STUNNED;
    assert_int_equal(pause_choice_in(&view, 1), CHOICE_SHORE);
    maze_destroy(&level.maze);
}

// The focus starts on "Back", and wraps from there to the first button.
static void expect_command(Privilege privilege, int rows_down, const char *command) {
    View view = {.players = {.row_count = 1, .ids = {7}, .own_privilege = (int32_t)privilege}};
    Bench bench = {.view = &view, .menu.chosen_player = 7};
    bench_open(&bench, SCREEN_PLAYER);
    assert_int_equal(choose_row(&bench, rows_down), CHOICE_COMMANDS);
    assert_string_equal(bench.menu.commands[0], command);
    bench_close(&bench);
}

TEST(a_chosen_player_has_the_commands_that_the_privilege_allows) {
    expect_command(PRIVILEGE_PLAYER, 1, "/ignore 7");
    expect_command(PRIVILEGE_MODERATOR, 1, "/kick 7");
    expect_command(PRIVILEGE_MODERATOR, 4, "/ignore 7");
    expect_command(PRIVILEGE_ADMIN, 4, "/ban 7");
    expect_command(PRIVILEGE_HOST, 4, "/ban 7");
}

TEST(the_first_player_takes_the_focus_when_the_list_comes) {
    View view = {0};
    Bench bench = {.view = &view};
    bench_open(&bench, SCREEN_PLAYERS);
    press(&bench, DOWN);
    view.players = (PlayerPage){.row_count = 1, .ids = {7}};
    press(&bench, ACCEPT);
    assert_int_equal(menu_screen(&bench.menu), SCREEN_PLAYER);
    bench_close(&bench);
}

TEST(a_pad_button_can_be_bound) {
    Bench bench = {.menu.rebinding = ACTION_CHAT};
    bench_open(&bench, SCREEN_REBIND);
    press(&bench, GLFW_GAMEPAD_BUTTON_RIGHT_THUMB);
    assert_string_equal(bench.preferences.keys[ACTION_CHAT].text, "Pad RS, Enter, Keypad Enter");
    bench_close(&bench);
}

TEST(a_finger_can_leave_the_screen_that_waits_for_a_key) {
    Bench bench = {.taps = true};
    bench_open(&bench, SCREEN_REBIND);
    run_frame(&bench, NULL);
    assert_int_equal(menu_screen(&bench.menu), SCREEN_NONE);
    bench_close(&bench);
}

TEST(keys_that_were_meant_for_the_game_do_not_give_up_a_reconnect) {
    Bench bench = {.view = &(View){0}};
    bench_open(&bench, SCREEN_CONNECTING);
    assert_int_equal(press(&bench, ACCEPT), CHOICE_NONE);
    assert_int_equal(press(&bench, BACK), CHOICE_NONE);
    press(&bench, RIGHT);
    assert_int_equal(press(&bench, ACCEPT), CHOICE_LEAVE);
    bench_close(&bench);
}

TEST(a_host_ends_the_game_only_on_purpose) {
    Bench bench = {.invitation = &(Invitation){.tone = UI_PLAIN}};
    bench_open(&bench, SCREEN_QUIT);
    assert_int_equal(press(&bench, ACCEPT), CHOICE_NONE);
    menu_open(&bench.menu, SCREEN_PAUSE);
    assert_int_equal(choose_row(&bench, 3), CHOICE_NONE);
    assert_int_equal(menu_screen(&bench.menu), SCREEN_END_GAME);
    press(&bench, RIGHT);
    assert_int_equal(press(&bench, ACCEPT), CHOICE_LEAVE);
    bench_close(&bench);
}

TEST(a_host_can_copy_the_invite_and_the_link) {
    Bench bench = {.invitation = &(Invitation){.invite = {"snowmaze://192.0.2.1:1"},
                                               .link = {"http://192.0.2.1:1/"}}};
    bench_open(&bench, SCREEN_PAUSE);
    assert_int_equal(choose_row(&bench, 4), CHOICE_COPY_INVITE);
    press(&bench, RIGHT);
    assert_int_equal(press(&bench, ACCEPT), CHOICE_COPY_LINK);
    bench_close(&bench);
}

TEST(the_menu_says_paused_only_when_the_server_has) {
    View view = {.standings.player_count = 1};
    assert_string_equal(pause_title(&(MenuContext){.view = &view, .awaits_pause = true}), " ");
    assert_string_equal(pause_title(&(MenuContext){.view = &view}), "The game goes on");
    view.paused = true;
    assert_string_equal(pause_title(&(MenuContext){.view = &view}), "Paused");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mode_has_a_card_and_the_last_one_played_has_the_focus),
        cmocka_unit_test(the_stick_moves_the_focus_to_the_next_card),
        cmocka_unit_test(the_card_after_the_expedition_starts_the_daily_maze),
        cmocka_unit_test(every_screen_has_a_way_back),
        cmocka_unit_test(every_screen_is_drawn_in_a_page_with_no_room),
        cmocka_unit_test(a_failure_leads_back_to_the_screen_that_began_the_attempt),
        cmocka_unit_test(a_changed_key_is_trusted_only_on_purpose),
        cmocka_unit_test(the_pause_menu_offers_the_places_that_can_be_reached),
        cmocka_unit_test(a_password_that_one_server_was_sent_is_not_offered_to_another),
        cmocka_unit_test(the_pause_menu_offers_no_way_out_beside_a_snowman),
        cmocka_unit_test(a_chosen_player_has_the_commands_that_the_privilege_allows),
        cmocka_unit_test(the_first_player_takes_the_focus_when_the_list_comes),
        cmocka_unit_test(a_pad_button_can_be_bound),
        cmocka_unit_test(a_finger_can_leave_the_screen_that_waits_for_a_key),
        cmocka_unit_test(keys_that_were_meant_for_the_game_do_not_give_up_a_reconnect),
        cmocka_unit_test(a_host_ends_the_game_only_on_purpose),
        cmocka_unit_test(a_host_can_copy_the_invite_and_the_link),
        cmocka_unit_test(the_menu_says_paused_only_when_the_server_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
