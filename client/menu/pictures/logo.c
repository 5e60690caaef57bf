// The game's name, in letters that are laid out like a maze's walls. The O is a snowman.
#include "client/menu/pictures/figures.h"
#include "client/menu/pictures/pictures.h"
#include "common/base/memory.h"

#define STROKE(x0, y0, x1, y1) LINE(x0, y0, x1, y1, 2.1F, TINT)

// Of the whole logo. The letters run from 0 to 126 across, and from 0 to 14 down.
#define WIDTH 138.0F
#define HEIGHT 36.0F

// clang-format off
static const Shape snow[] = {
    STROKE(9, 0, 0, 0), STROKE(0, 0, 0, 7), STROKE(0, 7, 9, 7), STROKE(9, 7, 9, 14), STROKE(9, 14, 0, 14),
    STROKE(15, 14, 15, 0), STROKE(15, 0, 24, 14), STROKE(24, 14, 24, 0),
    DISC(36.5F, 7, 9, TINT),
    STROKE(49, 0, 49, 14), STROKE(49, 14, 61, 14), STROKE(55, 14, 55, 5), STROKE(61, 14, 61, 0), {0}};

static const Shape maze[] = {
    STROKE(68, 14, 68, 0), STROKE(68, 0, 80, 0), STROKE(74, 0, 74, 9), STROKE(80, 0, 80, 14),
    STROKE(86, 14, 86, 0), STROKE(86, 0, 95, 0), STROKE(95, 0, 95, 14), STROKE(86, 8, 95, 8),
    STROKE(101, 0, 111, 0), STROKE(111, 0, 101, 14), STROKE(101, 14, 111, 14),
    STROKE(126, 0, 117, 0), STROKE(117, 0, 117, 14), STROKE(117, 7, 123, 7), STROKE(117, 14, 126, 14), {0}};

// Snow on a letter that starts at 0.
static const Shape drift[] = {
    BOX(-2.6F, -3.2F, 11.6F, -0.3F, 1.5F, WHITE), BOX(-0.6F, -2, 3.4F, 0.7F, 1.3F, WHITE),
    TRIANGLE(5.2F, -1, 7, -1, 6.1F, 2.2F, WHITE), {0}};

static const Shape trimmings[] = {
    FIGURE(drift, 68, 0, 1, TINT), FIGURE(drift, 80, 0, -1, TINT), FIGURE(drift, 86, 0, 1, TINT),
    FIGURE(drift, 101, 0, 1, TINT), FIGURE(drift, 111, 0, -1, TINT), FIGURE(drift, 117, 0, 1, TINT),
    FIGURE(figure_snowman_head, 36.5F, 7, 0.9F, TINT), FIGURE(figure_top_hat, 36.5F, -0.6F, 0.8F, TINT), {0}};
// clang-format on

void logo_draw(Canvas *canvas, Rect box) {
    // The outline, the side that gives the letters their depth, and their face.
    static const struct {
        float drop, swell;
        Colour snow, maze;
    } layers[] = {{0.5F, 2, COLOUR_NIGHT, COLOUR_NIGHT},
                  {1.3F, 0, 0x6FA8E0FF, 0xC8621EFF},
                  {0, 0, WHITE, COLOUR_AMBER}};
    float scale = fminf(box.width / WIDTH, box.height / HEIGHT);
    Vec2 corner = {rect_centre(box).x - 63 * scale, rect_centre(box).y - 3.5F * scale};
    Painter painter = {canvas, canvas_bounds(canvas), corner, .scale = scale};
    for (size_t i = 0; i < COUNT_OF(layers); i++) {
        painter.origin.y = corner.y + layers[i].drop * scale;
        painter.swell = layers[i].swell;
        painter.tint = layers[i].snow;
        painter_paint(&painter, snow);
        painter.tint = layers[i].maze;
        painter_paint(&painter, maze);
    }
    painter_paint(&painter, trimmings);
}
