// The game in a web page. The page owns the loop, and calls the functions here: see page/game.js.
#include "client/app/app.h"
#include "client/web/page.h"
#include "client/web/page_transport.h"
#include "common/base/json.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/os/clock.h"

#include <stdio.h>
#include <stdlib.h>

enum { OPTION_CAPACITY = 512 };

// A point is never smaller than this many CSS pixels, so that a phone's text can be read.
static const float least_point_size = 0.78F;

// The screen's refreshes come a little early or late, which must not make the frame cap skip one.
static const Micros refresh_jitter = 4 * MILLISECOND;

typedef struct {
    ClientSettings config;
    Settings *settings;
    Display display;
    App *app;
    char *report; // The last that the page was given.
} WebGame;

// These return NULL or false on failure, which they explain on standard error.
PAGE_EXPORT WebGame *web_open(void);
PAGE_EXPORT bool web_restore_graphics(WebGame *game);

// Runs a frame if one is due, or at any rate if `is_urgent`. False once the player has quit.
PAGE_EXPORT bool web_frame(WebGame *game, bool is_urgent);

// The page holds back the full textures until this is false, and then has them read one by one.
// web_reload_texture returns false past the last.
PAGE_EXPORT bool web_is_joining(const WebGame *game);
PAGE_EXPORT bool web_reload_texture(WebGame *game, int index);

// JSON about the frames and the player, for tests and benchmarks. It lasts until the next call.
PAGE_EXPORT const char *web_report(WebGame *game);

static bool complain(const Problem *problem) {
    fprintf(stderr, "%s\n", problem->text);
    return false;
}

// A guest cannot mend a link, so a value that is no good is left out and the game goes on.
static void take_option(WebGame *game, const char *key) {
    char text[OPTION_CAPACITY];
    Problem problem;
    if (page_option(key, text, sizeof text) &&
        !settings_give_flag(game->settings, key, text, &game->config, &problem)) {
        complain(&problem);
    }
}

// The name is typed on the first screen, so it is kept, like one that is typed in the menus.
static void take_name(WebGame *game) {
    char typed[OPTION_CAPACITY];
    Problem problem;
    if (page_option("name", typed, sizeof typed)) {
        text_make_plain(game->config.preferences.name, NAME_CAPACITY, typed);
        if (!settings_save(game->settings, "name", &game->config, &problem)) {
            complain(&problem);
        }
    }
}

// The page joins the server that served it, or plays alone if a plain web host did.
static void take_purpose(ClientSettings *config) {
    char flag[OPTION_CAPACITY];
    config->is_in_page = true;
    config->autoplay = page_option("autoplay", flag, sizeof flag);
    config->play = !page_option("server", config->server.text, sizeof config->server.text);
    config->page_server = config->play ? NULL : page_transport_create();
}

static bool read_settings(WebGame *game) {
    static const char *const keys[] = {"colour", "quality", "password", "log"};
    char program[] = "snowmaze";
    int status = 0;
    game->settings =
        settings_start(&client_settings_def, 1, (char *[]){program, NULL}, &game->config, &status);
    if (game->settings == NULL) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        take_option(game, keys[i]);
    }
    take_name(game);
    preferences_read_keys(&game->config.preferences);
    take_purpose(&game->config);
    return true;
}

WebGame *web_open(void) {
    WebGame *game = memory_allocate(1, sizeof *game);
    ClientSettings *config = &game->config;
    Problem problem;
    if (!read_settings(game)) {
        free(game);
        return NULL;
    }
    WindowDef window = {.full_screen = config->preferences.full_screen}; // The page has the size.
    if (display_open(&game->display, window, &config->preferences, clock_now(), &problem)) {
        game->display.draws_after_presenting = true;
        game->app = app_open(&game->display, game->settings, config, &problem);
    }
    if (game->app == NULL) {
        complain(&problem);
        return NULL;
    }
    return game;
}

bool web_restore_graphics(WebGame *game) {
    Problem problem;
    return display_reload(&game->display, &problem) || complain(&problem);
}

bool web_frame(WebGame *game, bool is_urgent) {
    if (!is_urgent && clock_now() < app_next_frame(game->app) - refresh_jitter) {
        return true;
    }
    canvas_set_least_scale(ui_canvas(game->display.ui), least_point_size * page_pixel_ratio());
    if (!app_frame(game->app)) {
        int tokens = 0;
        Problem problem;
        app_close(game->app, &tokens, &problem);
        return false;
    }
    page_show_keyboard(ui_wants_text(game->display.ui));
    if (app_take_maze_file_request(game->app)) {
        page_ask_for_mazes();
    }
    return true;
}

bool web_is_joining(const WebGame *game) {
    return app_is_joining(game->app);
}

bool web_reload_texture(WebGame *game, int index) {
    Materials *materials = renderer_materials(game->display.renderer);
    return texture_cache_reload(materials_textures(materials), index);
}

static void report_view(cJSON *report, const View *view) {
    cJSON_AddNumberToObject(report, "level", view->level->number);
    cJSON_AddNumberToObject(report, "score", view->score);
    cJSON_AddBoolToObject(report, "playing", view->phase == PHASE_PLAYING);
    cJSON_AddNumberToObject(report, "snowballs", view->snowballs);
    cJSON_AddNumberToObject(report, "yaw", (double)view->subject.yaw);
    cJSON_AddItemToObject(report, "position", cJSON_CreateFloatArray(view->subject.position, 3));
    cJSON_AddNumberToObject(report, "mispredictions", view->link.mispredictions);
}

const char *web_report(WebGame *game) {
    cJSON *report = cJSON_CreateObject();
    cJSON_AddNumberToObject(report, "frames", game->display.work.frames);
    cJSON_AddNumberToObject(report, "work_ms_median",
                            frame_meter_percentile(&game->display.work, 0.5));
    cJSON_AddStringToObject(report, "quality", quality_names[game->display.options.quality]);
    if (app_view(game->app) != NULL) {
        report_view(report, app_view(game->app));
    }
    free(game->report);
    game->report = json_finish(report);
    return game->report;
}
