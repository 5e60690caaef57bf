#include "client/ui/canvas.h"

#include "client/ui/canvas_batch.h"
#include "common/base/integer.h"
#include "common/base/memory.h"

#include <math.h>
#include <stdlib.h>

enum { REFERENCE_HEIGHT = 720 };

// It has no area, since a graphics card may round a stretched texel's far edge into its neighbour.
static const PixelBox solid_texel = {0};

Canvas *canvas_create(const char *font_folder, Problem *problem) {
    Canvas *canvas = memory_allocate(1, sizeof *canvas);
    canvas->runs = memory_allocate(1, sizeof *canvas->runs);
    if (!font_load(&canvas->regular, font_folder, "Inter-Medium.otf", 0, problem) ||
        !font_load(&canvas->bold, font_folder, "Inter-Bold.otf", 1, problem)) {
        canvas_destroy(canvas);
        return NULL;
    }
    canvas_begin(canvas, CANVAS_MIN_WIDTH, CANVAS_MIN_HEIGHT);
    return canvas;
}

void canvas_destroy(Canvas *canvas) {
    if (canvas != NULL) {
        font_unload(&canvas->regular);
        font_unload(&canvas->bold);
        run_cache_destroy(canvas->runs);
        free(canvas->vertices);
        free(canvas);
    }
}

void canvas_begin(Canvas *canvas, int width, int height) {
    canvas->width = int_max(width, 1);
    canvas->height = int_max(height, 1);
    // In a window below the reference size, text stays as large as the layouts allow.
    float largest = fminf((float)canvas->width / CANVAS_MIN_WIDTH, //
                          (float)canvas->height / CANVAS_MIN_HEIGHT);
    float scale = fminf(largest, fmaxf(1, (float)canvas->height / REFERENCE_HEIGHT));
    scale = fmaxf(scale, canvas->least_scale);
    if (scale != canvas->scale || canvas->atlas.is_full) {
        atlas_clear(&canvas->atlas);
    }
    canvas->scale = scale;
    canvas->vertex_count = 0;
    run_cache_begin_frame(canvas->runs);
    canvas_clip(canvas, canvas_bounds(canvas));
}

void canvas_set_least_scale(Canvas *canvas, float scale) {
    canvas->least_scale = scale;
}

float canvas_shrink_to_fit(Canvas *canvas, float width, float height) {
    float before = canvas->scale;
    canvas_restore_scale(
        canvas, fminf(before, fminf((float)canvas->width / width, (float)canvas->height / height)));
    return before;
}

void canvas_restore_scale(Canvas *canvas, float scale) {
    canvas->scale = scale;
    canvas_clip(canvas, canvas_bounds(canvas));
}

Rect canvas_bounds(const Canvas *canvas) {
    return (Rect){0, 0, (float)canvas->width / canvas->scale,
                  (float)canvas->height / canvas->scale};
}

float canvas_scale(const Canvas *canvas) {
    return canvas->scale;
}

float canvas_snap(const Canvas *canvas, float length) {
    return (float)batch_pixels(canvas, length) / canvas->scale;
}

Rect canvas_clip(Canvas *canvas, Rect area) {
    Rect before = canvas->clip;
    canvas->clip = area;
    canvas->clip_box = batch_box(canvas, area);
    return before;
}

void canvas_rect(Canvas *canvas, Rect rect, Colour colour) {
    batch_add_quad(canvas, batch_box(canvas, rect), solid_texel, colour);
}

// A nine-slice image: four quarter circles around a cross that is one texel thick, which is
// stretched to make the sides. A stroke of 0 gives a filled shape.
static const AtlasRegion *corners_region(Atlas *atlas, int radius, int stroke) {
    uint64_t key = region_key(REGION_CORNERS, 0, radius, stroke);
    const AtlasRegion *region = atlas_find(atlas, key);
    if (region != NULL) {
        return region;
    }
    region = atlas_add(atlas, key, 2 * radius + 1, 2 * radius + 1);
    for (int y = 0; region != NULL && y < region->height; y++) {
        for (int x = 0; x < region->width; x++) {
            float across = fmaxf(0, (float)abs(x - radius) - 0.5F);
            float down = fmaxf(0, (float)abs(y - radius) - 0.5F);
            float distance = hypotf(across, down) - (float)radius;
            if (stroke > 0) {
                distance = fmaxf(distance, -distance - (float)stroke);
            }
            atlas_cover(atlas, region, x, y, distance);
        }
    }
    return region;
}

static void add_rounded(Canvas *canvas, PixelBox box, int radius, int stroke, Colour colour) {
    radius = int_min(radius, int_min(box.right - box.left, box.bottom - box.top) / 2);
    if (radius < 1) {
        batch_add_quad(canvas, box, solid_texel, colour);
        return;
    }
    const AtlasRegion *region = corners_region(&canvas->atlas, radius, stroke);
    if (region == NULL) {
        return;
    }
    const int xs[] = {box.left, box.left + radius, box.right - radius, box.right};
    const int ys[] = {box.top, box.top + radius, box.bottom - radius, box.bottom};
    const int cuts[] = {0, radius, radius + 1, 2 * radius + 1};
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            if (stroke > 0 && row == 1 && column == 1) {
                continue;
            }
            PixelBox part = {xs[column], ys[row], xs[column + 1], ys[row + 1]};
            PixelBox source = {region->x + cuts[column], region->y + cuts[row],
                               region->x + cuts[column + 1], region->y + cuts[row + 1]};
            batch_add_quad(canvas, part, source, colour);
        }
    }
}

void canvas_rounded(Canvas *canvas, Rect rect, float radius, Colour colour) {
    add_rounded(canvas, batch_box(canvas, rect), batch_pixels(canvas, radius), 0, colour);
}

void canvas_outline(Canvas *canvas, Rect rect, float radius, float thickness, Colour colour) {
    int stroke = int_max(1, batch_pixels(canvas, thickness));
    add_rounded(canvas, batch_box(canvas, rect), int_max(stroke, batch_pixels(canvas, radius)),
                stroke, colour);
}

void canvas_disc(Canvas *canvas, Vec2 centre, float radius, Colour colour) {
    int x = batch_pixels(canvas, centre.x);
    int y = batch_pixels(canvas, centre.y);
    int reach = int_max(1, batch_pixels(canvas, radius));
    add_rounded(canvas, (PixelBox){x - reach, y - reach, x + reach, y + reach}, reach, 0, colour);
}

void canvas_triangle(Canvas *canvas, const Vec2 corners[3], const Colour colours[3]) {
    Vec2 pixels[3];
    for (int i = 0; i < 3; i++) {
        pixels[i] = (Vec2){corners[i].x * canvas->scale, corners[i].y * canvas->scale};
    }
    batch_add_triangle(canvas, pixels, colours);
}

void canvas_meter(Canvas *canvas, Rect track, float share, Colour colour) {
    float radius = track.height / 2;
    canvas_rounded(canvas, track, radius, colour_fade(COLOUR_MIST, 0.25F));
    if (share > 0) {
        track.width = track.height + (track.width - track.height) * fminf(share, 1);
        canvas_rounded(canvas, track, radius, colour);
    }
}
