// The sheets that end a level and a run: the medal against the par time, and the depth against the
// player's best.
#include "client/hud/expedition/run_panel.h"

#include "client/progress/medal_look.h"
#include "common/base/integer.h"

#include <stdio.h>

#define SHEET_WIDTH 420.0F
#define ROW 24.0F
#define STRIP_HEIGHT 56.0F
#define MEDAL_GROWTH_SECONDS 0.35F

enum { STRIP_LEVELS = 10, RECORD_ROWS = 3 };

// Returns the room inside the sheet, under its title.
static Rect begin_sheet(const HudFrame *frame, float height, const char *title, Colour colour) {
    Rect sheet = rect_around(rect_centre(frame->screen),
                             fminf(SHEET_WIDTH, frame->screen.width - 2 * HUD_MARGIN), height + 72);
    sheet_draw(frame->canvas, sheet);
    Rect column = rect_inset(sheet, 24, 14);
    text_draw(frame->canvas, rect_cut_top(&column, 44),
              (TextStyle){28, colour, ALIGN_CENTRE, .bold = true}, title);
    return column;
}

static bool has_new_best(const RunLog *run) {
    return run->best_before != NO_BEST && run->depth > run->best_before;
}

static void draw_limits(Canvas *canvas, Rect row, int32_t par_ms) {
    float width = row.width / (MEDAL_COUNT - 1);
    for (Medal medal = MEDAL_GOLD; medal != MEDAL_NONE; medal--) {
        Rect box = rect_inset(rect_cut_left(&row, width), fmaxf(width - 72, 0) / 2, 0);
        lead_with_icon(canvas, &box, ICON_MEDAL, 18, medal_colour(medal));
        text_draw(canvas, box, (TextStyle){.size = 16, .colour = COLOUR_MIST},
                  level_time_text(medal_limit_ms(medal, par_ms)).text);
    }
}

void level_results_draw(const HudFrame *frame) {
    static const char *const names[MEDAL_COUNT] = {"No medal", "Bronze", "Silver", "Gold"};
    const View *view = frame->view;
    Canvas *canvas = frame->canvas;
    char title[32];
    snprintf(title, sizeof title, "Level %d cleared!", view->level->number);
    bool is_best = has_new_best(&frame->options->run);
    Rect column = begin_sheet(frame, is_best ? 190 : 160, title, COLOUR_PINE);
    Medal medal = medal_for(view->played_ms, view->par_ms);
    float size = 80 * (0.2F + 0.8F * share_of(frame->hud->phase_age, MEDAL_GROWTH_SECONDS));
    icon_draw(canvas, ICON_MEDAL, rect_centre(rect_cut_top(&column, 92)),
              (IconStyle){.size = size, .colour = medal_colour(medal)});
    text_print(canvas, rect_cut_top(&column, 34),
               (TextStyle){22, COLOUR_SNOW, ALIGN_CENTRE, .bold = true}, "%s, in %s", names[medal],
               level_time_text(view->played_ms).text);
    draw_limits(canvas, rect_cut_top(&column, 34), view->par_ms);
    if (is_best) {
        text_draw(canvas, column, (TextStyle){17, COLOUR_AMBER, ALIGN_CENTRE, .bold = true},
                  "Your deepest yet!");
    }
}

// The last levels of the run, each with its medal, and then the level in which it ended.
static void draw_strip(const HudFrame *frame, Rect row) {
    const Medals *medals = &frame->options->run.medals;
    int last = frame->view->level->number;
    int count = int_clamp(last, 1, STRIP_LEVELS);
    float step = fminf(row.width / (float)count, 44);
    row = rect_inset(row, (row.width - step * (float)count) / 2, 0);
    for (int level = last - count + 1; level <= last; level++) {
        Rect slot = rect_cut_left(&row, step);
        Medal medal = level >= 1 && level <= MEDAL_LEVELS ? medals->levels[level - 1] : MEDAL_NONE;
        icon_draw(frame->canvas, level == last ? ICON_SNOWMAN : ICON_MEDAL,
                  rect_centre(rect_cut_top(&slot, 36)),
                  (IconStyle){.size = fminf(step - 4, 30),
                              .colour = level == last ? COLOUR_EMBER : medal_colour(medal)});
        text_print(frame->canvas, slot, (TextStyle){13, COLOUR_MIST, .align = ALIGN_CENTRE}, "%d",
                   level);
    }
}

static void draw_depth(const HudFrame *frame, Rect *column) {
    const RunLog *run = &frame->options->run;
    const View *view = frame->view;
    text_print(frame->canvas, rect_cut_top(column, 32),
               (TextStyle){22, COLOUR_SNOW, ALIGN_CENTRE, .bold = true}, "Depth %d  ·  Score %d",
               view->level->number - 1, view->score);
    Rect row = rect_cut_top(column, ROW);
    if (has_new_best(run)) {
        text_draw(frame->canvas, row, (TextStyle){17, COLOUR_AMBER, ALIGN_CENTRE, .bold = true},
                  "Your deepest yet!");
    } else if (run->best_before > 0) {
        text_print(frame->canvas, row, (TextStyle){16, COLOUR_MIST, .align = ALIGN_CENTRE},
                   "Your best depth is %d", run->best_before);
    }
}

static void draw_records(const HudFrame *frame, Rect *column, int count) {
    Canvas *canvas = frame->canvas;
    rect_cut_top(column, 8);
    text_draw(canvas, rect_cut_top(column, ROW), (TextStyle){.size = 14, .colour = COLOUR_MIST},
              leaderboard_title(frame->view).text);
    for (int i = 0; i < count; i++) {
        const LeaderboardRow *record = &frame->view->leaderboard.rows[i];
        Rect row = rect_cut_top(column, ROW);
        text_print(canvas, rect_cut_right(&row, 160),
                   (TextStyle){16, COLOUR_SNOW, .align = ALIGN_RIGHT}, "Level %d in %s",
                   record->level, level_time_text(record->time_ms).text);
        text_print(canvas, rect_cut_left(&row, 22), (TextStyle){.size = 15, .colour = COLOUR_MIST},
                   "%d", i + 1);
        text_draw(canvas, row, (TextStyle){.size = 16, .colour = COLOUR_SNOW}, record->name);
    }
}

static void draw_prompt(const HudFrame *frame, Rect row) {
    const char *key = frame->options->keys.use;
    TextStyle style = {15, COLOUR_MIST, .align = ALIGN_CENTRE};
    double left = (double)ceilf(frame->view->phase_left);
    if (key == NULL || frame->options->is_ready) {
        text_print(frame->canvas, row, style, "Setting out again in %.0f s", left);
    } else {
        text_print(frame->canvas, row, style, "Press %s to set out again, or wait %.0f s", key,
                   left);
    }
}

void run_results_draw(const HudFrame *frame) {
    int records = int_min(frame->view->leaderboard.row_count, RECORD_ROWS);
    float records_height = records > 0 ? 8 + ROW * (float)(records + 1) : 0;
    Rect column = begin_sheet(frame, 32 + ROW + STRIP_HEIGHT + records_height + 36, "Out of lives",
                              COLOUR_EMBER);
    draw_depth(frame, &column);
    draw_strip(frame, rect_cut_top(&column, STRIP_HEIGHT));
    if (records > 0) {
        draw_records(frame, &column, records);
    }
    rect_cut_top(&column, 12);
    draw_prompt(frame, column);
}
