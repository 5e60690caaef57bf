// Labels at positions in the scene: players' names over their heads, what a snowman is about,
// marked spots and the way to a frozen player or the comet.
#include "client/hud/hud_state.h"
#include "common/motion/walls.h"

#include <stdio.h>
#include <stdlib.h>

#define NAME_HEIGHT 3.7F
#define NAME_RANGE 42.0F
#define WIDEST_NAME 170.0F

enum { MOST_NAMES = 12 };

typedef struct {
    Vec2 at; // On the screen, if `depth` is positive.
    float depth;
    float distance;
} Projection;

static Projection project(const HudFrame *frame, const float position[3]) {
    const float *eye = frame->camera->position;
    ScreenPlace place = camera_project(frame->camera, position);
    Vec2 centre = rect_centre(frame->screen);
    float zoom = frame->screen.height / 2;
    return (Projection){{centre.x + place.right * zoom, centre.y - place.up * zoom},
                        place.depth,
                        hypotf(position[0] - eye[0], position[2] - eye[2])};
}

// Only the part of the line of sight that runs below the tops of the walls can be blocked.
static bool camera_sees(const HudFrame *frame, const float position[3]) {
    const float *eye = frame->camera->position;
    float top = fixed_to_units(WALL_HEIGHT);
    const float *low = eye[1] < position[1] ? eye : position;
    const float *high = eye[1] < position[1] ? position : eye;
    if (low[1] >= top) {
        return true;
    }
    float share = high[1] > top ? (top - low[1]) / (high[1] - low[1]) : 1;
    const float end[] = {low[0] + (high[0] - low[0]) * share, 0,
                         low[2] + (high[2] - low[2]) * share};
    return walls_allow_sight(&frame->view->level->maze, point_under(low), point_under(end));
}

typedef struct {
    const ViewEntity *player;
    Projection projection;
} Tag;

static bool find_tag(const HudFrame *frame, const ViewEntity *entity, Tag *tag) {
    if (entity->kind != ENTITY_PLAYER || entity->profile.name[0] == '\0') {
        return false;
    }
    const float *feet = entity->position;
    const float over_head[] = {feet[0], feet[1] + NAME_HEIGHT, feet[2]};
    *tag = (Tag){entity, project(frame, over_head)};
    return tag->projection.depth > 1 && tag->projection.distance < NAME_RANGE &&
           rect_contains(frame->screen, tag->projection.at) && camera_sees(frame, over_head);
}

static int nearest_first(const void *a, const void *b) {
    float difference =
        ((const Tag *)a)->projection.distance - ((const Tag *)b)->projection.distance;
    return (difference > 0) - (difference < 0);
}

static const TextStyle name_style = {.size = 14, .colour = COLOUR_SNOW, .bold = true};

static Rect tag_rect(const HudFrame *frame, const Tag *tag) {
    float width = text_width(frame->canvas, name_style, tag->player->profile.name);
    Vec2 at = tag->projection.at;
    return rect_around((Vec2){at.x, at.y - 12}, fminf(width, WIDEST_NAME) + 38, 22);
}

static void draw_tag(const HudFrame *frame, const Tag *tag, Rect row) {
    const Profile *profile = &tag->player->profile;
    bool frozen = (tag->player->flags & PLAYER_FROZEN) != 0;
    float opacity = share_of(NAME_RANGE - tag->projection.distance, 6);
    plate_draw(frame->canvas, row, opacity);
    rect_cut_left(&row, 8);
    rect_cut_right(&row, 8);
    lead_with_icon(frame->canvas, &row, player_icon(profile), 14,
                   colour_fade(player_colour(profile), opacity));
    TextStyle style = name_style;
    style.colour = colour_fade(style.colour, opacity);
    text_draw(frame->canvas, row, style, profile->name);
    if (frozen) {
        icon_draw(frame->canvas, ICON_FLAKE, (Vec2){tag->projection.at.x, row.y - 15},
                  (IconStyle){22, colour_fade(COLOUR_ICE, opacity), .edged = true});
    }
}

static bool overlaps_any(Rect rect, const Rect *others, int count) {
    for (int i = 0; i < count; i++) {
        Rect shared = rect_intersect(rect, others[i]);
        if (shared.width > 0 && shared.height > 0) {
            return true;
        }
    }
    return false;
}

// In a crowd, a nearer name hides those that it would cover.
static void draw_names(const HudFrame *frame) {
    Tag tags[SNAPSHOT_MAX_ENTITIES + 1];
    int count = 0;
    for (int i = 0; i < frame->view->entity_count; i++) {
        count += find_tag(frame, &frame->view->entities[i], &tags[count]);
    }
    qsort(tags, count, sizeof *tags, nearest_first);
    Rect drawn[MOST_NAMES];
    int drawn_count = 0;
    for (int i = 0; i < count && drawn_count < MOST_NAMES; i++) {
        Rect rect = tag_rect(frame, &tags[i]);
        if (!overlaps_any(rect, drawn, drawn_count)) {
            draw_tag(frame, &tags[i], rect);
            drawn[drawn_count++] = rect;
        }
    }
}

// A pointer shows through walls. When it is out of view, it is drawn at the nearer side of the
// screen.
static void draw_pointer(const HudFrame *frame, const float position[3], Icon icon, Colour colour,
                         const char *caption, float opacity) {
    Projection projection = project(frame, position);
    Rect room = rect_inset(frame->screen, 90, 110);
    Vec2 at = projection.at;
    colour = colour_fade(colour, opacity);
    if (projection.depth <= 0 || at.x < room.x || at.x > room.x + room.width) {
        float side = at.x < rect_centre(room).x ? -1 : 1;
        at = (Vec2){rect_centre(room).x + side * room.width / 2, rect_centre(room).y};
        icon_draw(frame->canvas, ICON_CHEVRON, (Vec2){at.x + side * 26, at.y - 16},
                  (IconStyle){18, colour, side * ICON_QUARTER_TURN, .edged = true});
    }
    at.y = fminf(fmaxf(at.y, room.y), room.y + room.height);
    icon_draw(frame->canvas, icon, (Vec2){at.x, at.y - 16}, (IconStyle){32, colour, .edged = true});
    caption_draw(frame->canvas, (Vec2){at.x, at.y + 15}, caption, opacity);
}

// Points to the nearest frozen player, unless their own name tag already shows where they are.
static void draw_way_to_frozen(const HudFrame *frame) {
    const View *view = frame->view;
    const ViewEntity *nearest = NULL;
    for (const ViewEntity *it = view->entities; it < view->entities + view->entity_count; it++) {
        if (it->kind == ENTITY_PLAYER && (it->flags & PLAYER_FROZEN) &&
            (nearest == NULL ||
             view_distance_to(view, it->position) < view_distance_to(view, nearest->position))) {
            nearest = it;
        }
    }
    Tag tag;
    if (nearest != NULL && player_state_is_in_play(view_player_state(view)) &&
        view->side == SIDE_RUNNER && !find_tag(frame, nearest, &tag)) {
        const float chest[] = {nearest->position[0], 2, nearest->position[2]};
        draw_pointer(frame, chest, ICON_FLAKE, COLOUR_ICE, player_name(&nearest->profile), 1);
    }
}

static void draw_way_to_comet(const HudFrame *frame) {
    const View *view = frame->view;
    const ViewEntity *comet = view_comet(view);
    if (comet == NULL || view_subject_has_comet(view) || view->status == STATUS_FROZEN) {
        return;
    }
    char caption[24];
    if (comet->flags & COMET_FALLING) {
        snprintf(caption, sizeof caption, "Lands in %.0f s",
                 (double)ceilf(view_comet_fall_left(comet)));
    } else {
        snprintf(caption, sizeof caption, "%d points", comet->load);
    }
    const float spot[] = {comet->position[0], 2, comet->position[2]};
    bool is_carried = (comet->flags & COMET_CARRIED) != 0;
    draw_pointer(frame, spot, ICON_COMET, COLOUR_COMET, is_carried ? "Hit its carrier" : caption,
                 1);
}

// A sign over a snowman who is after the subject.
static void draw_snowman_sign(const HudFrame *frame, const ViewEntity *snowman) {
    const float over_head[] = {snowman->position[0], NAME_HEIGHT + 1, snowman->position[2]};
    Projection projection = project(frame, over_head);
    if (projection.depth > 1 && camera_sees(frame, over_head)) {
        bool stalks = (snowman->flags & SNOWMAN_STALKING) != 0;
        icon_draw(frame->canvas, stalks ? ICON_EYE : ICON_WARNING, projection.at,
                  (IconStyle){28, map_marks[snowman->kind].colour, .edged = true});
    }
}

void name_tags_draw(const HudFrame *frame) {
    const View *view = frame->view;
    draw_names(frame);
    for (const ViewEntity *it = view->entities; it < view->entities + view->entity_count; it++) {
        if (entity_is_snowman(it->kind) && it->player == view->subject.id &&
            (it->flags & (SNOWMAN_STALKING | SNOWMAN_AMBUSHING))) {
            draw_snowman_sign(frame, it);
        }
    }
    draw_way_to_frozen(frame);
    draw_way_to_comet(frame);
    for (const Mark *mark = frame->hud->marks; mark < frame->hud->marks + HUD_MAX_MARKS; mark++) {
        if (mark->seconds_left > 0) {
            draw_pointer(frame, mark->position, ICON_PIN, player_colour(&mark->profile),
                         player_name(&mark->profile), share_of(mark->seconds_left, 1));
        }
    }
}
