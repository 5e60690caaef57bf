// The inspector (F2): a panel that edits the render options, the materials and the camera live.
#pragma once

#include "client/render/renderer.h"
#include "client/ui/ui.h"

enum { INSPECTOR_MAX_SECTIONS = 12 };

// Adjustments that are applied on top of the game's own camera.
typedef struct {
    bool held;                  // The camera stays put while the player moves on.
    float offset[3];            // To the right, up and ahead.
    float turn, tilt, widening; // Radians added to the yaw, the pitch and the field of view.
} CameraTweak;

// Starts zeroed.
typedef struct {
    bool open[INSPECTOR_MAX_SECTIONS];
    int material;
    CameraTweak tweak;
    Camera base; // The game's camera, which stops being updated while it is held.
    Problem reload_outcome;
    bool reload_failed;
} Inspector;

// Call it between ui_begin and ui_end. It edits `options` and the renderer's materials in place.
void inspector_draw(Inspector *inspector, Ui *ui, Renderer *renderer, RenderOptions *options);

// Reads the assets and the shaders again, and says in `reload_outcome` how that went.
void inspector_reload_files(Inspector *inspector, Renderer *renderer);

// Call every frame on a copy of the game's camera, whether or not the panel shows. Without
// `may_move` the camera stays with the player, since from anywhere else it could see past walls.
void inspector_adjust_camera(Inspector *inspector, Camera *camera, bool may_move);
