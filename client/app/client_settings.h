// Every setting and flag of the snowmaze program.
#pragma once

#include "client/menu/preferences.h"
#include "client/render/benchmark.h"
#include "common/net/transport.h"
#include "common/os/files.h"

typedef enum { LOGGING_OFF, LOGGING_TEXT, LOGGING_JSON } Logging;

typedef struct {
    Preferences preferences;
    SettingSize size;
    char password[PASSWORD_CAPACITY];
    int32_t seed;
    Logging log;

    // What this run is to do.
    EndpointText server;
    bool play, daily, autoplay, benchmark, check_overrides, json;
    BenchmarkScene benchmark_scene;
    float seconds;
    Path screenshot, record, replay;

    // These are no settings. A browser's page fills them in.
    bool is_in_page;
    Transport *page_server; // The way to the server that served the page; NULL on a plain web host.
} ClientSettings;

extern const SettingsDef client_settings_def;

// Whether a script waits for this run to end, so that a failure must end it too.
static inline bool client_settings_is_unattended(const ClientSettings *config) {
    return config->seconds > 0 || config->json;
}
