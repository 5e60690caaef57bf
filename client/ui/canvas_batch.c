#include "client/ui/canvas_batch.h"

#include "common/base/integer.h"
#include "common/base/memory.h"

#include <math.h>
#include <string.h>

int batch_pixels(const Canvas *canvas, float points) {
    return (int)floorf(points * canvas->scale + 0.5F);
}

PixelBox batch_box(const Canvas *canvas, Rect rect) {
    return (PixelBox){batch_pixels(canvas, rect.x), batch_pixels(canvas, rect.y),
                      batch_pixels(canvas, rect.x + rect.width),
                      batch_pixels(canvas, rect.y + rect.height)};
}

// Returns room for `count` more vertices. The caller adds them to `vertex_count`.
static CanvasVertex *make_room(Canvas *canvas, int count) {
    if (canvas->vertex_count + count > canvas->vertex_capacity) {
        canvas->vertex_capacity = 2 * (canvas->vertex_count + count);
        canvas->vertices =
            memory_resize(canvas->vertices, canvas->vertex_capacity, sizeof *canvas->vertices);
    }
    return &canvas->vertices[canvas->vertex_count];
}

static CanvasVertex vertex_of(float x, float y, int u, int v, Colour colour) {
    return (CanvasVertex){
        x,
        y,
        (float)u,
        (float)v,
        {(uint8_t)(colour >> 24), (uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour},
        FROM_ATLAS,
    };
}

void batch_add_triangle(Canvas *canvas, const Vec2 corners[3], const Colour colours[3]) {
    CanvasVertex *out = make_room(canvas, 3);
    for (int i = 0; i < 3; i++) {
        out[i] = vertex_of(corners[i].x, corners[i].y, 0, 0, colours[i]);
    }
    canvas->vertex_count += 3;
}

// Clips a quad along one axis, and its source too unless that is a stretched texel.
static void clip_axis(int *low, int *high, int *source_low, int *source_high, int from, int to) {
    int cut_low = int_max(0, from - *low);
    int cut_high = int_max(0, *high - to);
    *low += cut_low;
    *high -= cut_high;
    if (*source_high - *source_low > 1) {
        *source_low += cut_low;
        *source_high -= cut_high;
    }
}

void batch_add_quad(Canvas *canvas, PixelBox box, PixelBox source, Colour colour) {
    PixelBox clip = canvas->clip_box;
    clip_axis(&box.left, &box.right, &source.left, &source.right, clip.left, clip.right);
    clip_axis(&box.top, &box.bottom, &source.top, &source.bottom, clip.top, clip.bottom);
    if (box.left >= box.right || box.top >= box.bottom || (colour & 0xFF) == 0) {
        return;
    }
    CanvasVertex *out = make_room(canvas, 6);
    out[0] = vertex_of((float)box.left, (float)box.top, source.left, source.top, colour);
    out[1] = vertex_of((float)box.left, (float)box.bottom, source.left, source.bottom, colour);
    out[2] = vertex_of((float)box.right, (float)box.top, source.right, source.top, colour);
    out[3] = out[2];
    out[4] = out[1];
    out[5] = vertex_of((float)box.right, (float)box.bottom, source.right, source.bottom, colour);
    canvas->vertex_count += 6;
}

void batch_add_region(Canvas *canvas, const AtlasRegion *region, int x, int y, Colour colour) {
    if (region == NULL) {
        return;
    }
    x += region->left;
    y += region->top;
    PixelBox source = {region->x, region->y, region->x + region->width, region->y + region->height};
    batch_add_quad(canvas, (PixelBox){x, y, x + region->width, y + region->height}, source, colour);
}

void batch_add_picture(Canvas *canvas, const CachedRun *run, int x, int y, Colour colour) {
    if (run == NULL) {
        return;
    }
    const TextPicture *picture = &run->picture;
    x -= picture->left;
    y -= picture->baseline;
    int first = canvas->vertex_count;
    batch_add_quad(canvas, (PixelBox){x, y, x + picture->width, y + picture->height},
                   (PixelBox){0, 0, picture->width, picture->height}, colour);
    for (int i = first; i < canvas->vertex_count; i++) {
        canvas->vertices[i].source = (int)(run - canvas->runs->slots);
    }
}

void batch_shift(Canvas *canvas, int first, int pixels) {
    for (int i = first; i < canvas->vertex_count; i++) {
        canvas->vertices[i].y += (float)pixels;
    }
}

void batch_move_behind(Canvas *canvas, int first, int background) {
    int count = canvas->vertex_count - background;
    if (count == 0) {
        return;
    }
    const CanvasVertex *spare = make_room(canvas, count);
    CanvasVertex *start = &canvas->vertices[first];
    // Shifting everything by `count` pushes the background into the spare room at the end.
    memmove(start + count, start, (canvas->vertex_count - first) * sizeof *start);
    memcpy(start, spare, count * sizeof *start);
}
