#include "client/app/app.h"

#include "client/app/controls/keystroke_queue.h"
#include "client/app/controls/touch_overlay.h"
#include "client/app/navigation.h"
#include "client/app/settings_saver.h"
#include "client/app/tools/debug_tools.h"
#include "client/app/tools/view_log.h"
#include "client/audio/audio.h"
#include "client/menu/screens/screens.h"
#include "client/view/menu_backdrop.h"
#include "common/base/memory.h"
#include "common/os/clock.h"
#include "common/os/terminal.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const float longest_frame = 0.25F; // Longer frames count as this many seconds.

static const Micros hidden_frame = 50 * MILLISECOND;

struct App {
    Display *display;
    Navigation navigation;
    SettingsSaver saver;
    Audio *audio;
    MenuBackdrop *backdrop;
    DebugTools tools;
    KeystrokeQueue strokes;
    TouchOverlay touch;
    ViewLog view_log;
    const char *screen;         // The name of the screen that was last logged.
    bool has_announced_gamepad; // The player has been told of one that has no mapping.
    Problem asset_message;      // The first that the player has not been shown yet.
    int asset_message_count;    // Of those not shown yet.
    Micros deadline;            // When --seconds ends the run. It is 0 until the game is ready.
    Micros last_frame, next_frame;
};

const View *app_view(const App *app) {
    return game_has_begun(app->navigation.game) ? &app->navigation.game->view : NULL;
}

bool app_is_joining(const App *app) {
    return menu_screen(&app->navigation.menu) == SCREEN_CONNECTING;
}

bool app_take_maze_file_request(App *app) {
    bool wants_one = app->navigation.menu.wants_maze_file;
    app->navigation.menu.wants_maze_file = false;
    return wants_one;
}

static Frame app_read_input(App *app) {
    Window *window = app->display->window;
    const Preferences *preferences = &app->navigation.config->preferences;
    Frame frame = {.now = clock_now(), .preferences = preferences};
    frame.seconds = fminf((float)(frame.now - app->last_frame) / (float)SECOND, longest_frame);
    frame.devices = window_poll(window, preferences->dead_zone, frame.seconds);

    Screen screen = menu_screen(&app->navigation.menu);
    frame.menu_open = screen != SCREEN_NONE;
    if (!navigation_takes_keyboard(&app->navigation)) {
        frame.intent =
            intent_read(frame.devices, &preferences->bindings, window_is_capturing(window));
        app->strokes.count = 0;
    } else if (screen == SCREEN_REBIND || navigation_is_stray_jump(&app->navigation, &frame)) {
        app->strokes.count = 0;
    } else {
        keystroke_queue_add(&app->strokes, frame.devices);
        frame.intent.pressed = intent_read_in_menu(frame.devices, &preferences->bindings);
    }
    const View *played = navigation_takes_keyboard(&app->navigation) ? NULL : app_view(app);
    touch_overlay_update(&app->touch, app->display, frame.devices, played, &frame.intent);
    return frame;
}

static UiInput app_ui_input(App *app, const Frame *frame) {
    const Display *display = app->display;
    const InputDevices *devices = frame->devices;
    UiInput input = {display->size.width, display->size.height, frame->seconds, .pointer_x = -1,
                     .pointer_y = -1};
    if (devices->prefers_touch) {
        touch_overlay_point(&app->touch, display, &input);
    } else if (!window_is_capturing(display->window)) {
        float ratio = window_pixel_ratio(display->window);
        input.pointer_x = (float)devices->cursor[0] * ratio;
        input.pointer_y = (float)devices->cursor[1] * ratio;
        input.pointer_pressed = devices->pressed[KEY_MOUSE + GLFW_MOUSE_BUTTON_LEFT];
        input.pointer_down = devices->down[KEY_MOUSE + GLFW_MOUSE_BUTTON_LEFT];
        input.wheel = devices->scroll;
    }
    const Binding *menu_keys = &frame->preferences->bindings.of[ACTION_MENU];
    if (keystroke_queue_take(&app->strokes, menu_keys, ui_wants_text(display->ui), &input)) {
        input.pasted = window_clipboard(display->window);
    }
    return input;
}

static MenuChoice app_draw_ui(App *app, const Frame *frame) {
    Navigation *navigation = &app->navigation;
    Game *game = navigation->game;
    Ui *ui = app->display->ui;
    UiInput input = app_ui_input(app, frame);
    ui_begin(ui, &input);
    if (game_has_begun(game)) {
        game_draw(game, ui, frame);
    }
    if (frame->devices->prefers_touch) {
        touch_overlay_draw(&app->touch, app->display);
    }
    debug_tools_draw(&app->tools, app->display, frame);
    Problem progress = game != NULL ? game_progress(game) : (Problem){"Starting..."};
    MenuChoice choice = screens_draw(
        &navigation->menu, &(MenuContext){
                               .ui = ui,
                               .preferences = &navigation->config->preferences,
                               .devices = frame->devices,
                               .view = game_has_begun(game) ? &game->view : NULL,
                               .is_replay = game != NULL && game->replay != NULL,
                               .is_local = game != NULL && game->local != NULL,
                               .awaits_pause = game != NULL && game_awaits_pause(game, frame->now),
                               .progress = progress.text,
                               .invitation = navigation_invitation(navigation),
                               .save_problem = app->saver.problem.text,
                               .bests = &navigation->bests,
                               .bests_problem = navigation->bests_problem.text,
                               .today = clock_utc_date(),
                           });
    if (choice == CHOICE_COPY_INVITE) {
        window_set_clipboard(app->display->window, navigation_invitation(navigation)->invite.text);
    } else if (choice == CHOICE_COPY_LINK) {
        window_set_clipboard(app->display->window, navigation_invitation(navigation)->link.text);
    }
    UiFeedback feedback = ui_end(ui);
    if (feedback == UI_MOVED) {
        audio_play_menu_move(app->audio);
    } else if (feedback == UI_ACTED) {
        audio_play_menu_confirm(app->audio);
    }
    display_draw_ui(app->display);
    return choice;
}

static const View *app_backdrop(App *app, const Frame *frame, bool shows_avatar, Camera *camera) {
    if (!shows_avatar) {
        return menu_backdrop_advance(app->backdrop, frame->seconds, camera);
    }
    Profile profile = preferences_profile(frame->preferences);
    bool is_wide = app->display->size.width > app->display->size.height;
    return menu_backdrop_portray(app->backdrop, frame->seconds, &profile, is_wide, camera);
}

// The menus have no HUD, and on Windows the game has no console, so the notice waits for a game.
static void app_report_asset_messages(App *app) {
    for (Problem message; renderer_take_message(app->display->renderer, &message);) {
        fprintf(stderr, "snowmaze: %s\n", message.text);
        if (app->asset_message_count++ == 0) {
            app->asset_message = message;
        }
    }
    if (app->asset_message_count == 0 || !game_has_begun(app->navigation.game)) {
        return;
    }
    navigation_notify(&app->navigation, app->asset_message.text);
    if (app->asset_message_count > 1) {
        Problem rest;
        problem_set(&rest, "And %d more: snowmaze --check-overrides lists them.",
                    app->asset_message_count - 1);
        navigation_notify(&app->navigation, rest.text);
    }
    app->asset_message_count = 0;
}

static void app_draw_scene(App *app, const Frame *frame) {
    const Game *game = app->navigation.game;
    bool shows_avatar = menu_screen(&app->navigation.menu) == SCREEN_AVATAR;
    bool in_game = game_has_begun(game) && !shows_avatar;
    Camera camera = in_game ? game->camera : (Camera){0};
    const View *view = in_game ? &game->view : app_backdrop(app, frame, shows_avatar, &camera);
    audio_set_volume(app->audio, (float)frame->preferences->volume / 100,
                     (float)frame->preferences->music_volume / 100);
    audio_update(app->audio, in_game ? view : NULL, &camera, frame->seconds);
    app->display->options.sees_through_walls =
        !in_game || game->replay != NULL || view->level->rules.move.cheats;
    debug_tools_update(&app->tools, app->display, view, frame, &camera);
    display_draw_scene(app->display, frame->preferences, view, &camera);

    Problem message = debug_tools_notice(&app->tools, app->display, frame);
    if (message.text[0] != '\0') {
        navigation_notify(&app->navigation, message.text);
    }
    app_report_asset_messages(app);
}

static void app_update_window(App *app, const Frame *frame) {
    Navigation *navigation = &app->navigation;
    navigation->config->preferences.full_screen ^= frame_pressed(frame, ACTION_FULL_SCREEN);
    if (frame_pressed(frame, ACTION_SCREENSHOT)) {
        navigation_notify(navigation, display_save_numbered(app->display).text);
    }
    Screen screen = menu_screen(&navigation->menu);
    window_capture_cursor(app->display->window, screen == SCREEN_NONE &&
                                                    !app->tools.shows_inspector &&
                                                    game_wants_mouse(navigation->game));

    const char *name = screen == SCREEN_NONE && navigation_takes_keyboard(navigation)
                           ? "chat"
                           : screen_name(screen);
    if (name != app->screen) {
        app->screen = name;
        LOG(navigation->log, "screen", LOG_STRING("name", name));
    }
}

// The title screen also mentions an unmapped gamepad, but a player may go straight into a game or
// plug the gamepad in during one.
static void app_announce_gamepad(App *app, const Frame *frame) {
    bool is_due = game_has_begun(app->navigation.game) &&
                  joysticks_find_unmapped(&frame->devices->joysticks) >= 0;
    if (is_due && !app->has_announced_gamepad) {
        navigation_notify(&app->navigation,
                          "Your gamepad needs setting up: see Settings, under Controls.");
    }
    app->has_announced_gamepad = is_due;
}

static bool app_is_over(App *app, Micros now) {
    float seconds = app->navigation.config->seconds;
    if (seconds > 0 && app->deadline == 0 && navigation_is_ready(&app->navigation)) {
        app->deadline = now + (Micros)((double)seconds * (double)SECOND);
    }
    return app->navigation.is_over || window_should_close(app->display->window) ||
           (app->deadline != 0 && now >= app->deadline);
}

App *app_open(Display *display, Settings *settings, ClientSettings *config, Problem *problem) {
    App *app = memory_allocate(1, sizeof *app);
    LogFormat format = config->log == LOGGING_JSON ? LOG_FORMAT_JSON : LOG_FORMAT_TEXT;
    Log *log = config->log != LOGGING_OFF ? log_open(STANDARD_OUTPUT, format) : NULL;
    if (!navigation_start(&app->navigation, config, log, problem)) {
        log_close(log);
        free(app);
        return NULL;
    }
    app->display = display;
    app->saver = (SettingsSaver){.settings = settings, .log = log, .saved = *config};
    app->audio = audio_create();
    app->backdrop = menu_backdrop_create();
    app->navigation.menu.mappings_fault = gamepad_mappings_load();
    app->last_frame = clock_now();
    return app;
}

bool app_frame(App *app) {
    Navigation *navigation = &app->navigation;
    Frame frame = app_read_input(app);
    navigation_update(navigation, &frame);
    app_draw_scene(app, &frame);
    navigation_choose(navigation, app_draw_ui(app, &frame));
    app_update_window(app, &frame);
    app_announce_gamepad(app, &frame);
    view_log_update(&app->view_log, navigation->log, app_view(app));
    settings_saver_update(&app->saver, navigation->config, frame.now);

    bool is_over = app_is_over(app, frame.now);
    const char *screenshot = navigation->config->screenshot.text;
    if (is_over && screenshot[0] != '\0' && navigation->failure.text[0] == '\0') {
        Problem problem;
        navigation->failure =
            display_save(app->display, screenshot, &problem) ? navigation->failure : problem;
    }
    bool is_shown = display_present(app->display, frame.now);
    app->last_frame = frame.now;
    app->next_frame = frame.now + (is_shown ? SECOND / frame.preferences->frame_cap : hidden_frame);
    return !is_over;
}

Micros app_next_frame(const App *app) {
    return app->next_frame;
}

bool app_close(App *app, int *tokens, Problem *problem) {
    menu_backdrop_destroy(app->backdrop);
    audio_destroy(app->audio);
    navigation_finish(&app->navigation);
    settings_saver_flush(&app->saver, app->navigation.config);
    if (app->saver.problem.text[0] != '\0') {
        fprintf(stderr, "snowmaze: %s\n", app->saver.problem.text);
    }
    log_close(app->navigation.log);
    *tokens = app->navigation.tokens;
    *problem = app->navigation.failure;
    free(app);
    return problem->text[0] == '\0';
}
