// The panels between timed rounds: the lobby, the countdown and a round's results.
#include "client/hud/hud_state.h"

#include "common/base/integer.h"

#include <stdio.h>

#define ROW 24.0F
#define NUMBER_COLUMN 62.0F

// Draws a plate with a title and one line under it, at the top of the screen.
static void draw_headline(const HudFrame *frame, const char *title, const char *detail) {
    Rect plate = rect_around((Vec2){frame->screen.width / 2, HUD_MARGIN + 42},
                             fminf(480, frame->screen.width - 2 * HUD_MARGIN), 84);
    plate_draw(frame->canvas, plate, 1);
    plate = rect_inset(plate, 12, 8);
    text_draw(frame->canvas, rect_cut_top(&plate, 42),
              (TextStyle){28, COLOUR_AMBER, ALIGN_CENTRE, .bold = true}, title);
    text_draw(frame->canvas, plate, (TextStyle){16, COLOUR_SNOW, .align = ALIGN_CENTRE}, detail);
}

// A short screen shows fewer rows. The player's own then takes the place of the last.
static int row_to_show(const View *view, int line, int lines) {
    for (int i = lines; line == lines - 1 && i < view->evening.row_count; i++) {
        if (view->evening.rows[i].id == view->own_id) {
            return i;
        }
    }
    return line;
}

static int lines_that_fit(const HudFrame *frame, float other_height) {
    return int_clamp((int)((frame->screen.height - other_height) / ROW), 1,
                     frame->view->evening.row_count);
}

static void draw_number(Canvas *canvas, Rect *row, Colour colour, const char *sign,
                        int32_t number) {
    text_print(canvas, rect_cut_right(row, NUMBER_COLUMN),
               (TextStyle){16, colour, ALIGN_RIGHT, .bold = true}, "%s%d", sign, number);
}

static void draw_name(const HudFrame *frame, Rect row, int index) {
    const Profile *profile = &frame->view->evening_profiles[index];
    bool is_own = frame->view->evening.rows[index].id == frame->view->own_id;
    lead_with_icon(frame->canvas, &row, player_icon(profile), 16, player_colour(profile));
    text_draw(frame->canvas, row,
              (TextStyle){16, is_own ? COLOUR_AMBER : COLOUR_SNOW, .bold = is_own},
              player_name(profile));
}

static void draw_headings(Canvas *canvas, Rect row, const char *left, const char *const *right) {
    for (; *right != NULL; right++) {
        text_draw(canvas, rect_cut_right(&row, NUMBER_COLUMN),
                  (TextStyle){13, COLOUR_MIST, .align = ALIGN_RIGHT}, *right);
    }
    text_draw(canvas, row, (TextStyle){.size = 13, .colour = COLOUR_MIST}, left);
}

static void draw_lobby_list(const HudFrame *frame) {
    const Evening *evening = &frame->view->evening;
    Canvas *canvas = frame->canvas;
    int lines = int_min(lines_that_fit(frame, 300), evening->row_count);
    Rect plate = {frame->screen.width - HUD_MARGIN - 236, 2 * HUD_MARGIN + 84, 236,
                  ROW * (float)(lines + 1) + 12};
    plate_draw(canvas, plate, 1);
    Rect column = rect_inset(plate, 12, 6);
    char ready[32];
    snprintf(ready, sizeof ready, "%d of %d ready", evening->ready_people, evening->people);
    draw_headings(canvas, rect_cut_top(&column, ROW), ready, (const char *[]){"Wins", NULL});
    for (int line = 0; line < lines; line++) {
        int index = row_to_show(frame->view, line, lines);
        Rect row = rect_cut_top(&column, ROW);
        bool is_ready = evening->rows[index].is_ready;
        text_print(canvas, rect_cut_right(&row, 28),
                   (TextStyle){16, COLOUR_SNOW, ALIGN_RIGHT, .bold = true}, "%d",
                   evening->rows[index].wins);
        lead_with_icon(canvas, &row, ICON_CHECK, 16,
                       is_ready ? COLOUR_PINE : colour_fade(COLOUR_MIST, 0.2F));
        draw_name(frame, row, index);
    }
}

void lobby_draw(const HudFrame *frame) {
    const View *view = frame->view;
    const char *key = frame->options->keys.use;
    char title[64];
    char wait[48] = "Waiting for the host.";
    char detail[128];
    snprintf(title, sizeof title, "Next: %s", mode_titles[view->level->rules.mode]);
    if (!view->evening.waits_for_host) {
        snprintf(wait, sizeof wait, "Starting in %.0f s.", (double)ceilf(view->phase_left));
    }
    if (view->evening.own_ready || key == NULL) {
        snprintf(detail, sizeof detail, "%s", wait);
    } else {
        snprintf(detail, sizeof detail, "Press %s when you are ready. %s", key,
                 view->evening.waits_for_host ? "" : wait);
    }
    draw_headline(frame, title, detail);
    if (view->evening.row_count > 0) {
        draw_lobby_list(frame);
    }
}

void countdown_draw(const HudFrame *frame) {
    float left = fmaxf(frame->view->phase_left, 0.01F);
    float number = ceilf(left);
    Vec2 centre = {frame->screen.width / 2, frame->screen.height / 3};
    Rect disc = rect_around(centre, 120, 120);
    canvas_rounded(frame->canvas, disc, 60, colour_fade(COLOUR_NIGHT, 0.7F));
    text_print(frame->canvas, disc,
               (TextStyle){72, colour_fade(COLOUR_AMBER, 1 - 0.6F * (number - left)), ALIGN_CENTRE,
                           .bold = true},
               "%.0f", (double)number);
}

void round_results_draw(const HudFrame *frame) {
    const View *view = frame->view;
    const Evening *evening = &view->evening;
    Canvas *canvas = frame->canvas;
    int lines = int_min(lines_that_fit(frame, 150), evening->row_count);
    Rect sheet =
        rect_around(rect_centre(frame->screen), fminf(460, frame->screen.width - 2 * HUD_MARGIN),
                    ROW * (float)(lines + 1) + 104);
    sheet_draw(canvas, sheet);
    Rect column = rect_inset(sheet, 20, 14);
    int rounds = view->level->rules.match_levels;
    TextStyle title = {26, COLOUR_AMBER, ALIGN_CENTRE, .bold = true};
    text_print(canvas, rect_cut_top(&column, 44), title, rounds > 0 ? "Round %d of %d" : "Round %d",
               view->level->number, rounds);
    draw_headings(canvas, rect_cut_top(&column, ROW), "", (const char *[]){"Total", "Round", NULL});
    for (int line = 0; line < lines; line++) {
        int index = row_to_show(view, line, lines);
        const EveningRow *result = &evening->rows[index];
        Rect row = rect_cut_top(&column, ROW);
        draw_number(canvas, &row, COLOUR_SNOW, "", result->score);
        draw_number(canvas, &row, COLOUR_PINE, result->round_points > 0 ? "+" : "",
                    result->round_points);
        text_print(canvas, rect_cut_left(&row, 30), (TextStyle){.size = 15, .colour = COLOUR_MIST},
                   "%d", result->rank);
        draw_name(frame, row, index);
    }
    text_print(canvas, column, (TextStyle){15, COLOUR_MIST, .align = ALIGN_CENTRE},
               "Going on in %.0f s", (double)ceilf(view->phase_left));
}
