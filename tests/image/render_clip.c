// Saves the end of a recording as numbered PNGs, for the README's animation. It takes fixed steps
// of game time, so the frames are the same on a machine of any speed.
#include "client/app/display/display.h"
#include "client/hud/hud.h"
#include "client/net/replay.h"
#include "client/view/camera_rig.h"
#include "common/os/clock.h"
#include "common/os/files.h"
#include "common/settings/settings.h"

#include <cglm/util.h>
#include <stdio.h>
#include <stdlib.h>

enum { FIELD_OF_VIEW = 90 };

static const Preferences preferences = {.quality = QUALITY_SETTING_HIGH, .render_scale = 1};

typedef struct {
    Path recording, folder;
    SettingSize size;
    int32_t frames, rate, scenery_seed;
    float east, up, south, yaw, pitch;
} Clip;

#define NUMBER(member, text)                                                                       \
    {                                                                                              \
#member, SETTING_FLOAT, SETTING_FIELD(Clip, member), .min = -9999, .max = 9999,            \
                                                             .help = (text)                        \
    }

static const Setting table[] = {
    {"recording", SETTING_TEXT, SETTING_FIELD(Clip, recording), .help = "From snowmaze --record."},
    {"folder", SETTING_TEXT, SETTING_FIELD(Clip, folder), .initial = ".",
     .help = "Where the frames go."},
    {"size", SETTING_SIZE, SETTING_FIELD(Clip, size), .initial = "1280x720", .min = 160,
     .max = 4096, .help = "In pixels."},
    {"frames", SETTING_INT, SETTING_FIELD(Clip, frames), .initial = "30", .min = 1, .max = 9999,
     .help = "How many to save."},
    {"rate", SETTING_INT, SETTING_FIELD(Clip, rate), .initial = "15", .min = 1, .max = 240,
     .help = "Frames in a second."},
    {"scenery_seed", SETTING_INT, SETTING_FIELD(Clip, scenery_seed), .max = 9999,
     .help = "Chooses the lighting."},
    NUMBER(up, "The height of a camera that stands still; 0 for the player's eyes and HUD."),
    NUMBER(east, "Its distance from the maze's west side."),
    NUMBER(south, "Its distance from the maze's north side."),
    NUMBER(yaw, "Its bearing, in degrees."),
    NUMBER(pitch, "Tilts it up, in degrees."),
    {0},
};
static const SettingsDef def = {
    .program = "render_clip",
    .summary = "Saves the end of a recording as PNGs.",
    .environment_prefix = "SNOWMAZE_CLIP_",
    .operand = "recording",
    .table = table,
    .size = sizeof(Clip),
};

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
    Replay *replay = replay_open(clip->recording.text, problem);
    if (replay == NULL) {
        return false;
    }
    Micros step = SECOND / clip->rate;
    Micros start = replay_length(replay) - clip->frames * step;
    Hud *hud = hud_create();
    CameraRig rig = {0};
    float seconds = 1 / (float)clip->rate;
    bool saved = true;
    // The HUD is told of the whole game, as it is in play.
    for (int frame = (int)(-start / step); saved && frame < clip->frames; frame++) {
        View view = {0};
        replay_view(replay, start + frame * step, &view);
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
    replay_close(replay);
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
