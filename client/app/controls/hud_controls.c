#include "client/app/controls/hud_controls.h"

#include "client/app/controls/touch_overlay.h"

#include <stdio.h>

void hud_controls_update(HudControls *controls, const View *view, const Frame *frame,
                         bool can_chat) {
    hud_update(controls->hud, view, frame->seconds);
    controls->large_map ^= frame_pressed(frame, ACTION_MAP);
    controls->is_ready &= view_run_is_over(view);
    controls->chatting &= !frame->menu_open;
    if (can_chat && frame_pressed(frame, ACTION_CHAT)) {
        controls->chatting = true;
        controls->message[0] = '\0';
    }
}

// Returns NULL for an action with no key, so that its hint is left out.
static const char *hint_label(const Frame *frame, const View *view, Action action,
                              KeyName labels[ACTION_COUNT]) {
    if (frame->devices->prefers_touch) {
        return action == ACTION_SPRINT ? "Push far" : touch_overlay_label(action, view);
    }
    labels[action] = frame_key_label(frame, action);
    return labels[action].text[0] != '\0' ? labels[action].text : NULL;
}

static HudKeys hint_keys(const Frame *frame, const View *view, const char *walking,
                         KeyName labels[ACTION_COUNT]) {
    bool on_pad = frame->devices->prefers_pad;
    bool crawls = view->level->rules.controls == CONTROLS_CRAWLER;
    bool on_touch = frame->devices->prefers_touch;
    return (HudKeys){
        .move = on_touch ? "Stick"
                : on_pad ? "Left stick"
                : crawls ? "Arrows"
                         : walking,
        .look = on_touch ? "Drag"
                : on_pad ? "Right stick"
                : crawls ? "Right-drag"
                         : "Mouse",
        .sprint = hint_label(frame, view, ACTION_SPRINT, labels),
        .creep = hint_label(frame, view, ACTION_CREEP, labels),
        .jump = hint_label(frame, view, ACTION_JUMP, labels),
        .throw = hint_label(frame, view, ACTION_THROW, labels),
        .gift = hint_label(frame, view, ACTION_GIFT, labels),
        .map = hint_label(frame, view, ACTION_MAP, labels),
        .scores = hint_label(frame, view, ACTION_SCOREBOARD, labels),
        .chat = hint_label(frame, view, ACTION_CHAT, labels),
        .mark = hint_label(frame, view, ACTION_MARK, labels),
        .use = hint_label(frame, view, ACTION_USE, labels),
        .help = hint_label(frame, view, ACTION_HELP, labels),
        .menu = hint_label(frame, view, ACTION_MENU, labels),
        .fly = hint_label(frame, view, ACTION_GOD_MODE, labels),
        .fly_up = hint_label(frame, view, ACTION_FLY_UP, labels),
        .fly_down = hint_label(frame, view, ACTION_FLY_DOWN, labels),
    };
}

void hud_controls_draw(const HudControls *controls, Ui *ui, const View *view, const Camera *camera,
                       const Frame *frame, bool is_steered) {
    char walking[4 * sizeof(KeyName)];
    snprintf(walking, sizeof walking, "%s %s %s %s", frame_key_label(frame, ACTION_FORWARD).text,
             frame_key_label(frame, ACTION_LEFT).text, frame_key_label(frame, ACTION_BACK).text,
             frame_key_label(frame, ACTION_RIGHT).text);
    KeyName labels[ACTION_COUNT];
    HudOptions options = {
        .scoreboard = action_in(frame->intent.held, ACTION_SCOREBOARD),
        .large_map = controls->large_map,
        .hints = is_steered && frame->preferences->hints,
        .chatting = controls->chatting,
        .menu_open = frame->menu_open,
        .touch_share = frame->devices->prefers_touch && !controls->chatting
                           ? touch_overlay_share(canvas_bounds(ui_canvas(ui)))
                           : 0,
        .is_replay = controls->is_replay,
        .is_ready = controls->is_ready,
        .run = controls->run,
        .keys = is_steered ? hint_keys(frame, view, walking, labels) : (HudKeys){0},
    };
    hud_draw(controls->hud, ui, view, camera, &options);
}

void hud_controls_draw_playback(Ui *ui, const Playback *playback, const Frame *frame) {
    bool on_pad = frame->devices->prefers_pad;
    char help[8 * sizeof(KeyName)];
    snprintf(help, sizeof help, "%s: %s   ·   %s, %s: seek   ·   %s, %s: speed",
             frame_key_label(frame, ACTION_JUMP).text,
             playback_is_over(playback) ? "again"
             : playback->paused         ? "play"
                                        : "pause",
             frame_key_label(frame, ACTION_TURN_LEFT).text,
             frame_key_label(frame, ACTION_TURN_RIGHT).text,
             frame_key_label(frame, on_pad ? ACTION_FLY_UP : ACTION_LOOK_UP).text,
             frame_key_label(frame, on_pad ? ACTION_FLY_DOWN : ACTION_LOOK_DOWN).text);
    hud_draw_playback(ui, &(HudPlayback){
                              .position = (double)playback->position / (double)SECOND,
                              .length = (double)playback->length / (double)SECOND,
                              .speed = playback_speed(playback),
                              .paused = playback_is_still(playback),
                              .help = help,
                          });
}

bool hud_controls_draw_chat(HudControls *controls, Ui *ui) {
    if (!controls->chatting) {
        return false;
    }
    bool is_finished = hud_chat_entry(ui, controls->message);
    controls->chatting = !is_finished && !ui_back(ui);
    return is_finished && controls->message[0] != '\0';
}
