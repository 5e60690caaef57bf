// The HUD's private state, and the functions that draw each of its parts.
#pragma once

#include "client/hud/draw_helpers.h"
#include "client/hud/feedback.h"
#include "client/hud/hints/hints.h"
#include "client/hud/hud.h"
#include "client/hud/map/map_area.h"
#include "client/hud/message_list.h"
#include "client/hud/route_guide.h"
#include "client/view/proximity.h"

enum { HUD_MAX_MARKS = 8 };

#define GAIN_SECONDS 1.0F

typedef struct {
    PlayerId owner;
    Profile profile;
    float position[3];
    float seconds_left;
} Mark;

struct Hud {
    Proximity proximity;
    ExploredCells explored;
    RouteGuide guide;
    MessageList messages;
    Feedback feedback;
    Hints hints;
    Mark marks[HUD_MAX_MARKS];

    float level_age;
    float progress; // How full the score bar is drawn. It eases toward the true value.
    float arrow_yaw, arrow_opacity;
    float danger;            // From 0 to 1.
    float danger_yaw;        // The direction of the most dangerous snowman.
    float caught_frost_left; // Seconds left of the frost that follows a catch.
    float life_lost_age;
    float seconds_without_token; // Since anybody last took one.
    int tokens_left;
    int32_t cleared_ms; // How long the level took, once it is cleared.

    int score;
    int gain; // The latest change in the score.
    float gain_seconds_left;

    Phase phase;
    float phase_age;
    Side side;
    float side_age; // Since the subject changed sides, or the level began.
};

// Everything that a part of the HUD needs in order to draw one frame.
typedef struct {
    const Hud *hud;
    Canvas *canvas;
    Rect screen;
    const View *view;
    const Camera *camera;
    const HudOptions *options;
} HudFrame;

void frost_draw(const HudFrame *frame);
void name_tags_draw(const HudFrame *frame);
void minimap_draw(const HudFrame *frame);
void large_map_draw(const HudFrame *frame);
void score_bar_draw(const HudFrame *frame);
void arrow_draw(const HudFrame *frame);
void crosshair_draw(const HudFrame *frame);
void top_five_draw(const HudFrame *frame);
void scoreboard_draw(const HudFrame *frame);
void podium_draw(const HudFrame *frame);
void podium_sides_draw(const HudFrame *frame);
void lobby_draw(const HudFrame *frame);
void countdown_draw(const HudFrame *frame);
void round_results_draw(const HudFrame *frame);
void banner_draw(const HudFrame *frame);
float banner_room_at_bottom(const HudFrame *frame); // 0 unless it is drawn there.
bool banner_awaits_server(const View *view);
void messages_draw(const HudFrame *frame);
void hints_draw(const HudFrame *frame);
void splat_draw(const HudFrame *frame);
void feedback_draw(const HudFrame *frame);
float feedback_bottom(const HudFrame *frame); // 0 if it has no lines.
void kit_bar_draw(const HudFrame *frame);
bool kit_bar_shows(const View *view);

// On a narrow screen, what is at the top and in the middle goes this much lower, under the corners.
static inline float hud_room_for_corners(const HudFrame *frame) {
    return frame->screen.width < CANVAS_MIN_WIDTH - 1 ? MINIMAP_SIZE + 8 : 0;
}

static inline float hud_corner_width(const View *view) {
    return view->standings.player_count > 1 ? 192 : 136;
}

typedef struct {
    char text[40];
} LeaderboardTitle;

LeaderboardTitle leaderboard_title(const View *view);

static inline Icon collectible_icon(const SharedRules *rules) {
    return rules->collecting == COLLECT_CHESTS ? ICON_CHEST : ICON_TOKEN;
}

// How a kind of entity shows on the maps.
typedef struct {
    Icon icon;
    float size; // As a share of the usual; 0 for a kind that is not shown.
    Colour colour;
    const char *legend; // NULL leaves it out of the large map's legend.
} MapMark;

extern const MapMark map_marks[ENTITY_KIND_COUNT];

// Draws an area from above, with north up. With `from_memory`, or under the rule for an unexplored
// map, it shows only the explored cells, as last seen; otherwise all the walls and the present
// tokens. A larger maze takes no longer.
void map_draw(const HudFrame *frame, Rect square, MapArea area, bool from_memory);

#define COLOUR_MAP_FLOOR ((Colour)0x293D6BFF)
#define COLOUR_MAP_SAND ((Colour)0xC2A270FF)
#define COLOUR_MAP_ROCK ((Colour)0x0D0F17FF)
#define COLOUR_MAP_WALKED ((Colour)0x415C9AFF)
