// The HUD, and the keys that open its scoreboard, its large map and its chat line.
#pragma once

#include "client/app/controls/playback.h"
#include "client/app/frame.h"
#include "client/hud/hud.h"

typedef struct {
    Hud *hud;
    bool is_replay;
    bool large_map;
    bool chatting;
    bool is_ready; // For the next run.
    RunLog run;
    char message[CHAT_CAPACITY];
} HudControls;

void hud_controls_update(HudControls *controls, const View *view, const Frame *frame,
                         bool can_chat);

// Call these between ui_begin and ui_end. Hints name keys only if `is_steered` by the player.
void hud_controls_draw(const HudControls *controls, Ui *ui, const View *view, const Camera *camera,
                       const Frame *frame, bool is_steered);
void hud_controls_draw_playback(Ui *ui, const Playback *playback, const Frame *frame);

// Returns true when the player has finished a `message` that should be sent.
bool hud_controls_draw_chat(HudControls *controls, Ui *ui);
