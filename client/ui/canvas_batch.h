// A canvas's vertex list, for the code that fills it and the code that draws it. Units are pixels.
#pragma once

#include "client/ui/atlas.h"
#include "client/ui/canvas.h"
#include "client/ui/font.h"
#include "client/ui/text/run_cache.h"

enum { FROM_ATLAS = -1 };

typedef struct {
    float x, y;
    float u, v; // In texels.
    uint8_t colour[4];
    int source; // FROM_ATLAS, or the slot of the run cache that has its picture.
} CanvasVertex;

typedef struct {
    int left, top, right, bottom;
} PixelBox;

struct Canvas {
    int width, height;
    float scale, least_scale;
    Rect clip;
    PixelBox clip_box;
    CanvasVertex *vertices; // Three to a triangle, from back to front.
    int vertex_count, vertex_capacity;
    Font regular, bold;
    Atlas atlas;
    RunCache *runs; // Measuring fills it, even through a const Canvas.
};

int batch_pixels(const Canvas *canvas, float points);
PixelBox batch_box(const Canvas *canvas, Rect rect);

void batch_add_triangle(Canvas *canvas, const Vec2 corners[3], const Colour colours[3]);

// Fills `box` from the atlas. On each axis, `source` is the same size or is one texel, stretched.
void batch_add_quad(Canvas *canvas, PixelBox box, PixelBox source, Colour colour);

// Draws a region of the atlas at its own size. It does nothing if `region` is NULL.
void batch_add_region(Canvas *canvas, const AtlasRegion *region, int x, int y, Colour colour);

// Likewise for the picture of a run, whose baseline starts at that pixel. Of the colour, only the
// alpha counts.
void batch_add_picture(Canvas *canvas, const CachedRun *run, int x, int y, Colour colour);

// Moves the vertices from index `first` onward down the screen.
void batch_shift(Canvas *canvas, int first, int pixels);

// Moves the vertices from index `background` onward to index `first`, so that they draw behind.
void batch_move_behind(Canvas *canvas, int first, int background);
