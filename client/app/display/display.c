#include "client/app/display/display.h"

#include "client/gl/driver.h"
#include "common/base/integer.h"
#include "common/os/clock.h"
#include "common/os/paths.h"

#include <assert.h>
#include <stdio.h>

static bool display_load_icon(Display *display, const char *data_folder, Problem *problem) {
    Path path;
    Image icon;
    if (!path_join(&path, data_folder, "assets/icon.png", problem) ||
        !image_load(path.text, &icon, problem)) {
        return false;
    }
    window_set_icon(display->window, &icon);
    image_destroy(&icon);
    return true;
}

static bool display_load(Display *display, Problem *problem) {
    Path data;
    Path overrides;
    if (!path_of_game_data(&data, problem)) {
        return false;
    }
    bool has_overrides = overrides_folder(&overrides, problem); // A user may have no home.
    display->ui = ui_create(data.text, problem);
    display->canvas_renderer =
        display->ui != NULL ? canvas_renderer_create(data.text, problem) : NULL;
    RendererDef def = {.data_folder = data.text,
                       .override_folder = has_overrides ? overrides.text : NULL};
    display->renderer = display->canvas_renderer != NULL ? renderer_create(&def, problem) : NULL;
    return display->renderer != NULL && display_load_icon(display, data.text, problem);
}

static void display_take_options(Display *display, const Preferences *preferences) {
    static_assert((int)QUALITY_SETTING_AUTO == (int)QUALITY_COUNT,
                  "each other QualitySetting is a Quality");
    display->is_automatic = preferences->quality == QUALITY_SETTING_AUTO;
    display->options.quality =
        display->is_automatic ? display->automatic.quality : (Quality)preferences->quality;
    display->options.msaa = preferences->msaa;
    display->options.render_scale = preferences->render_scale;
}

bool display_open(Display *display, WindowDef window, const Preferences *preferences,
                  Micros launched, Problem *problem) {
    *display = (Display){
        .window = window_open(window, problem),
        .options = render_options_default(),
        .launched = launched,
    };
    Path data;
    if (display->window == NULL || !path_of_game_data(&data, problem)) {
        return false;
    }
    gl_debug_output_start(&display->gl_messages);
    display->automatic = auto_quality_start(gl_driver_is_software());
    display_take_options(display, preferences);
    display->options.warms_up_shaders = false; // The first frame has enough to do.
    display->precompiler = precompiler_start(data.text, &display->options);
    if (!display_load(display, problem)) {
        return false;
    }
    precompiler_finish_title(display->precompiler, display->renderer);
    return true;
}

static void display_unload(Display *display) {
    renderer_destroy(display->renderer);
    canvas_renderer_destroy(display->canvas_renderer);
    ui_destroy(display->ui);
}

void display_close(Display *display) {
    precompiler_destroy(display->precompiler);
    display_unload(display);
    window_close(display->window);
}

bool display_reload(Display *display, Problem *problem) {
    display_unload(display);
    return display_load(display, problem);
}

static bool display_is_visible(const Display *display) {
    return display->size.width > 0 && display->size.height > 0;
}

void display_draw_scene(Display *display, const Preferences *preferences, const View *view,
                        const Camera *camera) {
    display_take_options(display, preferences);
    window_set_full_screen(display->window, preferences->full_screen);
    window_set_vsync(display->window, preferences->vsync);

    display->size = window_framebuffer(display->window);
    if (display_is_visible(display)) {
        renderer_draw(display->renderer, view, camera, &display->options, display->size.width,
                      display->size.height);
    }
}

void display_draw_ui(Display *display) {
    if (display_is_visible(display)) {
        display->draw_calls =
            renderer_statistics(display->renderer).draw_calls +
            canvas_renderer_draw(display->canvas_renderer, ui_canvas(display->ui));
        display->most_draw_calls = int_max(display->most_draw_calls, display->draw_calls);
    }
}

bool display_present(Display *display, Micros began) {
    bool is_visible = display_is_visible(display);
    if (is_visible) {
        frame_meter_add(&display->work, clock_now() - began);
        window_present(display->window);
    }
    Micros shown = clock_now();
    if (is_visible && display->first_frame == 0) {
        display->first_frame = shown - display->launched;
    } else if (is_visible) {
        frame_meter_add(&display->meter, shown - display->last_shown - display->saving_time);
        if (display->is_automatic) {
            began = display->draws_after_presenting ? display->last_shown : began;
            auto_quality_update(&display->automatic,
                                (float)(shown - began - display->saving_time) / (float)SECOND);
        }
    }
    // A warm-up would stall this thread on a shader that the other is about to compile.
    display->options.warms_up_shaders = precompiler_update(display->precompiler);
    display->last_shown = shown;
    display->saving_time = 0;
    return is_visible;
}

bool display_save(Display *display, const char *path, Problem *problem) {
    if (!display_is_visible(display)) {
        return problem_set(problem, "There is no picture to save while the window is minimised.");
    }
    Micros began = clock_now();
    Image image = image_of_framebuffer(display->size.width, display->size.height);
    bool saved = image_save(&image, path, problem);
    image_destroy(&image);
    display->saving_time += clock_now() - began;
    return saved;
}

static bool first_free_path(Path *path, Problem *problem) {
    Path folder;
    if (!path_of_user_folder(FOLDER_DATA, &folder, problem)) {
        return false;
    }
    for (int number = 1;; number++) {
        char name[64];
        snprintf(name, sizeof name, "screenshots/snowmaze-%04d.png", number);
        if (!path_join(path, folder.text, name, problem)) {
            return false;
        }
        if (!file_exists(path->text)) {
            return folder_create_for(path->text, problem);
        }
    }
}

Problem display_save_numbered(Display *display) {
    Problem outcome;
    Path path;
    if (first_free_path(&path, &outcome) && display_save(display, path.text, &outcome)) {
        problem_set(&outcome, "Saved %s", path.text);
    }
    return outcome;
}
