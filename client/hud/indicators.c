// The HUD's small indicators: the score bar or round clock, the route arrow, the crosshair, the
// shield timer, the points just won and a replay's time line.
#include "client/hud/hud_state.h"

#include <stdio.h>

#define HURRY_SECONDS 10

static void draw_round_clock(const HudFrame *frame, Rect row) {
    Canvas *canvas = frame->canvas;
    const View *view = frame->view;
    const SharedRules *rules = &view->level->rules;
    Colour colour = view->round_left <= HURRY_SECONDS ? COLOUR_EMBER
                    : view->blizzard                  ? COLOUR_ICE
                                                      : COLOUR_AMBER;
    TextStyle style = {.size = 17, .colour = COLOUR_SNOW, .bold = true};
    if (view->blizzard) {
        lead_with_icon(canvas, &row, ICON_FLAKE, 18, COLOUR_ICE);
        rect_cut_left(&row, text_draw(canvas, row, style, "Blizzard") + 12);
    } else {
        rect_cut_left(&row, text_print(canvas, row, style, "Round %d", view->level->number) + 12);
    }
    style = (TextStyle){20, colour, ALIGN_RIGHT, .bold = true};
    text_draw(canvas, rect_cut_right(&row, 62), style,
              duration_text((double)ceilf(view->round_left)).text);
    Rect track = rect_inset(row, 0, 14);
    canvas_meter(canvas, track, share_of(1000 * view->round_left, (float)rules->round_ms), colour);
    if (rules->blizzard_ms > 0 && !view->blizzard) {
        float share = share_of((float)rules->blizzard_ms, (float)rules->round_ms);
        icon_draw(canvas, ICON_FLAKE, (Vec2){track.x + track.width * share, rect_centre(track).y},
                  (IconStyle){18, COLOUR_ICE, .edged = true});
    }
}

void score_bar_draw(const HudFrame *frame) {
    Canvas *canvas = frame->canvas;
    const View *view = frame->view;
    Rect row = rect_around((Vec2){frame->screen.width / 2, HUD_MARGIN + 20}, 360, 40);
    plate_draw(canvas, row, 1);
    row = rect_inset(row, 14, 0);
    if (view->level->rules.round_ms > 0) {
        draw_round_clock(frame, row);
        return;
    }

    TextStyle style = {.size = 17, .colour = COLOUR_SNOW, .bold = true};
    rect_cut_left(&row, text_print(canvas, row, style, "Level %d", view->level->number) + 12);
    if (view_way_out_is_open(view)) {
        style = (TextStyle){17, COLOUR_PINE, ALIGN_RIGHT, .bold = true};
        rect_cut_right(&row, text_draw(canvas, row, style, "The way out is open"));
        icon_draw(canvas, ICON_DOOR, rect_centre(rect_cut_right(&row, 36)),
                  (IconStyle){.size = 20, .colour = COLOUR_PINE});
        return;
    }

    // The space for the count depends only on the total, so that the bar keeps its length.
    int total = view->level->token_total;
    float digits = floorf(log10f(fmaxf((float)total, 1))) + 1;
    Rect count = rect_cut_right(&row, 46 + 22.5F * digits);
    canvas_meter(canvas, rect_inset(row, 0, 14), frame->hud->progress, COLOUR_AMBER);
    style.align = ALIGN_RIGHT;
    int taken = (int)((int64_t)total - view->tokens_left);
    float width = text_print(canvas, count, style, "%d / %d", taken, total);
    icon_draw(canvas, collectible_icon(&view->level->rules),
              (Vec2){count.x + count.width - width - 13, rect_centre(row).y},
              (IconStyle){.size = 17, .colour = COLOUR_AMBER});
}

void arrow_draw(const HudFrame *frame) {
    const Hud *hud = frame->hud;
    if (hud->arrow_opacity == 0) {
        return;
    }
    Vec2 centre = {frame->screen.width / 2, frame->screen.height - 150};
    if (kit_bar_shows(frame->view)) { // It moves down into any room that a hint does not need.
        centre.y += frame->options->hints && hud->hints.current != HINT_NONE ? 30 : 76;
    }
    if (centre.y - 28 < feedback_bottom(frame)) {
        return;
    }
    bool to_bonfire = hud->guide.kind == GUIDE_TO_BONFIRE;
    bool to_way_out = hud->guide.kind == GUIDE_TO_WAY_OUT;
    Colour colour = to_bonfire ? COLOUR_FLAME : to_way_out ? COLOUR_PINE : COLOUR_AMBER;
    canvas_disc(frame->canvas, centre, 28, colour_fade(COLOUR_NIGHT, 0.6F * hud->arrow_opacity));
    icon_draw(frame->canvas, ICON_ARROW, centre,
              (IconStyle){36, colour_fade(colour, hud->arrow_opacity),
                          .turn = hud->arrow_yaw - frame->camera->yaw});
    char caption[40] = "To the maze";
    if (to_bonfire || to_way_out) {
        snprintf(caption, sizeof caption, "%s: %d %s", to_bonfire ? "Bonfire" : "Way out",
                 hud->guide.steps, hud->guide.steps == 1 ? "cell" : "cells");
    } else if (hud->guide.kind == GUIDE_TO_TOKEN) {
        snprintf(caption, sizeof caption, "%s: %d cells",
                 collectible_icon(&frame->view->level->rules) == ICON_CHEST ? "Chest" : "Token",
                 hud->guide.steps);
    }
    caption_draw(frame->canvas, (Vec2){centre.x, centre.y + 43}, caption, hud->arrow_opacity);
}

static void draw_shield(const HudFrame *frame) {
    const SharedRules *rules = &frame->view->level->rules;
    Rect row = rect_around((Vec2){frame->screen.width / 2, HUD_MARGIN + 62}, 190, 30);
    plate_draw(frame->canvas, row, 1);
    row = rect_inset(row, 12, 0);
    lead_with_icon(frame->canvas, &row, ICON_SHIELD, 16, COLOUR_PINE);
    TextStyle style = {.size = 14, .colour = COLOUR_SNOW, .bold = true};
    text_print(frame->canvas, rect_cut_left(&row, 70), style, "Safe %.0f s",
               (double)ceilf(frame->view->shield_left));
    canvas_meter(frame->canvas, rect_inset(row, 0, 12),
                 share_of(frame->view->shield_left * (float)rules->move.tick_rate,
                          (float)rules->shield_ticks),
                 COLOUR_PINE);
}

void crosshair_draw(const HudFrame *frame) {
    const Hud *hud = frame->hud;
    const View *view = frame->view;
    Vec2 centre = rect_centre(frame->screen);
    if (view->phase != PHASE_PLAYING || view->status != STATUS_PLAYING) {
        return;
    }
    if (!frame->camera->shows_subject) {
        icon_draw(frame->canvas, ICON_DOT, centre,
                  (IconStyle){4, colour_fade(COLOUR_SNOW, 0.6F), .edged = true});
    }
    if (view->shield_left > 0 && view->level->rules.catching != CAUGHT_NEVER) {
        draw_shield(frame);
    }
    float life = share_of(hud->gain_seconds_left, GAIN_SECONDS);
    if (life > 0) {
        Colour colour =
            colour_fade(hud->gain > 0 ? COLOUR_AMBER : COLOUR_EMBER, share_of(life, 0.4F));
        TextStyle style = {22, colour, ALIGN_CENTRE, .bold = true};
        char text[16];
        snprintf(text, sizeof text, "%+d", hud->gain);
        Rect plate = rect_around((Vec2){centre.x + 56, centre.y - 40 + 36 * life * life},
                                 text_width(frame->canvas, style, text) + 20, 30);
        plate_draw(frame->canvas, plate, share_of(life, 0.4F));
        text_draw(frame->canvas, plate, style, text);
    }
}

void hud_draw_playback(Ui *ui, const HudPlayback *playback) {
    Canvas *canvas = ui_canvas(ui);
    Rect screen = canvas_bounds(canvas);
    float height = playback->help != NULL ? PLAYBACK_HEIGHT : 38;
    Rect plate =
        rect_around((Vec2){screen.width / 2, screen.height - HUD_MARGIN - height / 2}, 640, height);
    plate_draw(canvas, plate, 1);
    Rect column = rect_inset(plate, 16, 4);
    Rect row = rect_cut_top(&column, 30);
    lead_with_icon(canvas, &row, playback->paused ? ICON_PAUSE : ICON_PLAY, 18, COLOUR_AMBER);
    TextStyle style = {15, COLOUR_SNOW, .bold = true};
    text_print(canvas, rect_cut_left(&row, 56), style, "%g×", (double)playback->speed);
    style.align = ALIGN_RIGHT;
    text_print(canvas, rect_cut_right(&row, 128), style, "%s / %s",
               duration_text(playback->position).text, duration_text(playback->length).text);
    canvas_meter(canvas, rect_inset(row, 0, 11),
                 share_of((float)playback->position, (float)playback->length), COLOUR_AMBER);
    if (playback->help != NULL) {
        text_draw(canvas, column, (TextStyle){13, COLOUR_MIST, .align = ALIGN_CENTRE},
                  playback->help);
    }
}
