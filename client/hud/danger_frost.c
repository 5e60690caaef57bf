// Warns of a nearby snowman with frost on the screen's edges, which is thickest on his side.
#include "client/hud/hud_state.h"
#include "common/base/random.h"

#define COLOUR_FROST ((Colour)0xDCF2FFFF)
#define DEEPEST 58.0F
#define CRYSTAL_SPACING 34.0F

typedef struct {
    Vec2 start, along, inward;
    float length;
} Edge;

static Vec2 on_edge(const Edge *edge, float along, float depth) {
    return (Vec2){edge->start.x + edge->along.x * along + edge->inward.x * depth,
                  edge->start.y + edge->along.y * along + edge->inward.y * depth};
}

// How thick the frost is there, from 0 to 1. The screen's top stands for ahead, its bottom behind.
static float strength_at(const HudFrame *frame, Vec2 at) {
    if (frame->view->status == STATUS_FROZEN) {
        return frame->hud->danger;
    }
    float bearing = atan2f(at.x / frame->screen.width - 0.5F, 0.5F - at.y / frame->screen.height);
    float facing = cosf(bearing - (frame->hud->danger_yaw - frame->camera->yaw));
    return frame->hud->danger * (0.65F + 0.35F * facing);
}

static void draw_spike(Canvas *canvas, Vec2 root, Vec2 tip, float half_width, Colour colour) {
    float length = fmaxf(hypotf(tip.x - root.x, tip.y - root.y), 1);
    Vec2 side = {(tip.y - root.y) / length * half_width, (root.x - tip.x) / length * half_width};
    // It fades toward its sides, which hides their jagged pixels.
    const Colour colours[] = {colour, colour_fade(colour, 0.3F), colour_fade(colour, 0)};
    canvas_triangle(canvas, (Vec2[]){root, tip, {root.x + side.x, root.y + side.y}}, colours);
    canvas_triangle(canvas, (Vec2[]){root, tip, {root.x - side.x, root.y - side.y}}, colours);
}

static void draw_crystal(const HudFrame *frame, const Edge *edge, float along, Random *random) {
    along += (float)random_between(random, -10, 10);
    float strength = strength_at(frame, on_edge(edge, along, 0));
    float depth = DEEPEST * strength * (float)random_between(random, 50, 150) / 100;
    float lean = depth * (float)random_between(random, -40, 40) / 100;
    draw_spike(frame->canvas, on_edge(edge, along, -4), on_edge(edge, along + lean, depth),
               4 + depth * 0.16F, colour_fade(COLOUR_FROST, share_of(strength, 0.8F) * 0.85F));
    float turn = (float)random_below(random, 2) * 0.52F;
    float size = 10 + 5 * (float)random_below(random, 3);
    if (random_chance(random, 25)) {
        Colour colour = colour_fade(COLOUR_FROST, share_of(strength - 0.3F, 0.7F) * 0.8F);
        icon_draw(frame->canvas, ICON_FLAKE, on_edge(edge, along - lean, depth * 0.8F),
                  (IconStyle){size, colour, .turn = turn});
    }
}

static void draw_haze(const HudFrame *frame, const Edge *edge) {
    Vec2 outer[2];
    Vec2 inner[2];
    Colour colours[2];
    for (int end = 0; end < 2; end++) {
        float along = edge->length * (float)end;
        outer[end] = on_edge(edge, along, 0);
        float strength = strength_at(frame, outer[end]);
        float depth = DEEPEST * 0.6F * strength;
        inner[end] = on_edge(edge, along + (end == 0 ? depth : -depth), depth);
        colours[end] = colour_fade(COLOUR_ICE, strength * 0.7F);
    }
    Colour clear = colour_fade(COLOUR_ICE, 0);
    canvas_triangle(frame->canvas, (Vec2[]){outer[0], outer[1], inner[0]},
                    (Colour[]){colours[0], colours[1], clear});
    canvas_triangle(frame->canvas, (Vec2[]){outer[1], inner[1], inner[0]},
                    (Colour[]){colours[1], clear, clear});
}

// Seen from outside, the pointer goes round the player, so that it never covers them.
static Vec2 pointer_centre(const HudFrame *frame) {
    Vec2 centre = rect_centre(frame->screen);
    const float *feet = frame->view->subject.position;
    ScreenPlace body = camera_project(frame->camera, (float[]){feet[0], feet[1] + 1.5F, feet[2]});
    if (frame->camera->shows_subject && body.depth > 0) {
        centre.x += body.right * frame->screen.height / 2;
        centre.y -= body.up * frame->screen.height / 2;
    }
    return centre;
}

// Points toward a snowman who is close but out of view.
static void draw_pointer(const HudFrame *frame) {
    float bearing = remainderf(frame->hud->danger_yaw - frame->camera->yaw, 2 * HALF_CIRCLE);
    float opacity =
        share_of(frame->hud->danger - 0.3F, 0.2F) * share_of(fabsf(bearing) - 0.7F, 0.2F);
    Status status = frame->view->status;
    if (opacity == 0 || status == STATUS_FROZEN || status == STATUS_OUT) {
        return;
    }
    Vec2 centre = pointer_centre(frame);
    Vec2 way = {sinf(bearing), -cosf(bearing)};
    // His icon is on a disc, or it could be mistaken for a snowman far ahead.
    Vec2 badge = {centre.x + way.x * 76, centre.y + way.y * 76};
    // A dark ring and a light one keep it apart from any wall, including red brick.
    canvas_disc(frame->canvas, badge, 26, colour_fade(COLOUR_NIGHT, opacity));
    canvas_disc(frame->canvas, badge, 23, colour_fade(COLOUR_FROST, opacity));
    canvas_disc(frame->canvas, badge, 20, colour_fade(COLOUR_EMBER, opacity));
    icon_draw(frame->canvas, ICON_SNOWMAN, badge,
              (IconStyle){.size = 28, .colour = colour_fade(COLOUR_NIGHT, opacity)});
    icon_draw(frame->canvas, ICON_CHEVRON, (Vec2){centre.x + way.x * 112, centre.y + way.y * 112},
              (IconStyle){22, colour_fade(COLOUR_FROST, opacity), bearing, .edged = true});
}

void frost_draw(const HudFrame *frame) {
    if (frame->hud->danger < 0.03F) {
        return;
    }
    float width = frame->screen.width;
    float height = frame->screen.height;
    const Edge edges[] = {
        {{0, 0}, {1, 0}, {0, 1}, width},
        {{width, 0}, {0, 1}, {-1, 0}, height},
        {{width, height}, {-1, 0}, {0, -1}, width},
        {{0, height}, {0, -1}, {1, 0}, height},
    };
    Random random = {0}; // A fixed seed gives the same crystals in every frame.
    for (const Edge *edge = edges; edge < edges + 4; edge++) {
        draw_haze(frame, edge);
        for (int i = 0; (float)i * CRYSTAL_SPACING < edge->length; i++) {
            draw_crystal(frame, edge, (float)i * CRYSTAL_SPACING, &random);
        }
    }
    draw_pointer(frame);
}
