#include "client/menu/pictures/painter.h"

enum { GLOW_SIDES = 14, MOST_CORNERS = 8 };

#define HOPS_A_SECOND 3.0

typedef struct {
    Vec2 at;
    Colour colour;
} Corner;

typedef struct {
    int count;
    Corner corners[MOST_CORNERS];
} Polygon;

static Corner corner_between(Corner from, Corner to, float share) {
    Corner mix = {.at = {from.at.x + (to.at.x - from.at.x) * share,
                         from.at.y + (to.at.y - from.at.y) * share}};
    for (int shift = 0; shift < 32; shift += 8) {
        float low = (float)(from.colour >> shift & 0xFF);
        float high = (float)(to.colour >> shift & 0xFF);
        mix.colour |= (Colour)lroundf(low + (high - low) * share) << shift;
    }
    return mix;
}

// Keeps the part that lies at least `limit` along `way`. This is a step of Sutherland-Hodgman.
static void cut_polygon(Polygon *polygon, Vec2 way, float limit) {
    Polygon whole = *polygon;
    polygon->count = 0;
    for (int i = 0; i < whole.count; i++) {
        Corner from = whole.corners[i];
        Corner to = whole.corners[(i + 1) % whole.count];
        float from_room = from.at.x * way.x + from.at.y * way.y - limit;
        float to_room = to.at.x * way.x + to.at.y * way.y - limit;
        if (from_room >= 0 && polygon->count < MOST_CORNERS) {
            polygon->corners[polygon->count++] = from;
        }
        if ((from_room >= 0) != (to_room >= 0) && polygon->count < MOST_CORNERS) {
            polygon->corners[polygon->count++] =
                corner_between(from, to, from_room / (from_room - to_room));
        }
    }
}

// The canvas does not clip triangles itself.
static void fill(const Painter *painter, Polygon polygon) {
    Rect clip = painter->clip;
    cut_polygon(&polygon, (Vec2){1, 0}, clip.x);
    cut_polygon(&polygon, (Vec2){-1, 0}, -clip.x - clip.width);
    cut_polygon(&polygon, (Vec2){0, 1}, clip.y);
    cut_polygon(&polygon, (Vec2){0, -1}, -clip.y - clip.height);
    const Corner *first = polygon.corners;
    for (const Corner *it = first + 2; it < first + polygon.count; it++) {
        canvas_triangle(painter->canvas, (Vec2[]){first->at, it[-1].at, it->at},
                        (Colour[]){first->colour, it[-1].colour, it->colour});
    }
}

// A step of that length, at a right angle to the line from one point to another.
static Vec2 step_aside(Vec2 from, Vec2 to, float length) {
    float factor = length / fmaxf(hypotf(to.x - from.x, to.y - from.y), 1e-3F);
    return (Vec2){(to.y - from.y) * factor, (from.x - to.x) * factor};
}

static Vec2 moved(Vec2 point, Vec2 step, float times) {
    return (Vec2){point.x + step.x * times, point.y + step.y * times};
}

// Each side gets a fringe, one pixel wide, that fades out. That smooths its edge.
static void fill_smoothly(const Painter *painter, const Vec2 *points, int count, Colour colour) {
    Polygon polygon = {.count = count};
    Vec2 left = step_aside(points[0], points[1], 1);
    bool turns_left =
        (points[2].x - points[0].x) * left.x + (points[2].y - points[0].y) * left.y > 0;
    float outward = (turns_left ? -1.0F : 1.0F) / canvas_scale(painter->canvas);
    Colour clear = colour_fade(colour, 0);
    for (int i = 0; i < count; i++) {
        Vec2 from = points[i];
        Vec2 to = points[(i + 1) % count];
        Vec2 out = step_aside(from, to, outward);
        polygon.corners[i] = (Corner){from, colour};
        fill(painter, (Polygon){4,
                                {{from, colour},
                                 {to, colour},
                                 {moved(to, out, 1), clear},
                                 {moved(from, out, 1), clear}}});
    }
    fill(painter, polygon);
}

static void paint_line(const Painter *painter, Vec2 from, Vec2 to, float radius, Colour colour) {
    Canvas *canvas = painter->canvas;
    float pixel = 1 / canvas_scale(canvas);
    // The round ends fall on whole pixels, so the line between them must too.
    if (radius > 1.5F * pixel) {
        radius = canvas_snap(canvas, radius);
        from = (Vec2){canvas_snap(canvas, from.x), canvas_snap(canvas, from.y)};
        to = (Vec2){canvas_snap(canvas, to.x), canvas_snap(canvas, to.y)};
        canvas_disc(canvas, from, radius, colour);
        canvas_disc(canvas, to, radius, colour);
    }
    Vec2 side = step_aside(from, to, fmaxf(radius - pixel / 2, pixel / 8));
    Vec2 corners[] = {moved(from, side, 1), moved(to, side, 1), moved(to, side, -1),
                      moved(from, side, -1)};
    fill_smoothly(painter, corners, 4, colour);
}

static void paint_gradient(const Painter *painter, float top, float bottom, const Shape *shape) {
    float left = painter->clip.x;
    float right = left + painter->clip.width;
    fill(painter, (Polygon){4,
                            {{{left, top}, shape->colour},
                             {{right, top}, shape->colour},
                             {{right, bottom}, shape->lower_colour},
                             {{left, bottom}, shape->lower_colour}}});
}

static void paint_glow(const Painter *painter, Vec2 centre, float radius, Colour colour) {
    Corner before = {{centre.x + radius, centre.y}, colour_fade(colour, 0)};
    for (int side = 1; side <= GLOW_SIDES; side++) {
        float turn = 4 * ICON_QUARTER_TURN * (float)side / GLOW_SIDES;
        Corner next = {moved(centre, (Vec2){cosf(turn), sinf(turn)}, radius), before.colour};
        fill(painter, (Polygon){3, {{centre, colour}, before, next}});
        before = next;
    }
}

static Painter painter_for_figure(const Painter *outer, const Shape *shape, Vec2 at, Colour tint) {
    Painter inner = *outer;
    float way = 0;
    if (shape->seconds > 0) {
        way = (float)fmod(outer->time / (double)shape->seconds + 0.5, 1) - 0.5F;
    }
    float beat = (float)fmod(outer->time * HOPS_A_SECOND, 1);
    float rise = shape->hop * 4 * beat * (1 - beat);
    inner.origin = (Vec2){at.x + shape->travel.x * way * outer->scale,
                          at.y + (shape->travel.y * way - rise) * fabsf(outer->scale)};
    inner.scale *= shape->size + shape->growth * way;
    inner.tint = tint;
    return inner;
}

// NOLINTNEXTLINE(misc-no-recursion): figures nest only as deep as the pictures in the source do.
void painter_paint(const Painter *painter, const Shape *shapes) {
    Canvas *canvas = painter->canvas;
    float unit = fabsf(painter->scale);
    for (const Shape *shape = shapes; shape->kind != SHAPE_END; shape++) {
        Colour colour = shape->colour != TINT ? shape->colour : painter->tint;
        float size = (shape->size + painter->swell) * unit;
        Vec2 at[4];
        for (int i = 0; i < 4; i++) {
            at[i] = (Vec2){painter->origin.x + shape->points[i].x * painter->scale,
                           painter->origin.y + shape->points[i].y * unit};
        }
        if (shape->kind == SHAPE_DISC) {
            canvas_disc(canvas, at[0], size, colour);
        } else if (shape->kind == SHAPE_BOX) {
            Rect box = {fminf(at[0].x, at[1].x), at[0].y, fabsf(at[1].x - at[0].x),
                        at[1].y - at[0].y};
            canvas_rounded(canvas, box, size, colour);
        } else if (shape->kind == SHAPE_LINE) {
            paint_line(painter, at[0], at[1], size, colour);
        } else if (shape->kind == SHAPE_GRADIENT) {
            paint_gradient(painter, at[0].y, at[1].y, shape);
        } else if (shape->kind == SHAPE_GLOW) {
            paint_glow(painter, at[0], size, colour);
        } else if (shape->kind == SHAPE_ICON) {
            icon_draw(canvas, shape->icon, at[0], (IconStyle){.size = size, .colour = colour});
        } else if (shape->kind == SHAPE_FIGURE) {
            Painter inner = painter_for_figure(painter, shape, at[0], colour);
            painter_paint(&inner, shape->figure);
        } else {
            fill_smoothly(painter, at, shape->kind == SHAPE_QUAD ? 4 : 3, colour);
        }
    }
}

void picture_draw(Canvas *canvas, Rect box, const Shape *picture, double time) {
    Rect outer = canvas_clip(canvas, box);
    Painter painter = {canvas,
                       rect_intersect(box, outer),
                       {rect_centre(box).x, box.y},
                       box.height / 100,
                       .time = time};
    if (painter.clip.height > 0) {
        canvas_clip(canvas, painter.clip);
        painter_paint(&painter, picture);
    }
    canvas_clip(canvas, outer);
}
