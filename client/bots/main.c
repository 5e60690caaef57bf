// snowmaze-bots: simulated clients over real UDP or WebSockets.
#include "client/bots/live_display.h"
#include "common/base/memory.h"
#include "common/http/websocket_client.h"
#include "common/net/query_client.h"
#include "common/os/clock.h"
#include "common/os/process.h"
#include "common/settings/settings.h"

#include <stdio.h>
#include <stdlib.h>

// Each client is updated 30 times a second, in one of these slices, so that a crowd's packets are
// spread over time as those of separate machines would be.
enum {
    SLICES = 8,
    SLICES_PER_SECOND = 30 * SLICES,
    SLICES_PER_REPORT = 6 * SLICES,
    STARTS_PER_SLICE = 2
};

typedef struct {
    const BotOptions *options;
    Endpoint endpoint;
    Address server;
    Bot *bots;
    int started;
    MazeCache maze_cache;
} BotGroup;

static bool start_some(BotGroup *group, Micros now, Problem *problem) {
    for (int i = 0; i < STARTS_PER_SLICE && group->started < group->options->count; i++) {
        group->bots[group->started].maze_cache = &group->maze_cache;
        if (!bot_start(&group->bots[group->started], group->started, group->options, group->server,
                       &group->endpoint.fingerprint, now, problem)) {
            return false;
        }
        group->started++;
    }
    return true;
}

static void update_slice(BotGroup *group, int slice, Micros now) {
    for (int i = slice; i < group->started; i += SLICES) {
        bot_update(&group->bots[i], group->options, now);
    }
    for (int i = 0; i < group->started && group->bots[i].relay != NULL; i++) {
        relay_pump(group->bots[i].relay, now);
    }
}

// Returns false once the levels are cleared, or no client is left.
static bool report_progress(BotGroup *group, LiveDisplay *display) {
    const BotOptions *options = group->options;
    Summary summary = summary_outcomes(group->bots, group->started);
    if (!options->json) {
        live_display_show(display, group->bots, group->started, &summary);
    }
    bool has_levels = options->levels > 0 && summary.levels >= options->levels;
    return !has_levels && (summary.running > 0 || group->started < options->count);
}

static bool play(BotGroup *group, Problem *problem) {
    LiveDisplay display = live_display_create();
    Micros due = clock_now();
    Micros end = group->options->seconds > 0
                     ? due + (Micros)((double)group->options->seconds * SECOND)
                     : INT64_MAX;
    for (int64_t slice = 0; due < end && !process_is_interrupted(); slice++) {
        if (!start_some(group, due, problem)) {
            return false;
        }
        update_slice(group, (int)(slice % SLICES), due);
        if (slice % SLICES_PER_REPORT == 0 && !report_progress(group, &display)) {
            break;
        }
        // The loop catches up after a short delay, so that the clients' clocks tick evenly.
        Micros now = clock_now();
        due = now - due > SECOND / 10 ? now : due + SECOND / SLICES_PER_SECOND;
        clock_sleep_until(due);
    }
    return true;
}

static bool conclude(const BotGroup *group) {
    Summary summary = summary_gather(group->bots, group->started);
    bool all_well = summary_complaints(group->bots, group->started);
    if (group->options->json) {
        summary_print_json(&summary);
    } else {
        summary_print(&summary);
    }
    return all_well;
}

static bool resolve_server(BotGroup *group, Problem *problem) {
    const char *text = group->options->server;
    if (!websocket_url_is_meant(text)) {
        return endpoint_parse(text, &group->endpoint, problem) &&
               query_locate_server(&group->endpoint, &group->server, problem);
    }
    WebSocketUrl url;
    AddressList addresses;
    if (!websocket_url_parse(text, &url, problem) ||
        !endpoint_resolve(&url.endpoint, &addresses, problem)) {
        return false;
    }
    group->endpoint = url.endpoint;
    group->server = addresses.items[0];
    return true;
}

static bool run(const BotOptions *options) {
    BotGroup group = {.options = options, .bots = memory_allocate(options->count, sizeof(Bot))};
    Problem problem;
    bool ok = resolve_server(&group, &problem);
    process_defer_interrupts();
    process_raise_file_limit();
    if (ok && play(&group, &problem)) {
        ok = conclude(&group);
    } else {
        ok = false;
        fprintf(stderr, "%s: %s\n", bot_options_def.program, problem.text);
    }
    for (int i = 0; i < options->count; i++) {
        bot_stop(&group.bots[i]);
    }
    maze_cache_clear(&group.maze_cache);
    free(group.bots);
    return ok;
}

int main(int argc, char **argv) {
    BotOptions options;
    int status = EXIT_SUCCESS;
    Settings *settings = settings_start(&bot_options_def, argc, argv, &options, &status);
    if (settings == NULL) {
        return status;
    }
    status = run(&options) ? EXIT_SUCCESS : EXIT_FAILURE;
    settings_destroy(settings);
    return status;
}
