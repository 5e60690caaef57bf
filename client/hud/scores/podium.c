// What is drawn around the podium at the end of a match: the winners, the awards and the ballot.
#include "client/hud/hud_state.h"
#include "client/hud/scores/score_table.h"

#define WINNER_SLOT 178.0F
#define BALLOT_ROW 24.0F

static void draw_winner(const HudFrame *frame, Rect slot, const ScoreEntry *winner) {
    static const struct {
        const char *name;
        float height;
        Colour colour;
    } places[SHORE_WINNERS] = {
        {"1st", 112, COLOUR_AMBER}, {"2nd", 96, 0xD5DEEEFF}, {"3rd", 84, 0xE0A077FF}};
    Canvas *canvas = frame->canvas;
    int score = winner->standing.score;
    int place = winner->rank - 1;
    rect_cut_top(&slot, slot.height - places[place].height);
    Rect card = rect_inset(slot, 4, 0);
    plate_draw(canvas, card, 1.2F);
    canvas_outline(canvas, card, 12, 2, places[place].colour);
    Rect column = rect_inset(card, 10, 6);
    if (place == 0) {
        icon_draw(canvas, ICON_CROWN, rect_centre(rect_cut_top(&column, 26)),
                  (IconStyle){.size = 24, .colour = COLOUR_AMBER});
    }
    text_draw(canvas, rect_cut_top(&column, column.height - 44),
              (TextStyle){20, places[place].colour, ALIGN_CENTRE, .bold = true},
              places[place].name);
    text_draw(canvas, rect_cut_top(&column, 22),
              (TextStyle){17, COLOUR_SNOW, ALIGN_CENTRE, .bold = true},
              player_name(winner->profile));
    text_print(canvas, column, (TextStyle){14, COLOUR_MIST, .align = ALIGN_CENTRE}, "%d point%s%s",
               score, score == 1 ? "" : "s", winner->profile->is_bot ? " · bot" : "");
}

static void draw_winners(const HudFrame *frame, const ScoreTable *table) {
    Winners winners = score_table_winners(table);
    Rect row = rect_inset(frame->screen, HUD_MARGIN, HUD_MARGIN);
    float width = fminf(row.width, WINNER_SLOT * (float)winners.count);
    row = rect_inset(row, (row.width - width) / 2, 0);
    for (int i = 0; i < winners.count; i++) {
        draw_winner(frame, rect_cut_left(&row, width / (float)winners.count), &winners.entries[i]);
    }
}

// The middle of the screen is left to the podium itself.
void podium_draw(const HudFrame *frame) {
    const View *view = frame->view;
    if (view->standings.row_count == 0) {
        return;
    }
    ScoreTable table = score_table_of(view, MOST_WINNERS);
    Rect head = rect_around((Vec2){frame->screen.width / 2, HUD_MARGIN + 46}, 520, 92);
    plate_draw(frame->canvas, head, 1);
    head = rect_inset(head, 16, 10);
    text_draw(frame->canvas, rect_cut_top(&head, 46),
              (TextStyle){32, COLOUR_AMBER, ALIGN_CENTRE, .bold = true},
              score_table_headline(&table, view->own_id).text);
    text_print(frame->canvas, head, (TextStyle){16, COLOUR_SNOW, .align = ALIGN_CENTRE},
               "Your rank: %d of %d. A new match starts in %.0f s.", table.own_rank,
               view->standings.player_count, (double)ceilf(view->phase_left));
    draw_winners(frame, &table);
}

static void draw_awards(const HudFrame *frame, Rect column) {
    static const struct {
        const char *title, *unit;
    } names[AWARD_KIND_COUNT + 1] = {
        [AWARD_HITS] = {"Sharpshooter", "hit"},
        [AWARD_BIG_LOAD] = {"Biggest load", "point"},
        [AWARD_CATCHES] = {"Scariest snowman", "victim"},
        [AWARD_RESCUES] = {"Warmest heart", "rescue"},
        [AWARD_MELTS] = {"Torchbearer", "puddle"},
        [AWARD_BEING_HIT] = {"Easy target", "hit"},
        [AWARD_BEING_CAUGHT] = {"Snowman magnet", "time"},
        [AWARD_KIND_COUNT] = {"Award", "point"},
    };
    for (int i = 0; i < frame->view->evening.award_count; i++) {
        const Award *award = &frame->view->evening.awards[i];
        const Profile *profile = &frame->view->award_profiles[i];
        Rect card = rect_inset(rect_cut_top(&column, 54), 0, 3);
        plate_draw(frame->canvas, card, 1);
        card = rect_inset(card, 10, 4);
        text_draw(frame->canvas, rect_cut_top(&card, 20),
                  (TextStyle){15, COLOUR_AMBER, .bold = true}, names[award->kind].title);
        rect_cut_right(&card, 6 + text_print(frame->canvas, card,
                                             (TextStyle){13, COLOUR_MIST, .align = ALIGN_RIGHT},
                                             "%d %s%s", award->count, names[award->kind].unit,
                                             award->count == 1 ? "" : "s"));
        text_draw(frame->canvas, card, (TextStyle){.size = 15, .colour = player_colour(profile)},
                  player_name(profile));
    }
}

static void draw_ballot(const HudFrame *frame, Rect plate) {
    const Evening *evening = &frame->view->evening;
    const char *key = frame->options->keys.use;
    plate.height = BALLOT_ROW * (float)(evening->option_count + 1) + 12;
    plate_draw(frame->canvas, plate, 1);
    Rect column = rect_inset(plate, 10, 6);
    text_print(frame->canvas, rect_cut_top(&column, BALLOT_ROW),
               (TextStyle){15, COLOUR_AMBER, .bold = true},
               key != NULL ? "What next? Press %s" : "What next?", key);
    for (int i = 0; i < evening->option_count; i++) {
        Rect row = rect_cut_top(&column, BALLOT_ROW);
        const char *title = mode_titles[evening->options[i].mode];
        text_print(frame->canvas, rect_cut_right(&row, 62),
                   (TextStyle){16, COLOUR_SNOW, ALIGN_RIGHT, .bold = true}, "%d",
                   evening->options[i].votes);
        lead_with_icon(frame->canvas, &row, ICON_CHECK, 16,
                       evening->own_vote == i + 1 ? COLOUR_PINE : colour_fade(COLOUR_MIST, 0.2F));
        text_draw(frame->canvas, row, (TextStyle){.size = 16, .colour = COLOUR_SNOW},
                  title != NULL ? title : "Another");
    }
}

void podium_sides_draw(const HudFrame *frame) {
    Rect area = rect_inset(frame->screen, HUD_MARGIN, HUD_MARGIN);
    rect_cut_top(&area, 100);
    float width = fminf(210, area.width / 2 - 4);
    draw_awards(frame, rect_cut_left(&area, width));
    if (frame->view->evening.option_count > 0) {
        draw_ballot(frame, rect_cut_right(&area, width));
    }
}
