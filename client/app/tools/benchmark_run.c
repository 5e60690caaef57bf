#include "client/app/tools/benchmark_run.h"

#include "client/hud/hud.h"
#include "common/os/clock.h"

#include <stdio.h>

static void draw_frame(Display *display, const Preferences *preferences, Benchmark *benchmark,
                       Hud *hud, int frame) {
    const float seconds = (float)BENCHMARK_STEP;
    Camera camera;
    const View *view = benchmark_view(benchmark, frame * BENCHMARK_STEP, &camera);
    hud_update(hud, view, seconds);
    display_draw_scene(display, preferences, view, &camera);
    ui_begin(display->ui, &(UiInput){display->size.width, display->size.height, seconds,
                                     .pointer_x = -1, .pointer_y = -1});
    hud_draw(hud, display->ui, view, &camera, &(HudOptions){0});
    ui_end(display->ui);
    display_draw_ui(display);
}

bool benchmark_run(Display *display, const ClientSettings *config, Problem *problem) {
    Preferences preferences = config->preferences;
    preferences.vsync = false;
    Benchmark *benchmark = benchmark_create(config->benchmark_scene);
    Hud *hud = hud_create();
    Micros end = clock_now() + (Micros)(config->seconds * (float)SECOND);
    bool succeeded = true;
    bool is_last = false;
    for (int frame = 0; !is_last; frame++) {
        Micros began = clock_now();
        window_poll(display->window, preferences.dead_zone, 0);
        is_last = frame == BENCHMARK_FRAMES - 1 || window_should_close(display->window) ||
                  (config->seconds > 0 && clock_now() >= end);
        draw_frame(display, &preferences, benchmark, hud, frame);
        if (is_last && config->screenshot.text[0] != '\0') {
            succeeded = display_save(display, config->screenshot.text, problem);
        }
        display_present(display, began);
    }
    for (Problem message; renderer_take_message(display->renderer, &message);) {
        fprintf(stderr, "snowmaze: %s\n", message.text);
    }
    hud_destroy(hud);
    benchmark_destroy(benchmark);
    return succeeded;
}
