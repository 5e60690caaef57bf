// One game on the screen, live or recorded: where its views come from, how the player steers in
// it, and its camera.
#pragma once

#include "client/app/controls/hud_controls.h"
#include "client/app/controls/playback.h"
#include "client/app/frame.h"
#include "client/local/local_game.h"
#include "client/net/replay.h"
#include "client/net/session.h"
#include "client/view/camera_rig.h"

typedef struct {
    // A live game has these.
    SessionDef def;
    LocalGame *local; // NULL if the server is somebody else's.
    Session *session; // NULL if the local game could not start.
    SessionState state;

    // A recording has these instead.
    Replay *replay;
    Playback playback;

    View view;
    InputBuilder input_builder;
    CameraRig rig;
    Camera camera;
    HudControls hud_controls;

    bool helicam;
    bool cursor_is_free;
    ControlStyle control_style; // What `cursor_is_free` was last set for.
    bool asked_to_pause;
    Micros asked_at;
    Profile profile;         // The profile that was last sent to the server.
    bool has_outgrown_hints; // The player has had a real share in clearing a level.
} Game;

// Joins the server that `session` names, or else, if `local` is not NULL, starts that game on this
// machine and joins it. What goes wrong shows in the game's `state`.
Game *game_connect(SessionDef session, const EmbeddedServerDef *local);

// Returns NULL if the file cannot be played.
Game *game_replay(const char *path, Problem *problem);

void game_destroy(Game *game);

// Plays the frame's input and brings the view and the camera up to date.
void game_update(Game *game, const Frame *frame);

// Draws the HUD. Call it between ui_begin and ui_end.
void game_draw(Game *game, Ui *ui, const Frame *frame);

// Whether there is a view to show.
static inline bool game_has_begun(const Game *game) {
    return game && game->view.level;
}

// Whether the player steers, rather than the autopilot or a recording.
static inline bool game_is_steered(const Game *game) {
    return game->replay == NULL && !game->def.autoplay;
}

// What the game is waiting for before it can begin or go on, as a sentence.
Problem game_progress(const Game *game);

// Whether the server may yet grant the pause that the open menu has asked for.
bool game_awaits_pause(const Game *game, Micros now);

bool game_wants_mouse(const Game *game);

// Sends a request to the server. It does nothing in a recording.
void game_request(Game *game, Request request);
