#include "client/app/client_settings.h"

#include "common/autopilot/autopilot.h"
#include "common/base/build_config.h"

#define FIELD(member) SETTING_FIELD(ClientSettings, member)
#define PREFERENCE(member) SETTING_FIELD(ClientSettings, preferences.member)

static const char *const quality_setting_names[] = {"low", "medium", "high", "auto", NULL};
static const char *const hat_names[HAT_COUNT + 1] = {"cap",     "top_hat", "crown",
                                                     "antlers", "helmet",  "cone"};
static const char *const logging_names[] = {"off", "text", "json", NULL};

static bool check_recent(const char *text, Problem *problem) {
    RecentServers recent;
    return recent_parse(text, &recent, problem);
}

static const Setting table[] = {
    {"server", SETTING_TEXT, FIELD(server.text), .flag_only = true, .value_name = "HOST[:PORT]",
     .check = endpoint_check, .help = "Join that server, or the one that an invite names."},
    {"play", SETTING_BOOL, FIELD(play), .flag_only = true,
     .help = "Go straight into a local game."},
    {"daily", SETTING_BOOL, FIELD(daily), .flag_only = true,
     .help = "Go straight into today's daily maze, alone."},
    {"autoplay", SETTING_BOOL, FIELD(autoplay), .flag_only = true,
     .help = "Let the autopilot steer. With no server named, it starts a local game."},
    {"record", SETTING_TEXT, FIELD(record.text), .flag_only = true, .value_name = "FILE",
     .help = "Record the first game of this run."},
    {"replay", SETTING_TEXT, FIELD(replay.text), .flag_only = true, .value_name = "FILE",
     .help = "Play a recording."},
    {"benchmark", SETTING_BOOL, FIELD(benchmark), .flag_only = true,
     .help = "Draw a fixed walk as fast as possible, report and exit."},
    {"benchmark_scene", SETTING_CHOICE, FIELD(benchmark_scene), .flag_only = true,
     .choices = benchmark_scene_names, .help = "What --benchmark draws."},
    {"check_overrides", SETTING_BOOL, FIELD(check_overrides), .flag_only = true,
     .help =
         "Say which texture, model, material, theme or lighting each file in " BUILD_OVERRIDE_FOLDER
         " replaces, or why it does not, and exit. The status is 2 if any is ignored."},
    {"seconds", SETTING_FLOAT, FIELD(seconds), .flag_only = true, .max = 1e6, .value_name = "S",
     .help = "Exit that long after the game has begun; 0 for never."},
    {"screenshot", SETTING_TEXT, FIELD(screenshot.text), .flag_only = true, .value_name = "FILE",
     .help = "Save the last frame as a PNG."},
    {"json", SETTING_BOOL, FIELD(json), .flag_only = true,
     .help = "End with one line of JSON about the frames drawn and the tokens taken."},

    {"name", SETTING_TEXT, PREFERENCE(name), .initial = "Player",
     .help = "What the other players see you as."},
    {"colour", SETTING_COLOUR, PREFERENCE(colour),
     .help = "Your colour; with auto the server picks one."},
    {"hat", SETTING_CHOICE, PREFERENCE(hat), .choices = hat_names,
     .help = "What you wear on your head."},
    {"emote", SETTING_CHOICE, PREFERENCE(emote), .choices = emote_names,
     .help = "What your emote key does."},
    {"password", SETTING_TEXT, FIELD(password), .secret = true,
     .help = "The password of the server to join. The menus never save one."},
    {"hints", SETTING_BOOL, PREFERENCE(hints), .initial = "true",
     .help = "Show hints while playing. It turns itself off after your first real game."},

    {"mode", SETTING_CHOICE, PREFERENCE(mode), .initial = "party", .choices = mode_names,
     .help = "The mode of a local or hosted game. Unless it is given, --play and --autoplay play "
             "arena."},
    {"maze", SETTING_TEXT, PREFERENCE(maze.text), .value_name = "FILE_OR_FOLDER",
     .help = "The maze of a local or hosted game: a file, a folder of them to play in the order of "
             "their names, or a name that the menu shows; random, or empty, for generated mazes."},
    {"bots", SETTING_INT, PREFERENCE(bots), .initial = "2", .max = MAX_LOCAL_BOTS,
     .help = "How many bots keep you company in a local or hosted game. Each person who joins "
             "takes the place of one."},
    {"companions", SETTING_INT, PREFERENCE(companions), .max = MAX_COMPANIONS,
     .help = "The same for an expedition, which does not use `bots`."},
    {"bot_skill", SETTING_CHOICE, PREFERENCE(bot_skill), .initial = "easy", .choices = skill_names,
     .help = "How well those bots play."},
    {"seed", SETTING_INT, FIELD(seed), .initial = "-1", .min = -1, .max = INT32_MAX,
     .help = "The seed of a local or hosted game's mazes; -1 for new ones every time."},
    {"host_name", SETTING_TEXT, PREFERENCE(host_name), .initial = "Snowmaze",
     .help = "What a game that you host is called."},
    {"host_bind", SETTING_TEXT, PREFERENCE(host_bind.text), .initial = "any",
     .value_name = "ADDRESS", .check = address_check_bind,
     .help = "The IP address on which a hosted game listens; any for all, of IPv4 and IPv6."},
    {"host_port", SETTING_INT, PREFERENCE(host_port), .initial = "27272", .max = UINT16_MAX,
     .help = "The UDP port of a hosted game; 0 picks a free one."},
    {"open_port", SETTING_BOOL, PREFERENCE(open_port),
     .help = "Ask the home router, by NAT-PMP or UPnP, to forward the ports of a hosted game."},
    {"lan_search", SETTING_BOOL, PREFERENCE(lan_search), .initial = "true",
     .help = "Broadcast on the local network to find games, while the Join screen is open."},
    {"recent_servers", SETTING_TEXT, PREFERENCE(recent_servers.text), .check = check_recent,
     .help = "The servers that the Join screen offers, between commas."},

    {"size", SETTING_SIZE, FIELD(size), .initial = "1280x720", .min = 160, .max = 16384,
     .help = "The size of the window, in pixels. If it is not given, the default grows with the "
             "display scale."},
    {"full_screen", SETTING_BOOL, PREFERENCE(full_screen), .help = "Fill the screen."},
    {"quality", SETTING_CHOICE, PREFERENCE(quality), .initial = "auto",
     .choices = quality_setting_names,
     .help = "How fine the picture is; auto is the best that runs smoothly here."},
    {"msaa", SETTING_INT, PREFERENCE(msaa), .max = 8,
     .help = "Samples for each pixel, to smooth edges; 0 for none."},
    {"render_scale", SETTING_FLOAT, PREFERENCE(render_scale), .initial = "1", .min = 0.25, .max = 2,
     .help = "The scene's resolution as a share of the window's. Text stays sharp."},
    {"field_of_view", SETTING_INT, PREFERENCE(field_of_view), .initial = "100",
     .min = MIN_FIELD_OF_VIEW, .max = MAX_FIELD_OF_VIEW, .help = "Degrees across a 16:9 picture."},
    {"head_bob", SETTING_BOOL, PREFERENCE(head_bob),
     .help = "Let the view rise and fall with each step."},
    {"vsync", SETTING_BOOL, PREFERENCE(vsync), .initial = "true",
     .help = "Wait for the monitor before showing each frame."},
    {"frame_cap", SETTING_INT, PREFERENCE(frame_cap), .initial = "240", .min = MIN_FRAME_CAP,
     .max = MAX_FRAME_CAP, .help = "The most frames to draw in a second."},
    {"volume", SETTING_INT, PREFERENCE(volume), .initial = "70", .max = 100,
     .help = "Loudness, in percent."},
    {"music_volume", SETTING_INT, PREFERENCE(music_volume), .initial = "80", .max = 100,
     .help = "The music's loudness beside the other sounds, in percent; 0 for no music."},

    {"sensitivity", SETTING_FLOAT, PREFERENCE(sensitivity), .initial = "1", .min = 0.1, .max = 5,
     .help = "How far the mouse turns the view."},
    {"invert", SETTING_BOOL, PREFERENCE(invert),
     .help = "Look down when the mouse or the stick goes up."},
    {"dead_zone", SETTING_FLOAT, PREFERENCE(dead_zone), .initial = "0.2", .max = 0.5,
     .help = "The share of a gamepad stick's travel that counts as rest."},
    {"keys", SETTING_GROUP, PREFERENCE(keys), .members = binding_table,
     .help = "Up to four keys for each action, between commas, each named by its place on a US "
             "keyboard."},

    {"log", SETTING_CHOICE, FIELD(log), .choices = logging_names,
     .help = "Write a line to standard output for each change of screen, connection and setting."},
    {0},
};

static bool client_settings_check(const void *values, Problem *problem) {
    const ClientSettings *config = values;
    bool replays = config->replay.text[0] != '\0';
    if ((config->server.text[0] != '\0') + (config->play || config->daily) + replays +
            config->benchmark >
        1) {
        return problem_set(
            problem, "give only one of HOST[:PORT], --play or --daily, --replay and --benchmark");
    }
    if ((replays || config->benchmark) && (config->autoplay || config->record.text[0] != '\0')) {
        return problem_set(problem,
                           "--autoplay and --record need a live game, not --replay or --benchmark");
    }
    return true;
}

const SettingsDef client_settings_def = {
    .program = "snowmaze",
    .summary = "Plays Snowmaze: joins that server, or with none opens the menu.",
    .environment_prefix = "SNOWMAZE_CLIENT_",
    .default_file = "client.json",
    .operand = "server",
    .table = table,
    .size = sizeof(ClientSettings),
    .check = client_settings_check,
};
