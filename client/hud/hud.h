// The heads-up display: everything that is drawn over the scene during a game.
#pragma once

#include "client/progress/run_log.h"
#include "client/ui/ui.h"
#include "client/view/camera.h"
#include "client/view/view.h"

// What the hints call the controls, such as "W A S D", "Mouse" or "Left stick". A hint whose label
// is NULL is left out.
typedef struct {
    const char *move, *look, *sprint, *map, *scores, *chat, *mark, *use, *help, *menu;
    const char *creep, *jump, *throw, *gift;
    const char *fly, *fly_up, *fly_down;
} HudKeys;

typedef struct {
    bool scoreboard; // The leaderboard shows beside it, once the view has one.
    bool large_map;
    bool hints;        // This is the player's first game.
    bool chatting;     // Older chat lines are shown above hud_chat_entry.
    bool menu_open;    // The HUD leaves the middle of the screen to the menu.
    bool is_replay;    // The HUD leaves room for hud_draw_playback.
    bool is_ready;     // The player has asked for the next run.
    float touch_share; // The share of the height that touch controls take, at the bottom.
    HudKeys keys;
    RunLog run;
} HudOptions;

// Holds the HUD's state for one game. Create a new one for the next game.
typedef struct Hud Hud;

Hud *hud_create(void);
void hud_destroy(Hud *hud);

// Call it once for every view, drawn or not, since it reads the events and records explored cells.
void hud_update(Hud *hud, const View *view, float seconds);

// Adds a notice from the client itself to the message list, such as where a screenshot went.
void hud_notify(Hud *hud, const char *text);

// Call these between ui_begin and ui_end, before drawing any menu.
void hud_draw(const Hud *hud, Ui *ui, const View *view, const Camera *camera,
              const HudOptions *options);

// Draws the chat entry line. Returns true when the text should be sent; ui_back reports a cancel.
bool hud_chat_entry(Ui *ui, char text[CHAT_CAPACITY]);

typedef struct {
    double position, length; // Seconds.
    float speed;
    bool paused;
    const char *help; // Names the keys; may be NULL.
} HudPlayback;

// Draws the time line of a replay.
void hud_draw_playback(Ui *ui, const HudPlayback *playback);
