// The settings of snowmaze-server.
#pragma once

#include "common/log/log.h"
#include "common/net/endpoint.h"
#include "common/os/files.h"
#include "common/settings/settings.h"
#include "server/net/server.h"
#include "server/records/cache.h"

enum {
    MAX_FIRST_LEVEL = 1000,
    COMMAND_LIMIT = 512,                      // In bytes.
    SETTING_TEXT_CAPACITY = sizeof(Path) + 1, // Holds any setting's value as text.
};

typedef struct {
    ServerOptions options;
    char bind[sizeof(HostText)];
    int32_t port;
    int32_t web_port;
    char web_bind[sizeof(HostText)]; // If it is empty, `bind` is used.
    char web_dir[sizeof(Path)];
    char trusted_proxies[512];
    bool open_port;
    int32_t max_players;
    bool allow_list, vote_kick;
    Mode mode;
    char maze[sizeof(Path)]; // If it is empty, the mazes are generated.
    int32_t seed;            // A negative seed asks for a random one.
    bool daily;
    int32_t level;
    bool cheats;
    int32_t tick_rate;
    char data_dir[sizeof(Path)]; // If it is empty, the user's data folder is used.
    LogFormat log_format;
    int32_t metrics_port;
    char metrics_bind[sizeof(HostText)];
    int32_t fleet_patience;
    int32_t lobby_seconds;
    Rules rules; // They are incomplete; use server_settings_rules.

    bool print_maze;
    char query[sizeof(EndpointText)];
    char command[COMMAND_LIMIT + 1];
    bool json;
} ServerSettings;

extern const SettingsDef server_settings_def;

Rules server_settings_rules(const ServerSettings *config);

// The date of the daily maze, or NO_DATE if that is not what is played.
Date server_settings_today(const ServerSettings *config);

// The world has a random seed unless the settings give one.
WorldDef server_settings_world(const ServerSettings *config);

// Equal rules give an equal category, however they were set. Categories are stored in the records,
// so existing rules must keep their names and their order.
Category server_settings_category(const ServerSettings *config, const Settings *settings);

bool server_settings_folder(const ServerSettings *config, Path *out, Problem *problem);

// Refuses a path that begins with ~, which people expect to be expanded.
bool server_settings_check_path(const char *text, Problem *problem);

// Whether that setting cannot change while the server runs.
bool server_setting_is_fixed(const char *key);

// Overwrites the settings that cannot change with those of `running`.
void server_settings_keep_fixed(ServerSettings *config, const ServerSettings *running);

// Whether a change of that setting starts the game afresh.
bool server_setting_restarts_game(const char *key);
