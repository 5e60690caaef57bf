#include "client/hud/hud.h"

#include "client/hud/expedition/run_panel.h"
#include "client/hud/hud_state.h"
#include "common/base/memory.h"

#include <stdlib.h>
#include <string.h>

// The frost starts when a snowman is this far away along the corridors, and is thickest at the
// second distance. An angry one counts as nearer.
#define DANGER_FAR 20.0F
#define DANGER_NEAR 4.0F
#define ANGRY_NEARNESS 0.7F

// A player who is out is moved to the shore at once. The frost lingers to show why.
#define CAUGHT_FROST_SECONDS 1.5F

// With an unexplored map, the arrow leads to a token only after so long without one.
#define LOST_SECONDS 20.0F

// A phone's canvas is smaller than this, so there the HUD is drawn smaller than the menus.
#define LEAST_WIDTH 640.0F
#define LEAST_HEIGHT 540.0F
#define SCORE_BAR_ROOM 48.0F

Hud *hud_create(void) {
    return memory_allocate(1, sizeof(Hud));
}

void hud_destroy(Hud *hud) {
    if (hud != NULL) {
        route_guide_destroy(&hud->guide);
        proximity_destroy(&hud->proximity);
        free(hud);
    }
}

void hud_notify(Hud *hud, const char *text) {
    message_list_add_notice(&hud->messages, text);
}

static float true_progress(const View *view) {
    int total = view->level->token_total;
    return share_of((float)total - (float)view->tokens_left, (float)total);
}

static void start_level(Hud *hud, const View *view) {
    memset(&hud->explored, 0, sizeof hud->explored);
    route_guide_reset(&hud->guide, &hud->proximity.level.maze);
    memset(hud->marks, 0, sizeof hud->marks);
    hud->level_age = hud->danger = hud->arrow_opacity = hud->gain_seconds_left = 0;
    hints_begin_level(&hud->hints, view->level);
    hud->life_lost_age = INFINITY;
    hud->seconds_without_token = 0;
    hud->cleared_ms = 0;
    hud->progress = true_progress(view);
    hud->score = view->score;
}

// A player's new mark replaces their last one, or else the mark that is nearest to expiring.
static void add_mark(Hud *hud, const ViewEvent *event) {
    Mark *chosen = hud->marks;
    for (Mark *mark = hud->marks; mark < hud->marks + HUD_MAX_MARKS; mark++) {
        if (mark->owner == event->actor) {
            chosen = mark;
            break;
        }
        chosen = mark->seconds_left < chosen->seconds_left ? mark : chosen;
    }
    *chosen = (Mark){event->actor,
                     event->actor_profile,
                     {event->position[0], 2, event->position[2]},
                     MARK_SECONDS};
}

static void take_events(Hud *hud, const View *view, float seconds) {
    for (int i = 0; i < HUD_MAX_MARKS; i++) {
        hud->marks[i].seconds_left -= seconds;
    }
    for (const ViewEvent *event = view->events; event < view->events + view->event_count; event++) {
        // A player who has just joined is not told that a bot left to make room for them.
        if (event->kind != EVENT_LEAVE || !event->actor_profile.is_bot || hud->level_age > 2) {
            message_list_add_event(&hud->messages, event, view->own_id);
        }
        if (event->kind == EVENT_MARK) {
            add_mark(hud, event);
        } else if (event->kind == EVENT_CAUGHT && event->actor == view->own_id) {
            hud->caught_frost_left = CAUGHT_FROST_SECONDS;
        } else if (event->kind == EVENT_LIFE_LOST && event->actor == view->own_id) {
            hud->life_lost_age = 0;
        } else if (event->kind == EVENT_CLEARED) {
            hud->cleared_ms = event->value;
        }
    }
}

static void follow_score(Hud *hud, const View *view, float seconds) {
    hud->progress = ease(hud->progress, true_progress(view), 8, seconds);
    hud->gain_seconds_left -= seconds;
    if (view->score != hud->score) {
        hud->gain = (int)((int64_t)view->score - hud->score);
        hud->gain_seconds_left = GAIN_SECONDS;
        hud->score = view->score;
    }
}

static float ease_yaw(float yaw, float target, float seconds) {
    return target - ease(remainderf(target - yaw, 2 * HALF_CIRCLE), 0, 10, seconds);
}

static void follow_guide(Hud *hud, const View *view, float seconds) {
    hud->seconds_without_token += view->paused ? 0 : seconds;
    hud->seconds_without_token =
        view->tokens_left == hud->tokens_left ? hud->seconds_without_token : 0;
    hud->tokens_left = view->tokens_left;
    route_guide_update(&hud->guide, view, hud->seconds_without_token >= LOST_SECONDS);
    bool shows = hud->guide.kind != GUIDE_NOWHERE;
    hud->arrow_yaw =
        hud->arrow_opacity > 0 ? ease_yaw(hud->arrow_yaw, hud->guide.yaw, seconds) : hud->guide.yaw;
    hud->arrow_opacity = shows ? share_of(hud->arrow_opacity + 4 * seconds, 1) : 0;
}

static void follow_danger(Hud *hud, const View *view, float seconds) {
    // A watcher shares the subject's danger, and a shield is too brief to silence the warning.
    PlayerState player = view_player_state(view);
    player.status = player.status == STATUS_WATCHING ? STATUS_PLAYING : player.status;
    player.shielded = false;
    bool at_risk = player_state_can_be_caught(player, &view->level->rules);
    float worst = 0;
    float yaw = hud->danger_yaw;
    for (const ViewEntity *it = view->entities; it < view->entities + view->entity_count; it++) {
        if (!at_risk || !entity_threatens(it->kind, it->flags)) {
            continue;
        }
        bool is_angry = entity_is_hunter(it->kind, it->flags) || (it->flags & SNOWMAN_ANGRY);
        float distance = proximity_measure(&hud->proximity, it->position).walking *
                         (is_angry ? ANGRY_NEARNESS : 1);
        float danger = share_of(DANGER_FAR - distance, DANGER_FAR - DANGER_NEAR);
        if (danger > worst) {
            worst = danger;
            yaw = view_yaw_to(view, it->position);
        }
    }
    hud->danger_yaw = ease_yaw(hud->danger_yaw, yaw, seconds);
    hud->caught_frost_left -= seconds;
    bool is_iced =
        view->status == STATUS_FROZEN || (view->status == STATUS_OUT && hud->caught_frost_left > 0);
    hud->danger = ease(hud->danger, is_iced ? 1 : worst, 6, seconds);
}

void hud_update(Hud *hud, const View *view, float seconds) {
    message_list_age(&hud->messages, seconds);
    if (view->level == NULL) {
        return;
    }
    if (proximity_update(&hud->proximity, view)) {
        start_level(hud, view);
    }
    hud->level_age += seconds;
    hud->life_lost_age += seconds;
    hud->phase_age = view->phase == hud->phase ? hud->phase_age + seconds : 0;
    hud->phase = view->phase;
    hud->side_age = view->side == hud->side ? fminf(hud->side_age + seconds, hud->level_age) : 0;
    hud->side = view->side;
    take_events(hud, view, seconds);
    feedback_update(&hud->feedback, view, seconds);
    explored_cells_update(&hud->explored, view);
    follow_score(hud, view, seconds);
    follow_guide(hud, view, seconds);
    follow_danger(hud, view, seconds);
    hints_update(&hud->hints, view, hud->danger, hud->guide.kind == GUIDE_TO_TOKEN, seconds);
}

// The same frame, for the parts that keep to the bottom and must stay clear of the touch controls.
static HudFrame above_touch_controls(const HudFrame *frame) {
    HudFrame upper = *frame;
    upper.screen.height *= 1 - frame->options->touch_share;
    return upper;
}

// The same again, for the parts that must stay clear of the kit bar too.
static HudFrame above_kit_bar(const HudFrame *frame) {
    HudFrame upper = above_touch_controls(frame);
    if (kit_bar_shows(frame->view)) {
        upper.screen.height -=
            KIT_BAR_HEIGHT + 6 + (frame->options->is_replay ? PLAYBACK_HEIGHT : 0);
    }
    return upper;
}

// On a narrow screen the corners do not fit beside the score bar, and go under it.
static void draw_corners(const HudFrame *frame) {
    HudFrame lower = *frame;
    rect_cut_top(&lower.screen, frame->screen.width < CANVAS_MIN_WIDTH - 1 ? SCORE_BAR_ROOM : 0);
    minimap_draw(&lower);
    rect_cut_top(&lower.screen, run_panel_draw(&lower));
    top_five_draw(&lower);
}

// What has the middle of the screen.
typedef enum {
    MIDDLE_MENU,
    MIDDLE_SCOREBOARD,
    MIDDLE_MAP,
    MIDDLE_SILENT_SERVER,
    MIDDLE_PODIUM,
    MIDDLE_LOBBY, // Or the countdown that follows it.
    MIDDLE_ROUND_RESULTS,
    MIDDLE_LEVEL_RESULTS,
    MIDDLE_RUN_RESULTS,
    MIDDLE_PLAY,
} Middle;

static Middle choose_middle(const View *view, const HudOptions *options) {
    bool is_cleared = view->phase == PHASE_CLEARED;
    return options->menu_open                              ? MIDDLE_MENU
           : options->scoreboard                           ? MIDDLE_SCOREBOARD
           : options->large_map                            ? MIDDLE_MAP
           : banner_awaits_server(view)                    ? MIDDLE_SILENT_SERVER
           : view->phase == PHASE_PODIUM                   ? MIDDLE_PODIUM
           : phase_is_ashore(view->phase)                  ? MIDDLE_LOBBY
           : is_cleared && view->level->rules.round_ms > 0 ? MIDDLE_ROUND_RESULTS
           : is_cleared && view->par_ms > 0                ? MIDDLE_LEVEL_RESULTS
           : view_run_is_over(view)                        ? MIDDLE_RUN_RESULTS
                                                           : MIDDLE_PLAY;
}

// The same again, for those that must also stay clear of a banner at the bottom.
static HudFrame above_banner(const HudFrame *frame) {
    HudFrame upper = above_kit_bar(frame);
    if (choose_middle(frame->view, frame->options) == MIDDLE_PLAY) {
        upper.screen.height -= banner_room_at_bottom(frame);
    }
    return upper;
}

static void draw_play(const HudFrame *frame) {
    HudFrame with_banner = above_kit_bar(frame);
    HudFrame upper = above_banner(frame);
    arrow_draw(&upper);
    crosshair_draw(frame);
    banner_draw(&with_banner);
    feedback_draw(frame);
    if (!frame->options->chatting) {
        hints_draw(&upper);
    }
}

static void draw_podium(const HudFrame *frame) {
    HudFrame upper = above_touch_controls(frame);
    podium_draw(&upper);
    if (frame->view->level->rules.round_ms > 0) {
        podium_sides_draw(frame);
    }
}

static void draw_lobby(const HudFrame *frame) {
    crosshair_draw(frame);
    (frame->view->phase == PHASE_LOBBY ? lobby_draw : countdown_draw)(frame);
    feedback_draw(frame);
}

static void draw_middle(const HudFrame *frame) {
    static void (*const parts[])(const HudFrame *frame) = {
        [MIDDLE_SCOREBOARD] = scoreboard_draw,
        [MIDDLE_MAP] = large_map_draw,
        [MIDDLE_SILENT_SERVER] = banner_draw,
        [MIDDLE_PODIUM] = draw_podium,
        [MIDDLE_LOBBY] = draw_lobby,
        [MIDDLE_ROUND_RESULTS] = round_results_draw,
        [MIDDLE_LEVEL_RESULTS] = level_results_draw,
        [MIDDLE_RUN_RESULTS] = run_results_draw,
        [MIDDLE_PLAY] = draw_play,
    };
    Middle middle = choose_middle(frame->view, frame->options);
    if (middle != MIDDLE_MENU) {
        parts[middle](frame);
    }
}

void hud_draw(const Hud *hud, Ui *ui, const View *view, const Camera *camera,
              const HudOptions *options) {
    if (view->level == NULL) {
        return;
    }
    float scale = canvas_shrink_to_fit(ui_canvas(ui), LEAST_WIDTH, LEAST_HEIGHT);
    HudFrame frame = {hud, ui_canvas(ui), canvas_bounds(ui_canvas(ui)), view, camera, options};
    bool is_covered = options->menu_open || options->scoreboard || options->large_map;
    frost_draw(&frame);
    splat_draw(&frame);
    if (!is_covered) {
        name_tags_draw(&frame);
    }
    if (!is_covered && !phase_is_ashore(view->phase)) {
        score_bar_draw(&frame);
        draw_corners(&frame);
    }
    // The chat entry takes the bar's place, since most windows have no room for both.
    if (!is_covered && !options->chatting && view->phase != PHASE_PODIUM) {
        HudFrame upper = above_touch_controls(&frame);
        kit_bar_draw(&upper);
    }
    if (!is_covered || options->chatting) {
        HudFrame upper = above_banner(&frame);
        messages_draw(&upper);
    }
    draw_middle(&frame);
    canvas_restore_scale(frame.canvas, scale);
}
