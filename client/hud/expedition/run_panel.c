// The panel in the corner that shows the player's lives, and the clock with the best medal that can
// still be won.
#include "client/hud/expedition/run_panel.h"

#include "client/progress/medal_look.h"

#define LIVES_ROW 36.0F
#define CLOCK_ROW 26.0F
#define HEART_SIZE 24.0F
#define BREAK_SECONDS 1.2F

// The life that is at stake is frozen, and one that was just lost swells and fades.
static void draw_heart(const HudFrame *frame, Vec2 at, float size, int index) {
    const View *view = frame->view;
    IconStyle style = {.size = size, .colour = index < view->lives ? COLOUR_EMBER : COLOUR_RAISED};
    if (index == view->lives - 1 && view->status == STATUS_FROZEN) {
        style.colour = COLOUR_ICE;
        style.size *= 1 + 0.12F * sinf(8 * view->freeze_left);
    }
    icon_draw(frame->canvas, ICON_HEART, at, style);
    float broken = share_of(frame->hud->life_lost_age, BREAK_SECONDS);
    if (index == view->lives && broken < 1) {
        icon_draw(frame->canvas, ICON_HEART, at,
                  (IconStyle){.size = size * (1 + broken),
                              .colour = colour_fade(COLOUR_EMBER, 1 - broken)});
    }
}

static void draw_lives(const HudFrame *frame, Rect row) {
    int count = frame->view->level->rules.lives;
    float step = fminf(row.width / (float)count, HEART_SIZE + 6);
    for (int i = 0; i < count; i++) {
        draw_heart(frame, rect_centre(rect_cut_left(&row, step)), fminf(step, HEART_SIZE), i);
    }
}

static void draw_clock(Canvas *canvas, Rect row, const View *view) {
    Medal medal = medal_for(view->played_ms, view->par_ms);
    lead_with_icon(canvas, &row, ICON_MEDAL, 18, medal_colour(medal));
    TextStyle style = {.size = 15, .colour = COLOUR_SNOW, .bold = true};
    rect_cut_left(&row, text_draw(canvas, row, style, level_time_text(view->played_ms).text));
    if (medal != MEDAL_NONE) {
        text_print(canvas, row, (TextStyle){.size = 15, .colour = COLOUR_MIST}, " / %s",
                   level_time_text(medal_limit_ms(medal, view->par_ms)).text);
    }
}

float run_panel_draw(const HudFrame *frame) {
    const View *view = frame->view;
    float lives = view->level->rules.lives > 0 && view->status != STATUS_WATCHING ? LIVES_ROW : 0;
    float clock = view->par_ms > 0 ? CLOCK_ROW : 0;
    if (lives + clock == 0) {
        return 0;
    }
    Rect plate = {HUD_MARGIN, frame->screen.y + HUD_MARGIN, hud_corner_width(view),
                  lives + clock + 8};
    plate_draw(frame->canvas, plate, 1);
    Rect column = rect_inset(plate, 10, 4);
    if (lives > 0) {
        draw_lives(frame, rect_cut_top(&column, lives));
    }
    if (clock > 0) {
        draw_clock(frame->canvas, column, view);
    }
    return plate.height + 6;
}
