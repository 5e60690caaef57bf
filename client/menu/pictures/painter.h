// Paints pictures that are written as lists of shapes. They are sharp at any size, and need no
// file.
#pragma once

#include "client/ui/icon.h"

typedef enum {
    SHAPE_END,
    SHAPE_DISC,
    SHAPE_BOX,
    SHAPE_LINE,
    SHAPE_TRIANGLE,
    SHAPE_QUAD,
    SHAPE_GRADIENT,
    SHAPE_GLOW,
    SHAPE_ICON,
    SHAPE_FIGURE,
} ShapeKind;

// A list of shapes is painted from first to last, and ends with a zeroed one. In it y grows
// downward. Write shapes with the macros below.
typedef struct Shape {
    ShapeKind kind;
    Colour colour;
    float size;
    Vec2 points[4];
    Colour lower_colour;
    Icon icon;
    // A figure may move. It crosses `travel` in `seconds` and starts again, and is at its own place
    // halfway. Meanwhile it grows by `growth`, and hops `hop` high.
    Vec2 travel;
    float seconds, growth, hop;
    const struct Shape *figure;
} Shape;

// As a colour, this stands for the one that the enclosing figure was given.
#define TINT ((Colour)0)

// clang-format off
#define DISC(x, y, radius, colour) {SHAPE_DISC, colour, radius, .points = {{x, y}}}
#define BOX(x0, y0, x1, y1, radius, colour) {SHAPE_BOX, colour, radius, .points = {{x0, y0}, {x1, y1}}}
#define LINE(x0, y0, x1, y1, radius, colour) {SHAPE_LINE, colour, radius, .points = {{x0, y0}, {x1, y1}}}
#define TRIANGLE(x0, y0, x1, y1, x2, y2, colour) \
    {SHAPE_TRIANGLE, colour, .points = {{x0, y0}, {x1, y1}, {x2, y2}}}
// It must be convex.
#define QUAD(x0, y0, x1, y1, x2, y2, x3, y3, colour) \
    {SHAPE_QUAD, colour, .points = {{x0, y0}, {x1, y1}, {x2, y2}, {x3, y3}}}
// A band across the whole picture.
#define GRADIENT(y0, y1, upper, lower) \
    {SHAPE_GRADIENT, upper, .points = {{0, y0}, {0, y1}}, .lower_colour = (lower)}
#define GLOW(x, y, radius, colour) {SHAPE_GLOW, colour, radius, .points = {{x, y}}}
#define ICON(name, x, y, side, colour) {SHAPE_ICON, colour, side, .points = {{x, y}}, .icon = (name)}
// Another list of shapes. A negative scale mirrors it.
#define FIGURE(shapes, x, y, scale, tint) {SHAPE_FIGURE, tint, scale, .points = {{x, y}}, .figure = (shapes)}
#define MOVING(shapes, x, y, scale, tint, ...) \
    {SHAPE_FIGURE, tint, scale, .points = {{x, y}}, .figure = (shapes), __VA_ARGS__}
// clang-format on

// Where and how a list of shapes is painted.
typedef struct {
    Canvas *canvas;
    Rect clip;   // The canvas must be clipped to it as well.
    Vec2 origin; // In points.
    float scale; // Points for each of the shapes' units. A negative one mirrors them.
    float swell; // Units to add to the radius of each line and disc.
    Colour tint;
    double time;
} Painter;

void painter_paint(const Painter *painter, const Shape *shapes);

// Fills `box` with a picture, in which y runs from 0 to 100 and x is 0 in the middle. Its subject
// should lie within 65 of that, and its background reach 180.
void picture_draw(Canvas *canvas, Rect box, const Shape *picture, double time);
