// snowmaze: the game in a window.
#include "client/app/app.h"
#include "client/app/tools/benchmark_run.h"
#include "client/app/tools/override_report.h"
#include "common/base/text.h"
#include "common/os/clock.h"
#include "common/os/process.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static double milliseconds(Micros span) {
    return (double)span / (double)MILLISECOND;
}

static int frames_shown(const Display *display) {
    return display->meter.frames + (display->first_frame != 0);
}

static void print_report_as_json(const Display *display, int tokens) {
    const FrameMeter *meter = &display->meter;
    printf("{\"frames\":%d,\"fps\":%.2f,\"frame_ms_p99\":%.2f,\"frame_ms_max\":%.2f,"
           "\"first_frame_ms\":%.1f,\"draw_calls\":%d,\"quality\":\"%s\",\"gl_messages\":%d,"
           "\"tokens\":%d,\"work_ms_median\":%.2f}\n",
           frames_shown(display), frame_meter_rate(meter), frame_meter_percentile(meter, 0.99),
           milliseconds(meter->longest), milliseconds(display->first_frame),
           display->most_draw_calls, quality_names[display->options.quality], display->gl_messages,
           tokens, frame_meter_percentile(&display->work, 0.5));
}

static void print_report_as_text(const Display *display) {
    const FrameMeter *meter = &display->meter;
    printf("%d frames of %dx%d at quality %s: %.1f a second, 99%% within %.1f ms, at most %d draw "
           "calls.\n",
           frames_shown(display), display->size.width, display->size.height,
           quality_names[display->options.quality], frame_meter_rate(meter),
           frame_meter_percentile(meter, 0.99), display->most_draw_calls);
}

static bool play(Display *display, Settings *settings, ClientSettings *config, int *tokens,
                 Problem *problem) {
    App *app = app_open(display, settings, config, problem);
    if (app == NULL) {
        return false;
    }
    while (app_frame(app)) {
        clock_sleep_until(app_next_frame(app));
    }
    return app_close(app, tokens, problem);
}

// A host may be named snowmaze too, but then only its port follows the colon.
static bool is_invite(const char *server) {
    static const char scheme[] = "snowmaze:";
    if (!text_starts_with_any_case(server, scheme)) {
        return false;
    }
    const char *rest = &server[strlen(scheme)];
    return rest[strspn(rest, "0123456789")] != '\0';
}

int main(int argc, char **argv) {
    Micros launched = clock_now();
    ClientSettings config = {0};
    int status = EXIT_SUCCESS;
    Settings *settings = settings_start(&client_settings_def, argc, argv, &config, &status);
    if (settings == NULL) {
        return status;
    }
    if (config.check_overrides) {
        settings_destroy(settings);
        return override_report_print();
    }
    preferences_read_keys(&config.preferences);
    // These flags have always started arena, and scripts depend on it.
    if ((config.play || config.autoplay) && !settings_given(settings, "mode")) {
        config.preferences.mode = MODE_ARENA;
    }
    // Any web page can start the game with an invite, so a saved password is not for its server.
    if (is_invite(config.server.text) && !settings_overrides_file(settings, "password")) {
        config.password[0] = '\0';
    }

    process_defer_interrupts();
    // A size that is given is in pixels, which screenshots and benchmarks depend on.
    WindowDef window = {.size = {config.size.width, config.size.height},
                        .grows_with_scale = !settings_given(settings, "size") && !config.benchmark,
                        .full_screen = config.preferences.full_screen};
    Display display;
    Problem problem;
    int tokens = 0;
    bool succeeded = display_open(&display, window, &config.preferences, launched, &problem) &&
                     (config.benchmark ? benchmark_run(&display, &config, &problem)
                                       : play(&display, settings, &config, &tokens, &problem));
    if (!succeeded) {
        fprintf(stderr, "snowmaze: %s\n", problem.text);
    } else if (config.json) {
        print_report_as_json(&display, tokens);
    } else if (config.benchmark) {
        print_report_as_text(&display);
    }
    display_close(&display);
    settings_destroy(settings);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
