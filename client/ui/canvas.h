// Collects a frame's 2D shapes and text as triangles that share one atlas, so that a single draw
// call shows them all, but for text that the game's own font lacks. It calls no OpenGL.
//
// Lengths are points, from the top left. A point is a pixel in a 1280x720 window, and every window
// is at least CANVAS_MIN_WIDTH by CANVAS_MIN_HEIGHT points, whatever its pixels. Only a
// least scale makes it smaller, down to about 460 points each way on a phone.
#pragma once

#include "client/ui/palette.h"
#include "common/base/problem.h"

#include <math.h>

enum { CANVAS_MIN_WIDTH = 800, CANVAS_MIN_HEIGHT = 600 };

typedef struct {
    float x, y;
} Vec2;

typedef struct {
    float x, y, width, height;
} Rect;

typedef struct Canvas Canvas;

// Reads the fonts from that folder.
Canvas *canvas_create(const char *font_folder, Problem *problem);
void canvas_destroy(Canvas *canvas);

// Starts an empty frame for a framebuffer of that many pixels.
void canvas_begin(Canvas *canvas, int width, int height);

// From the next frame on, a point has at least this many pixels, however small the window is.
void canvas_set_least_scale(Canvas *canvas, float scale);

// Makes a point smaller if need be, until the canvas is at least that many points in size. It holds
// for what is drawn next, and returns the scale that canvas_restore_scale goes back to.
float canvas_shrink_to_fit(Canvas *canvas, float width, float height);
void canvas_restore_scale(Canvas *canvas, float scale);

Rect canvas_bounds(const Canvas *canvas);

// The number of pixels in one point.
float canvas_scale(const Canvas *canvas);

// Rounds a length to a whole number of pixels.
float canvas_snap(const Canvas *canvas, float length);

// Nothing is drawn outside `area` from now on. Returns the area that it replaces.
Rect canvas_clip(Canvas *canvas, Rect area);

void canvas_rect(Canvas *canvas, Rect rect, Colour colour);
void canvas_rounded(Canvas *canvas, Rect rect, float radius, Colour colour);
void canvas_outline(Canvas *canvas, Rect rect, float radius, float thickness, Colour colour);
void canvas_disc(Canvas *canvas, Vec2 centre, float radius, Colour colour);

// Draws a rounded bar, filled from the left by a share from 0 to 1.
void canvas_meter(Canvas *canvas, Rect track, float share, Colour colour);

// Colours blend between the corners. Unlike the other shapes, a triangle is not clipped.
void canvas_triangle(Canvas *canvas, const Vec2 corners[3], const Colour colours[3]);

static inline bool rect_contains(Rect rect, Vec2 at) {
    return at.x >= rect.x && at.x < rect.x + rect.width && at.y >= rect.y &&
           at.y < rect.y + rect.height;
}

static inline Rect rect_inset(Rect rect, float x, float y) {
    return (Rect){rect.x + x, rect.y + y, rect.width - 2 * x, rect.height - 2 * y};
}

static inline Rect rect_around(Vec2 centre, float width, float height) {
    return (Rect){centre.x - width / 2, centre.y - height / 2, width, height};
}

static inline Vec2 rect_centre(Rect rect) {
    return (Vec2){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

// The result's width or height is negative if the two do not overlap.
static inline Rect rect_intersect(Rect a, Rect b) {
    float x = fmaxf(a.x, b.x);
    float y = fmaxf(a.y, b.y);
    return (Rect){x, y, fminf(a.x + a.width, b.x + b.width) - x,
                  fminf(a.y + a.height, b.y + b.height) - y};
}

// Takes a strip off one side of `rect` and returns it.
static inline Rect rect_cut_left(Rect *rect, float width) {
    rect->x += width;
    rect->width -= width;
    return (Rect){rect->x - width, rect->y, width, rect->height};
}

static inline Rect rect_cut_right(Rect *rect, float width) {
    rect->width -= width;
    return (Rect){rect->x + rect->width, rect->y, width, rect->height};
}

static inline Rect rect_cut_top(Rect *rect, float height) {
    rect->y += height;
    rect->height -= height;
    return (Rect){rect->x, rect->y - height, rect->width, height};
}
