// Saves a few seconds of a party round as numbered PNGs, for the README's animation. The real
// server and client play in simulated time, so the frames are the same on a machine of any speed.
#include "client/app/display.h"
#include "client/hud/hud.h"
#include "client/view/camera_rig.h"
#include "common/os/clock.h"
#include "common/os/files.h"
#include "common/settings/settings.h"
#include "tests/sim/game.h"

#include <cglm/util.h>
#include <stdio.h>
#include <stdlib.h>

enum { PLAYERS = 12, FIELD_OF_VIEW = 90 };

static const Preferences preferences = {.quality = QUALITY_SETTING_HIGH, .render_scale = 1};

typedef struct {
    Path folder;
    SettingSize size;
    MazeTheme theme;
    int32_t seed, scenery_seed, start, frames, step;
    float east, up, south, yaw, pitch;
} Clip;

#define WHOLE(member, least, value, text)                                                          \
    {                                                                                              \
#member, SETTING_INT, SETTING_FIELD(Clip, member), .initial = (value), .min = (least),     \
                                                           .max = 9999, .help = (text)             \
    }

#define NUMBER(member, text)                                                                       \
    {                                                                                              \
#member, SETTING_FLOAT, SETTING_FIELD(Clip, member), .min = -9999, .max = 9999,            \
                                                             .help = (text)                        \
    }

static const char *const place_names[MAZE_THEME_COUNT + 1] = {"none", "village", "dungeon",
                                                              "ice_cave", "garden"};
static const Setting table[] = {
    {"folder", SETTING_TEXT, SETTING_FIELD(Clip, folder), .initial = ".",
     .help = "Where the frames go."},
    {"size", SETTING_SIZE, SETTING_FIELD(Clip, size), .initial = "1280x720", .min = 160,
     .max = 4096, .help = "In pixels."},
    {"theme", SETTING_CHOICE, SETTING_FIELD(Clip, theme), .choices = place_names,
     .help = "The place."},
    WHOLE(seed, 0, "1", "Chooses the maze and the course of the round."),
    WHOLE(scenery_seed, 0, "0", "Chooses the lighting."),
    WHOLE(start, 0, "60", "The ticks before the first frame."),
    WHOLE(frames, 1, "60", "How many to save."),
    WHOLE(step, 1, "3", "The ticks from one frame to the next."),
    NUMBER(up, "The height of a camera that stands still; 0 for the player's eyes and HUD."),
    NUMBER(east, "Its distance from the maze's west side."),
    NUMBER(south, "Its distance from the maze's north side."),
    NUMBER(yaw, "Its bearing, in degrees."),
    NUMBER(pitch, "Tilts it up, in degrees."),
    {0},
};
static const SettingsDef def = {
    .program = "render_clip",
    .summary = "Saves a few seconds of a party round between bots as PNGs.",
    .environment_prefix = "SNOWMAZE_CLIP_",
    .operand = "folder",
    .table = table,
    .size = sizeof(Clip),
};

static SimGame *start_round(const Clip *clip) {
    SimDef round = sim_defaults(MODE_PARTY);
    round.world.seed = (uint64_t)clip->seed;
    round.world.rules.maze.theme = (int32_t)clip->theme;
    round.options.bots = PLAYERS;
    SimGame *game = sim_create(&round);
    SimPlayer *player = sim_join(game, "Player");
    player->by_hand = true;
    while (player->view->level == NULL) {
        sim_step(game);
    }
    return game;
}

// The autopilot reads the server's world, as the server's own bots do. If it read the client's
// snapshots, each change to what is sent would make another game of the same seed.
static void play_tick(SimGame *game) {
    SimPlayer *player = game->players[0];
    World *world = (World *)sim_world(game);
    Snapshot known;
    world_observe(world, sim_id(player), &known);
    player->input = autopilot_steer(player->pilot, world_level(world), &known, &known.self.mover);
    sim_step(game);
}

// Plays on to the next frame. An event is in one view only, so the frame's view gets them all.
static View play_ticks(SimGame *game, int ticks) {
    const View *latest = game->players[0]->view;
    View view = {.level = latest->level};
    for (int tick = 0; tick < ticks; tick++) {
        play_tick(game);
        View earlier = view;
        view = *latest;
        for (int i = 0; i < earlier.event_count && view.event_count < VIEW_MAX_EVENTS; i++) {
            view.events[view.event_count++] = earlier.events[i];
        }
    }
    return view;
}

static Camera aim_camera(const Clip *clip, CameraRig *rig, const View *view, float seconds) {
    CameraRigOptions eyes = {view->subject.yaw, view->subject.tilt, .field_of_view = FIELD_OF_VIEW};
    Camera camera = camera_rig_update(rig, view, &eyes, seconds);
    return clip->up == 0 ? camera
                         : (Camera){.position = {clip->east, clip->up, clip->south},
                                    .yaw = glm_rad(clip->yaw),
                                    .pitch = glm_rad(clip->pitch),
                                    .vertical_fov = camera.vertical_fov,
                                    .shows_subject = true};
}

// `hud` may be NULL.
static void draw_frame(Display *display, const Hud *hud, const View *view, const Camera *camera,
                       float seconds) {
    display_draw_scene(display, &preferences, view, camera);
    ui_begin(display->ui, &(UiInput){display->size.width, display->size.height, seconds,
                                     .pointer_x = -1, .pointer_y = -1});
    if (hud != NULL) {
        hud_draw(hud, display->ui, view, camera, &(HudOptions){.keys.use = "E"});
    }
    ui_end(display->ui);
    display_draw_ui(display);
}

static bool save_frame(Display *display, const Clip *clip, int frame, Problem *problem) {
    char name[32];
    snprintf(name, sizeof name, "%04d.png", frame);
    Path path;
    return path_join(&path, clip->folder.text, name, problem) &&
           display_save(display, path.text, problem);
}

static bool take(const Clip *clip, Display *display, Problem *problem) {
    enum { LEAD_IN = 4 }; // Frames that are drawn but not saved, in which the snowfall begins.
    SimGame *game = start_round(clip);
    Hud *hud = hud_create();
    CameraRig rig = {0};
    float seconds = (float)clip->step / (float)game->def.world.rules.shared.move.tick_rate;
    bool saved = true;
    for (int frame = -clip->start / clip->step; saved && frame < clip->frames; frame++) {
        View view = play_ticks(game, clip->step);
        Level level = *view.level;
        level.scenery_seed = (uint32_t)clip->scenery_seed;
        view.level = &level;
        Camera camera = aim_camera(clip, &rig, &view, seconds);
        hud_update(hud, &view, seconds);
        if (frame >= -LEAD_IN) {
            draw_frame(display, clip->up == 0 ? hud : NULL, &view, &camera, seconds);
        }
        saved = frame < 0 || save_frame(display, clip, frame, problem);
    }
    hud_destroy(hud);
    sim_destroy(game);
    return saved;
}

int main(int argc, char **argv) {
    Clip clip;
    int status = EXIT_SUCCESS;
    Settings *settings = settings_start(&def, argc, argv, &clip, &status);
    if (settings == NULL) {
        return status;
    }
    WindowDef window = {.size = {clip.size.width, clip.size.height}};
    Display display;
    Problem problem;
    if (!display_open(&display, window, &preferences, clock_now(), &problem) ||
        !take(&clip, &display, &problem)) {
        fprintf(stderr, "%s\n", problem.text);
        status = EXIT_FAILURE;
    }
    display_close(&display);
    settings_destroy(settings);
    return status;
}
