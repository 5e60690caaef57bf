// Draws the scores: the top five in the corner, the scoreboard and the leaderboard.
#include "client/hud/hud_state.h"
#include "client/hud/scores/score_table.h"
#include "common/base/integer.h"

#include <stdio.h>

enum { TOP_ROWS = 5 };

#define TABLE_ROW 26.0F

static Icon status_icon(Status status) {
    switch (status) {
    case STATUS_FROZEN:
        return ICON_FLAKE;
    case STATUS_OUT:
        return ICON_CROSS;
    case STATUS_ASHORE:
        return ICON_WAVES;
    default:
        return ICON_EYE;
    }
}

// `ping_width` is 0 to leave the ping out.
static void draw_entry(const HudFrame *frame, Rect row, const ScoreEntry *entry, float size,
                       float ping_width) {
    Canvas *canvas = frame->canvas;
    bool is_own = entry->standing.id == frame->view->own_id;
    if (is_own) {
        canvas_rounded(canvas, rect_inset(row, -6, 0), 6, colour_fade(COLOUR_AMBER, 0.2F));
    }
    TextStyle style = {size - 1, COLOUR_MIST, .align = ALIGN_RIGHT};
    Rect ping = rect_cut_right(&row, ping_width);
    if (ping_width > 0 && entry->profile->is_bot) {
        text_draw(canvas, ping, style, "bot");
    } else if (ping_width > 0) {
        text_print(canvas, ping, style, "%d ms", entry->standing.ping_ms);
    }
    style.align = ALIGN_LEFT;
    float rank_width = text_print(canvas, row, style, "%d", entry->rank);
    rect_cut_left(&row, fmaxf(rank_width + 4, ping_width > 0 ? 26 : 14));

    style = (TextStyle){size, is_own ? COLOUR_AMBER : COLOUR_SNOW, ALIGN_RIGHT, .bold = true};
    rect_cut_right(&row, text_print(canvas, row, style, "%d", entry->standing.score) + 6);
    if (entry->standing.status != STATUS_PLAYING) {
        icon_draw(canvas, status_icon(entry->standing.status),
                  rect_centre(rect_cut_right(&row, size + 4)),
                  (IconStyle){.size = size, .colour = COLOUR_ICE});
    }
    lead_with_icon(canvas, &row, player_icon(entry->profile), size, player_colour(entry->profile));
    style.align = ALIGN_LEFT;
    style.bold = is_own;
    text_draw(canvas, row, style, player_name(entry->profile));
}

void top_five_draw(const HudFrame *frame) {
    const View *view = frame->view;
    ScoreTable table = score_table_of(view, TOP_ROWS);
    int count = view->standings.player_count > 1 ? table.count : 0;
    Rect plate = {HUD_MARGIN, frame->screen.y + HUD_MARGIN, hud_corner_width(view),
                  count > 0 ? 44 + 21 * (float)count : 40};
    plate_draw(frame->canvas, plate, 1);
    Rect column = rect_inset(plate, 12, 0);
    Rect head = rect_cut_top(&column, count > 0 ? 37 : 40);
    TextStyle style = {17, COLOUR_AMBER, ALIGN_RIGHT, .bold = true};
    if (count == 0) {
        rect_cut_right(&head, text_print(frame->canvas, head, style, "%d", view->score));
    }
    style = (TextStyle){17, COLOUR_SNOW, .bold = true};
    if (count == 0) {
        text_draw(frame->canvas, head, style, "Score");
    } else {
        text_print(frame->canvas, head, style, "Rank %d of %d", table.own_rank,
                   view->standings.player_count);
    }
    for (int i = 0; i < count; i++) {
        draw_entry(frame, rect_cut_top(&column, 21), &table.entries[i], 14, 0);
    }
}

static void draw_title(Canvas *canvas, Rect *column, const char *title) {
    text_draw(canvas, rect_cut_top(column, 34), (TextStyle){22, COLOUR_SNOW, .bold = true}, title);
}

// Cuts a column off the right of the row, and draws its heading there.
static void draw_heading(Canvas *canvas, Rect *row, float width, const char *heading) {
    text_draw(canvas, rect_cut_right(row, width),
              (TextStyle){14, COLOUR_MIST, .align = ALIGN_RIGHT}, heading);
}

static Rect cut_headings(Canvas *canvas, Rect *column) {
    Rect row = rect_cut_top(column, TABLE_ROW);
    canvas_rect(canvas, rect_cut_top(column, 1.25F), colour_fade(COLOUR_MIST, 0.3F));
    rect_cut_top(column, 5);
    return row;
}

LeaderboardTitle leaderboard_title(const View *view) {
    LeaderboardTitle title = {"All-time best"};
    if (view->level->date != NO_DATE) {
        snprintf(title.text, sizeof title.text, "Best of %s", date_text(view->level->date).text);
    }
    return title;
}

static void draw_leaderboard(Canvas *canvas, Rect column, const View *view) {
    const Leaderboard *leaderboard = &view->leaderboard;
    draw_title(canvas, &column, leaderboard_title(view).text);
    Rect headings = cut_headings(canvas, &column);
    draw_heading(canvas, &headings, 58, "Time");
    draw_heading(canvas, &headings, 44, "Level");
    for (int i = 0; i < leaderboard->row_count; i++) {
        const LeaderboardRow *record = &leaderboard->rows[i];
        Rect row = rect_cut_top(&column, TABLE_ROW);
        TextStyle style = {15, COLOUR_MIST, .align = ALIGN_RIGHT};
        text_draw(canvas, rect_cut_right(&row, 58), style, level_time_text(record->time_ms).text);
        text_print(canvas, rect_cut_right(&row, 44),
                   (TextStyle){16, COLOUR_SNOW, ALIGN_RIGHT, .bold = true}, "%d", record->level);
        style.align = ALIGN_LEFT;
        text_print(canvas, rect_cut_left(&row, 26), style, "%d", i + 1);
        text_draw(canvas, row, (TextStyle){.size = 16, .colour = COLOUR_SNOW}, record->name);
    }
}

void scoreboard_draw(const HudFrame *frame) {
    Canvas *canvas = frame->canvas;
    const View *view = frame->view;
    ScoreTable table = score_table_of(view, STANDINGS_ROWS);
    int count = table.count;
    int records = frame->screen.width > 768 ? view->leaderboard.row_count : 0;
    Rect sheet = rect_around(rect_centre(frame->screen), records > 0 ? 768 : 480,
                             106 + TABLE_ROW * (float)int_max(count, records));
    sheet_draw(canvas, sheet);
    Rect column = rect_inset(sheet, 24, 18);
    if (records > 0) {
        draw_leaderboard(canvas, rect_cut_right(&column, 270), view);
        rect_cut_right(&column, 36);
    }
    draw_title(canvas, &column, view->server_name[0] != '\0' ? view->server_name : "Scores");
    Rect headings = cut_headings(canvas, &column);
    draw_heading(canvas, &headings, 76, "Ping");
    draw_heading(canvas, &headings, 50, "Score");
    int players = view->standings.player_count;
    text_print(canvas, headings, (TextStyle){.size = 14, .colour = COLOUR_MIST},
               "%s · level %d · %d player%s", mode_names[view->level->rules.mode],
               view->level->number, players, players == 1 ? "" : "s");
    for (int i = 0; i < count; i++) {
        draw_entry(frame, rect_cut_top(&column, TABLE_ROW), &table.entries[i], 16, 76);
    }
}
