#include "server/service/settings.h"

#include "common/base/string_builder.h"
#include "common/base/text.h"
#include "common/os/clock.h"
#include "common/os/paths.h"
#include "common/protocol/limits.h"
#include "common/world/rule_table.h"
#include "server/service/proxies.h"

#include <sodium.h>

#include <stdlib.h>
#include <string.h>

#define FIELD(member) SETTING_FIELD(ServerSettings, member)

// When a change of a setting takes effect, if that is not at once. A row's `extra` points at one.
typedef enum { EFFECT_AT_ONCE, EFFECT_IN_NEW_GAME, EFFECT_AT_NEXT_START } Effect;
#define RESTARTS_GAME .extra = (&(const Effect){EFFECT_IN_NEW_GAME})
#define NEEDS_NEXT_START .extra = (&(const Effect){EFFECT_AT_NEXT_START})

bool server_settings_check_path(const char *text, Problem *problem) {
    return text[0] != '~' || problem_set(problem, "Only a shell knows ~. Spell the folder out.");
}

static bool check_web_bind(const char *text, Problem *problem) {
    return text[0] == '\0' || address_check_bind(text, problem);
}

static const Setting table[] = {
    {"name", SETTING_TEXT, FIELD(options.name), .initial = "Snowmaze",
     .help = "The name that players see."},
    {"bind", SETTING_TEXT, FIELD(bind), NEEDS_NEXT_START, .initial = "any",
     .check = address_check_bind, .value_name = "ADDRESS",
     .help =
         "The IP address to listen on: any for all, of IPv4 and IPv6; 0.0.0.0 for all of IPv4."},
    {"port", SETTING_INT, FIELD(port), NEEDS_NEXT_START, .initial = "27272", .max = UINT16_MAX,
     .help = "The UDP port; 0 picks a free one."},
    {"web_port", SETTING_INT, FIELD(web_port), NEEDS_NEXT_START, .max = UINT16_MAX,
     .help = "The TCP port of the page for browsers and its WebSocket; 0 for none."},
    {"web_bind", SETTING_TEXT, FIELD(web_bind), NEEDS_NEXT_START, .check = check_web_bind,
     .value_name = "ADDRESS",
     .help = "The address on which those are served; empty for the same as bind."},
    {"web_dir", SETTING_TEXT, FIELD(web_dir), NEEDS_NEXT_START, .check = server_settings_check_path,
     .value_name = "FOLDER",
     .help = "The folder of the page's files; empty for the page that came with the server."},
    {"trusted_proxies", SETTING_TEXT, FIELD(trusted_proxies), .check = proxies_check,
     .value_name = "ADDRESSES",
     .help = "The addresses or ranges whose X-Forwarded-For is believed, with commas between."},
    {"open_port", SETTING_BOOL, FIELD(open_port), NEEDS_NEXT_START,
     .help = "Ask the home router, by NAT-PMP or UPnP, to forward the game's port and the page's."},
    {"max_players", SETTING_INT, FIELD(max_players), NEEDS_NEXT_START, .initial = "64", .min = 1,
     .max = MAX_PLAYERS, .help = "How many can play at once."},
    {"max_per_address", SETTING_INT, FIELD(options.max_per_address), .initial = "16", .min = 1,
     .max = MAX_PLAYERS,
     .help = "How many can join from one address. Loopback is exempt, but a proxy is not."},
    {"password", SETTING_TEXT, FIELD(options.password), .secret = true,
     .help = "What players must know to join; empty for nothing."},
    {"allow_list", SETTING_BOOL, FIELD(allow_list),
     .help = "Admit only admins, moderators and the keys that the command allow has listed."},
    {"reserved_slots", SETTING_INT, FIELD(options.reserved_slots), .max = MAX_PLAYERS,
     .help = "How many of the max_players places are kept for admins and moderators."},
    {"idle_kick_ms", SETTING_INT, FIELD(options.idle_kick_ms), .initial = "180000", .max = 86400000,
     .help = "On a full server, a player who has done nothing for this long gives way to a "
             "newcomer; 0 for never."},
    {"vote_kick", SETTING_BOOL, FIELD(vote_kick), .initial = "true",
     .help = "Let the players vote someone out for ten minutes."},
    {"welcome", SETTING_TEXT, FIELD(options.welcome), .help = "A line of chat for whoever joins."},
    {"mode", SETTING_CHOICE, FIELD(mode), RESTARTS_GAME, .initial = "arena", .choices = mode_names,
     .help = "The kind of game, which gives the rules their defaults."},
    {"maze", SETTING_TEXT, FIELD(maze), .check = server_settings_check_path,
     .value_name = "FILE_OR_FOLDER",
     .help =
         "A maze file, a folder of them to play in the order of their names, or the name of a "
         "maze that is shipped or in mazes/ in data_dir; random, or empty, for generated mazes."},
    {"seed", SETTING_INT, FIELD(seed), NEEDS_NEXT_START, .initial = "-1", .min = -1,
     .max = INT32_MAX, .help = "The same seed gives the same mazes; -1 picks one at random."},
    {"daily", SETTING_BOOL, FIELD(daily), RESTARTS_GAME,
     .help = "Play the daily maze: an expedition seeded by the UTC date, with a leaderboard for "
             "each day. It makes expedition the default mode, and does nothing in another."},
    {"level", SETTING_INT, FIELD(level), RESTARTS_GAME, .initial = "1", .min = 1,
     .max = MAX_FIRST_LEVEL, .help = "The first level. A run that skips levels sets no records."},
    {"bots", SETTING_INT, FIELD(options.bots), .max = MAX_PLAYERS,
     .help = "Bots fill the game up to this many players, and make way for people."},
    {"bot_skill", SETTING_CHOICE, FIELD(options.bot_skill), .initial = "normal",
     .choices = skill_names, .help = "How well the bots play."},
    {"lobby_seconds", SETTING_INT, FIELD(lobby_seconds), NEEDS_NEXT_START, .initial = "30",
     .max = 3600,
     .help = "The longest that a match of timed rounds waits for everyone to be ready; 0 for no "
             "lobby."},
    {"mode_vote", SETTING_BOOL, FIELD(options.mode_vote), .initial = "true",
     .help = "After a match of timed rounds, let the players vote on the next mode."},
    {"cheats", SETTING_BOOL, FIELD(cheats), RESTARTS_GAME,
     .help = "Let players fly, as they may by default in sandbox. Such a run sets no records."},
    {"tick_rate", SETTING_INT, FIELD(tick_rate), NEEDS_NEXT_START, .initial = "60",
     .min = MIN_TICK_RATE, .max = MAX_TICK_RATE, .help = "Steps of the game in a second."},
    {"snapshot_rate", SETTING_INT, FIELD(options.snapshot_rate), .initial = "30", .min = 5,
     .max = MAX_TICK_RATE,
     .help = "Updates to each player in a second. No more than one is sent in a tick."},
    {"data_dir", SETTING_TEXT, FIELD(data_dir), NEEDS_NEXT_START,
     .check = server_settings_check_path, .value_name = "FOLDER",
     .help = "Where the server's key, records and command socket go; empty for "
             "$XDG_DATA_HOME/snowmaze."},
    {"log_format", SETTING_CHOICE, FIELD(log_format), NEEDS_NEXT_START, .initial = "text",
     .choices = log_format_names, .help = "How the log on standard output is written."},
    {"metrics_port", SETTING_INT, FIELD(metrics_port), NEEDS_NEXT_START, .max = UINT16_MAX,
     .help = "The TCP port for /metrics and /healthz; 0 for none."},
    {"metrics_bind", SETTING_TEXT, FIELD(metrics_bind), NEEDS_NEXT_START, .initial = "127.0.0.1",
     .check = address_check_bind, .value_name = "ADDRESS",
     .help = "The IP address on which those are served."},
    {"fleet_patience", SETTING_INT, FIELD(fleet_patience), NEEDS_NEXT_START, .initial = "120",
     .max = 86400, .value_name = "SECONDS",
     .help = "Under Agones, how long an empty server waits for players who dropped out, or who "
             "were allocated to it and have not come."},
    {"rules", SETTING_GROUP, FIELD(rules), .members = RULE_SETTINGS,
     .help = "The rules of the game. Their defaults depend on the mode, and changed rules have a "
             "leaderboard of their own."},

    {"print_maze", SETTING_BOOL, FIELD(print_maze), .flag_only = true,
     .help = "Draw the first level as text, and exit."},
    {"query", SETTING_TEXT, FIELD(query), .flag_only = true, .check = endpoint_check,
     .value_name = "HOST[:PORT]",
     .help = "Print that server's status as JSON, and exit. \"lan\" asks all on this network."},
    {"command", SETTING_TEXT, FIELD(command), .flag_only = true, .secret = true,
     .help = "Give a command, such as \"help\", to the running server that has the same data_dir "
             "and port, and exit."},
    {"json", SETTING_BOOL, FIELD(json), .flag_only = true,
     .help = "With --command, print the answer as one JSON object."},
    {0},
};

static void imply_defaults(void *values) {
    ServerSettings *config = values;
    config->mode = config->daily ? MODE_EXPEDITION : config->mode;
}

static void derive_defaults(void *values) {
    ServerSettings *config = values;
    config->rules = rules_of_mode(config->mode);
    config->cheats = config->rules.shared.move.cheats;
}

static bool check_flags(const void *values, Problem *problem) {
    const ServerSettings *config = values;
    return !config->json || config->command[0] != '\0' || config->query[0] != '\0' ||
           problem_set(problem, "--json goes with --command. The log has --log-format json.");
}

const SettingsDef server_settings_def = {
    .program = "snowmaze-server",
    .summary = "Hosts a game of Snowmaze.",
    .environment_prefix = "SNOWMAZE_SERVER_",
    .default_file = "server.json",
    .table = table,
    .size = sizeof(ServerSettings),
    .derive_defaults = derive_defaults,
    .imply_defaults = imply_defaults,
    .check = check_flags,
};

Rules server_settings_rules(const ServerSettings *config) {
    return rules_finish(config->rules, config->tick_rate, config->cheats);
}

Date server_settings_today(const ServerSettings *config) {
    return config->daily && config->mode == MODE_EXPEDITION ? clock_utc_date() : NO_DATE;
}

WorldDef server_settings_world(const ServerSettings *config) {
    WorldDef def = {
        .rules = server_settings_rules(config),
        .seed = (uint64_t)config->seed,
        .first_level = config->level,
        .max_players = config->max_players,
        .lobby_ms = config->lobby_seconds * 1000,
        .today = server_settings_today(config),
    };
    if (config->seed < 0) {
        randombytes_buf(&def.seed, sizeof def.seed);
    }
    return def;
}

static bool is_rule(const char *key) {
    return strncmp(key, "rules.", strlen("rules.")) == 0;
}

// Returns a line for each rule that differs from the mode's own. The caller frees the result.
static char *list_changed_rules(const ServerSettings *config, const Settings *settings) {
    ServerSettings plain = {.rules = rules_of_mode(config->mode)};
    // Release 1.0 had this smaller radius, and copies of its example files still spell it out.
    // It only makes a level harder, so those servers keep their leaderboards.
    if (config->mode != MODE_CRAWL && config->rules.shared.pickup_radius == FIXED_ONE) {
        plain.rules.shared.pickup_radius = FIXED_ONE;
    }
    StringBuilder *out = &(StringBuilder){0};
    const char *key = NULL;
    for (int i = 0; (key = settings_key(settings, i)) != NULL; i++) {
        char value[SETTING_TEXT_CAPACITY];
        Problem problem;
        if (is_rule(key) && settings_differ(settings, key, config, &plain) &&
            settings_get(settings, key, config, value, sizeof value, &problem)) {
            string_printf(out, "%s=%s\n", key, value);
        }
    }
    return string_finish(out);
}

Category server_settings_category(const ServerSettings *config, const Settings *settings) {
    Category category = {.mode = config->mode};
    char *changes = list_changed_rules(config, settings);
    if (changes[0] != '\0') {
        uint8_t digest[crypto_hash_sha256_BYTES];
        crypto_hash_sha256(digest, (const uint8_t *)changes, strlen(changes));
        sodium_bin2hex(category.variant, sizeof category.variant, digest,
                       sizeof category.variant / 2);
    }
    free(changes);
    return category;
}

bool server_settings_folder(const ServerSettings *config, Path *out, Problem *problem) {
    text_copy(out->text, sizeof out->text, config->data_dir);
    return out->text[0] != '\0' || path_of_user_folder(FOLDER_DATA, out, problem);
}

static Effect effect_of(const char *key) {
    for (const Setting *row = table; row->name != NULL; row++) {
        if (text_equal_any_case(key, row->name) && (row->flag_only || row->extra != NULL)) {
            return row->flag_only ? EFFECT_AT_NEXT_START : *(const Effect *)row->extra;
        }
    }
    return is_rule(key) ? EFFECT_IN_NEW_GAME : EFFECT_AT_ONCE;
}

bool server_setting_is_fixed(const char *key) {
    return effect_of(key) == EFFECT_AT_NEXT_START;
}

void server_settings_keep_fixed(ServerSettings *config, const ServerSettings *running) {
    for (const Setting *row = table; row->name != NULL; row++) {
        if (server_setting_is_fixed(row->name)) {
            memcpy((char *)config + row->offset, (const char *)running + row->offset, row->size);
        }
    }
}

bool server_setting_restarts_game(const char *key) {
    return effect_of(key) == EFFECT_IN_NEW_GAME;
}
