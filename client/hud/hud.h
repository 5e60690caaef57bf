// All that is drawn flat over the scene during a game.
#pragma once

#include "client/ui/ui.h"
#include "client/view/camera.h"
#include "client/view/view.h"

// What the hints call the controls, such as "W A S D", "Mouse" or "Left stick". A hint whose label
// is NULL is left out.
typedef struct {
    const char *move, *look, *sprint, *map, *scores, *chat, *mark, *use, *help, *menu;
    const char *fly, *fly_up, *fly_down;
    const char *watch_next; // Switches to another player while watching.
} HudKeys;

typedef struct {
    bool scoreboard; // With the leaderboard beside it, once the view holds one.
    bool large_map;
    bool hints;     // This is the player's first game.
    bool chatting;  // Older chat lines come back, above hud_chat_entry.
    bool menu_open; // Leaves the middle of the screen to the menu.
    HudKeys keys;
} HudOptions;

// It remembers one game: make a new one for the next.
typedef struct Hud Hud;

Hud *hud_create(void);
void hud_destroy(Hud *hud);

// Call once for every view, drawn or not: it takes in the events and notes what was explored.
void hud_update(Hud *hud, const View *view, float seconds);

// Adds a line of the client's own to the feed, such as where a screenshot went.
void hud_notify(Hud *hud, const char *text);

// These draw between ui_begin and ui_end, before any menu.
void hud_draw(const Hud *hud, Ui *ui, const View *view, const Camera *camera,
              const HudOptions *options);

// The line in which a chat message is typed. True when it is to be sent; ui_back says to cancel.
bool hud_chat_entry(Ui *ui, char text[CHAT_CAPACITY]);

typedef struct {
    double position, length; // Seconds.
    float speed;
    bool paused;
    const char *help; // Names the keys; may be NULL.
} HudPlayback;

// The time line of a recording.
void hud_draw_playback(Ui *ui, const HudPlayback *playback);
