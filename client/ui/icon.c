#include "client/ui/icon.h"

#include "client/ui/canvas_batch.h"
#include "common/base/integer.h"

#include <math.h>
#include <stddef.h>

enum { MAX_SHAPES = 8, TURN_STEPS = 96 };

// A line or a convex polygon, thickened by `radius`, in a square from -10 to 10 with y down. A
// polygon's corners run clockwise.
typedef struct {
    int count;
    Vec2 points[5];
    float radius;
    bool erases;
} IconShape;

// clang-format off
#define DISC(x, y, r) {1, {{x, y}}, r, false}
#define HOLE(x, y, r) {1, {{x, y}}, r, true}
#define LINE(x0, y0, x1, y1, r) {2, {{x0, y0}, {x1, y1}}, r, false}
#define SLIT(x0, y0, x1, y1, r) {2, {{x0, y0}, {x1, y1}}, r, true}
#define BOX(x0, y0, x1, y1, r) {4, {{x0, y0}, {x1, y0}, {x1, y1}, {x0, y1}}, r, false}
#define TRIANGLE(x0, y0, x1, y1, x2, y2, r) {3, {{x0, y0}, {x1, y1}, {x2, y2}}, r, false}

static const IconShape pictures[ICON_COUNT][MAX_SHAPES] = {
    [ICON_ARROW] = {TRIANGLE(0, -8.5F, 0, 3, -6, 6.5F, 1), TRIANGLE(0, -8.5F, 6, 6.5F, 0, 3, 1)},
    [ICON_CHEVRON] = {LINE(-6, 3, 0, -3, 1.6F), LINE(0, -3, 6, 3, 1.6F)},
    [ICON_AMBUSHER] = {LINE(-2, 5.5F, 2, 5.5F, 4.4F), DISC(0, 0, 3.8F), LINE(-2, -3, -8, -8, 1),
                       LINE(2, -3, 8, -8, 1), LINE(-4.5F, -5, -4, -9, 0.9F),
                       LINE(4.5F, -5, 4, -9, 0.9F), HOLE(-1.5F, 0, 0.9F), HOLE(1.5F, 0, 0.9F)},
    [ICON_BOT] = {BOX(-6, -2, 6, 6, 2.5F), LINE(0, -8, 0, -3, 1), DISC(0, -8, 1.8F),
                  HOLE(-3.6F, 1.5F, 2), HOLE(3.6F, 1.5F, 2)},
    [ICON_BUGGY] = {BOX(-8, 0, 8, 3, 1.5F), BOX(-3, -5, 3, 0, 1.5F), DISC(-5, 5, 3), DISC(5, 5, 3)},
    [ICON_CHECK] = {LINE(-6.5F, 0.5F, -2, 5, 1.8F), LINE(-2, 5, 6.5F, -5, 1.8F)},
    [ICON_CHEST] = {BOX(-6, -4, 6, 0, 3), BOX(-8, 0, 8, 6, 1), SLIT(-10, -0.5F, 10, -0.5F, 0.9F),
                    BOX(-1, -2, 1, 2, 0.8F)},
    [ICON_COMET] = {DISC(-3.6F, 3.6F, 5.6F), TRIANGLE(-6, 1, 9, -9, -1, 6, 0.4F),
                    LINE(-7, 0, 0.5F, -8, 0.9F), LINE(0, 7, 8, -0.5F, 0.9F), HOLE(-3.6F, 3.6F, 2.2F)},
    [ICON_CROSS] = {LINE(-6, -6, 6, 6, 1.8F), LINE(6, -6, -6, 6, 1.8F)},
    [ICON_CROWN] = {TRIANGLE(-8.5F, -5, 3, 6, -7, 6, 0.8F), TRIANGLE(0, -7, 6, 6, -6, 6, 0.8F),
                    TRIANGLE(8.5F, -5, 7, 6, -3, 6, 0.8F)},
    [ICON_DOOR] = {DISC(0, -2, 7.4F), BOX(-6.9F, -2, 6.9F, 8.5F, 0.5F), SLIT(0, -2, 0, 12, 4.8F),
                   LINE(0, -3, 0, 2, 1.2F), TRIANGLE(-3, 2.5F, 3, 2.5F, 0, 7, 0.5F)},
    [ICON_DOT] = {DISC(0, 0, 8)},
    [ICON_EYE] = {{4, {{-6.5F, 0}, {0, -3.5F}, {6.5F, 0}, {0, 3.5F}}, 3.2F, false},
                  HOLE(0, 0, 4.4F), DISC(0, 0, 2.4F)},
    [ICON_FENCE] = {LINE(-6.5F, -6, -6.5F, 7, 1.4F), LINE(0, -6, 0, 7, 1.4F),
                    LINE(6.5F, -6, 6.5F, 7, 1.4F), LINE(-8.5F, -2, 8.5F, -2, 1), LINE(-8.5F, 3.5F, 8.5F, 3.5F, 1)},
    [ICON_FLAKE] = {LINE(0, -8.5F, 0, 8.5F, 1.2F), LINE(-7.4F, -4.2F, 7.4F, 4.2F, 1.2F),
                    LINE(-7.4F, 4.2F, 7.4F, -4.2F, 1.2F), DISC(0, 0, 4.4F), HOLE(0, 0, 2.2F)},
    [ICON_FLAME] = {DISC(0, 3, 6.4F), TRIANGLE(1.5F, -9.4F, 5.6F, 0.5F, -4, 0, 0.4F),
                    TRIANGLE(-5.5F, -5, 0, 2, -6, 3, 0.4F), HOLE(0, 5.4F, 2.6F),
                    SLIT(0, 5, 0.4F, 1.4F, 1.1F)},
    [ICON_GEAR] = {DISC(0, 0, 6.4F), LINE(0, -7.4F, 0, 7.4F, 1.9F), LINE(-6.4F, -3.7F, 6.4F, 3.7F, 1.9F),
                   LINE(-6.4F, 3.7F, 6.4F, -3.7F, 1.9F), HOLE(0, 0, 2.9F)},
    [ICON_GIFT] = {BOX(-6.5F, 0, 6.5F, 8, 0.8F), BOX(-8, -3.5F, 8, -2, 0.8F),
                   SLIT(0, -5, 0, 10, 0.9F), SLIT(-10, -0.8F, 10, -0.8F, 0.5F),
                   LINE(-0.8F, -5, -3.6F, -7.4F, 1.7F), LINE(0.8F, -5, 3.6F, -7.4F, 1.7F)},
    [ICON_HEART] = {DISC(-4.2F, -3, 4.9F), DISC(4.2F, -3, 4.9F),
                    TRIANGLE(-7.2F, -0.3F, 7.2F, -0.3F, 0, 7.6F, 0.9F)},
    [ICON_MEDAL] = {LINE(-4.6F, -8, -1, -2, 1.7F), LINE(4.6F, -8, 1, -2, 1.7F), HOLE(0, 3.4F, 7),
                    DISC(0, 3.4F, 6.2F), HOLE(0, 3.4F, 4.4F), DISC(0, 3.4F, 3.5F)},
    [ICON_MUG] = {DISC(5, 2.5F, 4.4F), HOLE(5, 2.5F, 2.3F), BOX(-6.5F, -1.5F, 2, 7, 1.8F),
                  LINE(-4.5F, -5.5F, -3.5F, -8.5F, 0.9F), LINE(-0.5F, -5.5F, 0.5F, -8.5F, 0.9F)},
    [ICON_NOISE] = {DISC(0, 0, 9.4F), HOLE(0, 0, 7.8F), DISC(0, 0, 5.8F), HOLE(0, 0, 4.2F),
                    DISC(0, 0, 2.2F)},
    [ICON_LEVER] = {BOX(-6.5F, 5, 6.5F, 7.5F, 1), LINE(-1, 5, 4, -4, 1.3F), DISC(4.6F, -5.2F, 3.6F)},
    [ICON_PAUSE] = {BOX(-5.5F, -6.5F, -3, 6.5F, 1), BOX(3, -6.5F, 5.5F, 6.5F, 1)},
    [ICON_PERSON] = {DISC(0, -4.5F, 4.2F), BOX(-4, 5, 4, 5.5F, 3.6F)},
    [ICON_PIN] = {DISC(0, -3, 6.4F), TRIANGLE(-4.6F, 0, 4.6F, 0, 0, 9, 0.6F), HOLE(0, -3, 2.6F)},
    [ICON_PLAY] = {TRIANGLE(-4.5F, -6.5F, 6.5F, 0, -4.5F, 6.5F, 1)},
    [ICON_QUESTION] = {DISC(0, -3.6F, 5.8F), HOLE(0, -3.6F, 2.6F), SLIT(-6, -0.6F, -2, -0.6F, 2.8F),
                       LINE(1, 0.4F, 0, 2.6F, 1.6F), DISC(0, 7.6F, 1.9F)},
    [ICON_RING] = {DISC(0, 0, 8), HOLE(0, 0, 4.6F)},
    [ICON_SHIELD] = {{5, {{-6, -6.5F}, {6, -6.5F}, {5.5F, 2.5F}, {0, 7.5F}, {-5.5F, 2.5F}}, 1.8F,
                      false}},
    [ICON_SLEEPER] = {LINE(-2.5F, 5, 0.5F, 5, 4.8F), DISC(-2, -1.5F, 3.8F),
                      LINE(-3, -4.5F, -8, -2, 1.5F), LINE(3.5F, -9, 8.5F, -9, 0.9F),
                      LINE(8.5F, -9, 3.5F, -3.5F, 0.9F), LINE(3.5F, -3.5F, 8.5F, -3.5F, 0.9F),
                      SLIT(-3.5F, -1, -0.5F, -1, 0.6F)},
    [ICON_SNOWMAN] = {DISC(0, 4.6F, 5.3F), DISC(0, -2.6F, 3.8F), LINE(-4.4F, -6, 4.4F, -6, 0.8F),
                      BOX(-2.2F, -9.4F, 2.2F, -6, 0.5F), LINE(-9, -1, -4, 2.5F, 0.7F),
                      LINE(9, -1, 4, 2.5F, 0.7F), HOLE(-1.5F, -3, 0.8F), HOLE(1.5F, -3, 0.8F)},
    [ICON_SPLAT] = {DISC(0, 0, 5.4F), LINE(0, 0, 6, -5, 1.7F), LINE(0, 0, -7, -3, 1.4F),
                    LINE(0, 0, 7.4F, 3, 1.2F), LINE(0, 0, -4.5F, 6, 1.8F),
                    LINE(0, 0, -1.5F, -7.5F, 1.3F), DISC(3, 8, 1.3F), DISC(-6.5F, -7.5F, 1)},
    [ICON_STALKER] = {LINE(0, 3.5F, 0, 6.5F, 3.4F), DISC(0, -1.5F, 3), LINE(-8, -3.6F, 8, -3.6F, 0.9F),
                      TRIANGLE(1, -9.6F, 3, -4, -3, -4, 0.4F), HOLE(-1.2F, -1.2F, 0.8F),
                      HOLE(1.2F, -1.2F, 0.8F)},
    [ICON_TOKEN] = {TRIANGLE(0, -8, 2.3F, -2.4F, -2.3F, -2.4F, 1),
                    TRIANGLE(8.4F, -1.9F, 3.7F, 2, 2.3F, -2.4F, 1),
                    TRIANGLE(5.2F, 7.9F, 0, 4.7F, 3.7F, 2, 1),
                    TRIANGLE(-5.2F, 7.9F, -3.7F, 2, 0, 4.7F, 1),
                    TRIANGLE(-8.4F, -1.9F, -2.3F, -2.4F, -3.7F, 2, 1), DISC(0, 0.8F, 4.4F)},
    [ICON_TORCH] = {LINE(0, 2, 0, 8.5F, 1.3F), LINE(-2.6F, 1.8F, 2.6F, 1.8F, 1),
                    DISC(0, -3.4F, 3.6F), TRIANGLE(1, -9.6F, 3.1F, -4.6F, -2.8F, -5, 0.3F)},
    [ICON_TOWER] = {BOX(-3.5F, -2, 3.5F, 8, 0.5F), TRIANGLE(0, -9, 5.5F, -2, -5.5F, -2, 0.5F), HOLE(0, 1.5F, 1.7F)},
    [ICON_TUNNEL] = {DISC(0, 0, 8.5F), BOX(-8, 0, 8, 7.5F, 0.5F), SLIT(0, 0.5F, 0, 12, 4.4F)},
    [ICON_TREE] = {TRIANGLE(0, -9.4F, 5, -1, -5, -1, 0.4F), TRIANGLE(0, -5, 7.5F, 6, -7.5F, 6, 0.4F),
                   LINE(0, 6, 0, 8.6F, 1.2F)},
    [ICON_WARNING] = {TRIANGLE(0, -7, 8, 7, -8, 7, 1.6F), SLIT(0, -3, 0, 1.5F, 1.2F),
                      HOLE(0, 5.2F, 1.3F)},
    [ICON_WAVES] = {LINE(-8, -2, -3, -5, 1.3F), LINE(-3, -5, 3, -2, 1.3F), LINE(3, -2, 8, -5, 1.3F),
                    LINE(-8, 5, -3, 2, 1.3F), LINE(-3, 2, 3, 5, 1.3F), LINE(3, 5, 8, 2, 1.3F)},
};
// clang-format on

static float shape_distance(const IconShape *shape, Vec2 at) {
    float nearest_squared = INFINITY;
    bool inside = shape->count > 2;
    for (int i = 0; i < shape->count; i++) {
        Vec2 from = shape->points[i];
        Vec2 to = shape->points[(i + 1) % shape->count];
        Vec2 edge = {to.x - from.x, to.y - from.y};
        Vec2 offset = {at.x - from.x, at.y - from.y};
        float length_squared = fmaxf(edge.x * edge.x + edge.y * edge.y, 1e-6F);
        float along = fminf(fmaxf((offset.x * edge.x + offset.y * edge.y) / length_squared, 0), 1);
        Vec2 away = {offset.x - edge.x * along, offset.y - edge.y * along};
        nearest_squared = fminf(nearest_squared, away.x * away.x + away.y * away.y);
        inside = inside && edge.x * offset.y >= edge.y * offset.x;
    }
    return (inside ? -1.0F : 1.0F) * sqrtf(nearest_squared) - shape->radius;
}

static float picture_distance(const IconShape *shapes, Vec2 at) {
    float distance = INFINITY;
    for (int i = 0; i < MAX_SHAPES && shapes[i].count > 0; i++) {
        float own = shape_distance(&shapes[i], at);
        distance = shapes[i].erases ? fmaxf(distance, -own) : fminf(distance, own);
    }
    return distance;
}

// `rim` is how many pixels to thicken the icon by, for its outline.
static const AtlasRegion *icon_region(Atlas *atlas, Icon icon, int pixels, int step, int rim) {
    uint64_t key = region_key(REGION_ICON, (int)icon, pixels, rim * TURN_STEPS + step);
    const AtlasRegion *known = atlas_find(atlas, key);
    if (known != NULL) {
        return known;
    }
    int side = pixels + 2 * (rim + 1);
    AtlasRegion *region = atlas_add(atlas, key, side, side);
    if (region == NULL) {
        return NULL;
    }
    region->left = region->top = (int16_t)(-side / 2);
    float units = 20 / (float)pixels;
    float turn = (float)step * 4 * ICON_QUARTER_TURN / TURN_STEPS;
    float sine = sinf(turn) * units;
    float cosine = cosf(turn) * units;
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            Vec2 from = {(float)(2 * x + 1 - side) / 2, (float)(2 * y + 1 - side) / 2};
            Vec2 at = {from.x * cosine + from.y * sine, from.y * cosine - from.x * sine};
            atlas_cover(atlas, region, x, y,
                        picture_distance(pictures[icon], at) / units - (float)rim);
        }
    }
    return region;
}

void icon_draw(Canvas *canvas, Icon icon, Vec2 centre, IconStyle style) {
    int pixels = int_max(2, batch_pixels(canvas, style.size));
    int step = (int)(lroundf(style.turn / ICON_QUARTER_TURN * TURN_STEPS / 4) % TURN_STEPS);
    step = (step + TURN_STEPS) % TURN_STEPS;
    int x = batch_pixels(canvas, centre.x);
    int y = batch_pixels(canvas, centre.y);
    if (style.edged) {
        int rim = int_max(1, batch_pixels(canvas, 1.5F));
        batch_add_region(canvas, icon_region(&canvas->atlas, icon, pixels, step, rim), x, y,
                         colour_fade(COLOUR_NIGHT, (float)(style.colour & 0xFF) / 0xFF));
    }
    batch_add_region(canvas, icon_region(&canvas->atlas, icon, pixels, step, 0), x, y,
                     style.colour);
}
