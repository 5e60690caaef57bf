// The banner near the top of the screen, which announces a new level, a catch, a loss and so on.
#include "client/hud/hud_state.h"

#include <stdio.h>

#define LEVEL_SECONDS 3.0F
#define FADE_SECONDS 0.3F
#define ODD_SILENCE_SECONDS 0.8F

typedef struct {
    Icon icon;
    Colour colour;
    char title[NAME_CAPACITY + 16];
    char detail[128];
    bool lasting; // It may stay for minutes, so it is drawn smaller and higher.
    bool low;     // It is drawn at the bottom, where it hides nobody's face.
    float opacity;
    float meter; // The share of a countdown that is left, or 0 for no countdown bar.
} Banner;

static float fading_after(float age) {
    return share_of(LEVEL_SECONDS - age, FADE_SECONDS);
}

static Banner announce_side(const HudFrame *frame) {
    float opacity = fading_after(frame->hud->side_age);
    switch (frame->view->side) {
    case SIDE_HUNTER:
        return (Banner){ICON_SNOWMAN, COLOUR_EMBER, "Hunt!", "You are the snowman. Catch them all.",
                        .opacity = opacity};
    case SIDE_SMALL_HUNTER:
        return (Banner){ICON_SNOWMAN, COLOUR_EMBER,
                        "Caught!",    "You are a small snowman. Join the chase.",
                        .low = true,  .opacity = opacity};
    default:
        return (Banner){ICON_PERSON, COLOUR_PINE, "Run!", "Take tokens, and dodge the snowman.",
                        .opacity = opacity};
    }
}

static Banner announce_comet(const View *view, const ViewEntity *comet) {
    // It shows for twice the usual time, since it may be news in the middle of a chase.
    float age = COMET_FALL_MS / 1000.0F - view_comet_fall_left(comet);
    Banner banner = {ICON_COMET, COLOUR_COMET, "A comet is falling", .lasting = true,
                     .opacity = fading_after(age / 2)};
    if (view_subject_has_comet(view)) {
        banner =
            (Banner){ICON_COMET, COLOUR_COMET, "You have the comet", .lasting = true, .opacity = 1};
    }
    snprintf(banner.detail, sizeof banner.detail, "Carry it to a bonfire for %d points.",
             comet->load);
    return banner;
}

static Banner announce_round(const HudFrame *frame) {
    const View *view = frame->view;
    const Level *level = view->level;
    const ViewEntity *comet = view_comet(view);
    if (comet != NULL && ((comet->flags & COMET_FALLING) || view_subject_has_comet(view))) {
        return announce_comet(view, comet);
    }
    if (view->blizzard) {
        return (Banner){ICON_FLAKE, COLOUR_ICE, "Blizzard!",
                        "Double pay, and every snowman is angry.",
                        .opacity = fading_after(view_blizzard_age(view))};
    }
    if (level->rules.players_per_hunter > 0) {
        return announce_side(frame);
    }
    Banner banner = {ICON_FLAME, COLOUR_AMBER, "Final round",
                     .opacity = fading_after(frame->hud->level_age)};
    if (level->number != level->rules.match_levels) {
        snprintf(banner.title, sizeof banner.title, "Round %d", level->number);
    }
    snprintf(banner.detail, sizeof banner.detail, "%s",
             level->rules.carry > 0 ? "Carry tokens to a bonfire." : "Take the most tokens.");
    return banner;
}

static Banner announce_level(const HudFrame *frame) {
    const View *view = frame->view;
    const Level *level = view->level;
    if (level->rules.round_ms > 0) {
        return announce_round(frame);
    }
    Banner banner = {collectible_icon(&view->level->rules), COLOUR_AMBER,
                     .opacity = fading_after(frame->hud->level_age)};
    snprintf(banner.title, sizeof banner.title, "Level %d", level->number);
    if (level->number == level->rules.match_levels && view->standings.player_count > 1) {
        snprintf(banner.title, sizeof banner.title, "Final level");
    }
    if (level->date != NO_DATE && level->number == 1) {
        snprintf(banner.title, sizeof banner.title, "Daily maze");
    }
    snprintf(banner.detail, sizeof banner.detail, "%s %d %s%s%s",
             banner.icon == ICON_CHEST ? "Find" : "Collect", view->tokens_left,
             banner.icon == ICON_CHEST ? "chest" : "token", view->tokens_left == 1 ? "" : "s",
             level->has_way_out                      ? " to open the way out"
             : level->rules.catching == CAUGHT_NEVER ? ""
                                                     : ", and don’t get caught");
    return banner;
}

static Banner announce_end(const HudFrame *frame) {
    const View *view = frame->view;
    float opacity = share_of(frame->hud->phase_age, FADE_SECONDS);
    if (view->phase == PHASE_LOST) {
        Banner banner = {ICON_SNOWMAN, COLOUR_EMBER, .low = true, .opacity = opacity};
        snprintf(banner.title, sizeof banner.title, "%s",
                 view->standings.player_count > 1 ? "All caught!" : "Caught!");
        snprintf(banner.detail, sizeof banner.detail,
                 "You reached level %d. Starting again in %.0f s.", view->level->number,
                 (double)ceilf(view->phase_left));
        return banner;
    }
    Banner banner = {ICON_CHECK, COLOUR_PINE, .opacity = opacity};
    snprintf(banner.title, sizeof banner.title, "Level %d cleared!", view->level->number);
    if (frame->hud->cleared_ms > 0) {
        snprintf(banner.detail, sizeof banner.detail, "It took %s",
                 level_time_text(frame->hud->cleared_ms).text);
    }
    return banner;
}

static Banner announce_freeze(const View *view) {
    const SharedRules *rules = &view->level->rules;
    Banner banner = {ICON_FLAKE, COLOUR_ICE, "Frozen!", .low = true, .opacity = 1};
    banner.meter =
        share_of(view->freeze_left * (float)rules->move.tick_rate, (float)rules->freeze_ticks);
    snprintf(banner.detail, sizeof banner.detail, "%s%s in %.0f s.",
             view->standings.player_count > 1 ? "Others can thaw you. " : "",
             rules->lives > 0 ? "You lose a life" : "Back", (double)ceilf(view->freeze_left));
    return banner;
}

static Banner announce_being_out(const SharedRules *rules) {
    Banner banner = {ICON_SNOWMAN, COLOUR_EMBER, .detail = "You are back in at the next level.",
                     .lasting = true, .opacity = 1};
    snprintf(banner.title, sizeof banner.title, rules->lives > 0 ? "Out of lives" : "Caught!");
    return banner;
}

static Banner announce_watching(const HudFrame *frame) {
    const ViewEntity *subject = &frame->view->subject;
    Banner banner = {ICON_EYE, COLOUR_ICE, "Nobody to watch", .lasting = true, .opacity = 1};
    if (subject->id != NOBODY && subject->id != frame->view->own_id) {
        snprintf(banner.title, sizeof banner.title, "Watching %s",
                 isolate(player_name(&subject->profile)).text);
    }
    const HudKeys *keys = &frame->options->keys;
    if (keys->jump != NULL && keys->menu != NULL) {
        snprintf(banner.detail, sizeof banner.detail, "%s: next player  ·  %s: play again",
                 keys->jump, keys->menu);
    }
    return banner;
}

// Without a gate, nothing in the scene shows the way back, so the banner names the key.
static Banner announce_shore(const HudKeys *keys) {
    Banner banner = {ICON_WAVES, COLOUR_ICE, "On the shore", .lasting = true, .opacity = 1};
    if (keys->menu != NULL) {
        snprintf(banner.detail, sizeof banner.detail, "%s: back to the maze", keys->menu);
    }
    return banner;
}

bool banner_awaits_server(const View *view) {
    return view->link.silence > ODD_SILENCE_SECONDS;
}

static Banner choose_banner(const HudFrame *frame) {
    const View *view = frame->view;
    if (banner_awaits_server(view)) {
        return (Banner){ICON_WARNING, COLOUR_EMBER, "Waiting for the server…", .lasting = true,
                        .opacity = 1};
    }
    if (view->phase != PHASE_PLAYING) {
        return announce_end(frame);
    }
    switch (view->status) {
    case STATUS_FROZEN:
        return announce_freeze(view);
    case STATUS_OUT:
        return announce_being_out(&view->level->rules);
    case STATUS_WATCHING:
        return announce_watching(frame);
    case STATUS_ASHORE:
        return view->level->maze.has_gate ? announce_level(frame)
                                          : announce_shore(&frame->options->keys);
    default:
        return announce_level(frame);
    }
}

static TextStyle title_style(const Banner *banner) {
    return (TextStyle){banner->lasting ? 20 : 36, colour_fade(banner->colour, banner->opacity),
                       .bold = true};
}

static TextStyle detail_style(const Banner *banner) {
    return (TextStyle){banner->lasting ? 15 : 17, colour_fade(COLOUR_SNOW, banner->opacity),
                       .align = ALIGN_CENTRE};
}

static float detail_height(const Banner *banner) {
    return banner->detail[0] != '\0' ? text_line_height(detail_style(banner)) : 0;
}

static float plate_height(const Banner *banner) {
    return title_style(banner).size * 2.1F + detail_height(banner) +
           (banner->meter > 0 ? 16.0F : 0);
}

float banner_room_at_bottom(const HudFrame *frame) {
    Banner banner = choose_banner(frame);
    return banner.low && banner.opacity > 0 ? plate_height(&banner) + 6 : 0;
}

void banner_draw(const HudFrame *frame) {
    Banner banner = choose_banner(frame);
    if (banner.opacity == 0) {
        return;
    }
    Canvas *canvas = frame->canvas;
    TextStyle title = title_style(&banner);
    TextStyle detail = detail_style(&banner);
    float size = title.size;
    float title_width = fminf(text_width(canvas, title, banner.title) + size * 1.4F + 1, size * 16);
    Rect plate = {.width = fmaxf(title_width, text_width(canvas, detail, banner.detail)) +
                           2 * size * 0.8F,
                  .height = plate_height(&banner)};
    plate.x = (frame->screen.width - plate.width) / 2;
    plate.y = banner.lasting ? HUD_MARGIN + 48 : HUD_MARGIN + 88;
    plate.y += hud_room_for_corners(frame);
    if (banner.low) {
        plate.y = frame->screen.height - HUD_MARGIN - plate.height;
    }
    plate_draw(canvas, plate, banner.opacity);

    Rect column = rect_inset(plate, size * 0.7F, size * 0.35F);
    Rect row = rect_inset(rect_cut_top(&column, size * 1.35F), (column.width - title_width) / 2, 0);
    lead_with_icon(canvas, &row, banner.icon, size, title.colour);
    text_draw(canvas, row, title, banner.title);
    text_draw(canvas, rect_cut_top(&column, detail_height(&banner)), detail, banner.detail);
    if (banner.meter > 0) {
        canvas_meter(canvas, rect_inset(rect_cut_top(&column, 20), 0, 6), banner.meter,
                     banner.colour);
    }
}
