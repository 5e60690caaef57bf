#include "common/maze_files/picture_grid.h"

#include "common/base/integer.h"
#include "common/base/memory.h"
#include "common/maze/maze.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_STRAY_PERCENT = 10, // Of the edges, for arrows, letters and rounded corners.
    SLACK_DIVISOR = 8,       // A loose grid allows this part of a cell, and at least a pixel.
    LEAST_LOOSE_CELLS = 3,   // Almost anything fits fewer.
};

// An edge is a change between wall and floor, from one pixel to the next along an axis.
typedef struct {
    int start, length;
    int *at; // How many lie just before each pixel.
    int total;
} Edges;

typedef struct {
    Edges across, down;
    int thickness; // The commonest length of a run of wall pixels.
} Measures;

// A kind of grid to look for.
typedef struct {
    int thickness;         // Of its lines.
    int narrowest, widest; // The pixels from one line to the next.
    bool is_exact;         // No edge may be off a line.
    bool is_clipped;       // The picture ends in the middle of the outermost lines.
} GridShape;

static Edges edges_create(int start, int length) {
    return (Edges){start, length, .at = memory_allocate(length + 1, sizeof(int))};
}

// Follows one row or column of pixels. `runs` counts the runs of wall by their length.
static void trace(Edges *edges, const bool *first, size_t stride, int *runs) {
    int run = 0;
    for (int i = 0; i <= edges->length; i++) {
        bool is_wall = i < edges->length && first[i * stride];
        if (i > 0 && i < edges->length && is_wall != (run > 0)) {
            edges->at[i]++;
            edges->total++;
        }
        runs[run] += !is_wall && run > 0;
        run = is_wall ? run + 1 : 0;
    }
}

static Measures measure(const Bitmap *bitmap, PixelBox box) {
    Measures measures = {edges_create(box.left, box.width), edges_create(box.top, box.height), 0};
    int *runs = memory_allocate(BITMAP_MAX_SIDE + 1, sizeof(int));
    const bool *corner = &bitmap->is_wall[(size_t)box.top * bitmap->width + box.left];
    for (int y = 0; y < box.height; y++) {
        trace(&measures.across, corner + (size_t)y * bitmap->width, 1, runs);
    }
    for (int x = 0; x < box.width; x++) {
        trace(&measures.down, corner + x, bitmap->width, runs);
    }
    for (int length = 1; length <= BITMAP_MAX_SIDE; length++) {
        measures.thickness = runs[length] > runs[measures.thickness] ? length : measures.thickness;
    }
    free(runs);
    return measures;
}

static int pitch_of(GridAxis axis) {
    return (axis.length - axis.thickness) / axis.count;
}

static int slack_of(GridAxis axis) {
    return int_max(1, pitch_of(axis) / SLACK_DIVISOR);
}

// Counts the edges that are more than `slack` from both sides of every line. Returns -1 if that
// leaves so few places out that anything would fit.
static int count_strays(const Edges *edges, GridAxis axis, int slack) {
    int strays = edges->total;
    int covered = 0;
    int next = 0; // The first place that has not been looked at.
    for (int side = 0; side <= 2 * axis.count + 1; side++) {
        int place = grid_axis_line(axis, side / 2) - edges->start + side % 2 * axis.thickness;
        for (next = int_max(next, place - slack); next <= int_min(place + slack, edges->length);
             next++) {
            strays -= edges->at[next];
            covered++;
        }
    }
    return slack > 0 && 4 * covered > 3 * (axis.length + 2 * slack + 1) ? -1 : strays;
}

static bool fits(const Edges *edges, GridAxis axis, bool exactly) {
    if (exactly) {
        return (axis.length - axis.thickness) % axis.count == 0 &&
               count_strays(edges, axis, 0) == 0;
    }
    int strays = count_strays(edges, axis, slack_of(axis));
    return strays >= 0 && (int64_t)100 * strays <= (int64_t)MOST_STRAY_PERCENT * edges->total;
}

// Finds the fewest cells that fit.
static bool fit_axis(const Edges *edges, GridShape shape, GridAxis *axis) {
    int lost = shape.is_clipped ? shape.thickness : 0;
    *axis = (GridAxis){edges->start - lost / 2, edges->length + lost, shape.thickness,
                       shape.is_exact ? 2 : LEAST_LOOSE_CELLS};
    for (; pitch_of(*axis) >= shape.narrowest; axis->count++) {
        if (pitch_of(*axis) <= shape.widest && fits(edges, *axis, shape.is_exact)) {
            return true;
        }
    }
    return false;
}

static bool fit_grid(const Measures *measures, GridShape shape, PictureGrid *grid) {
    if (!fit_axis(&measures->across, shape, &grid->across) ||
        !fit_axis(&measures->down, shape, &grid->down)) {
        return false;
    }
    grid->slack = shape.is_exact ? 0 : int_min(slack_of(grid->across), slack_of(grid->down));
    return true;
}

// Passages no wider than the walls are blocks, and a blurred wall may seem a pixel too thin.
static bool fit_thin_walls(const Measures *measures, bool exactly, PictureGrid *grid) {
    int thickness = measures->thickness;
    GridShape whole = {.thickness = thickness,
                       .narrowest = 2 * thickness + (exactly ? 1 : 3 + thickness / 4),
                       .widest = BITMAP_MAX_SIDE,
                       .is_exact = exactly};
    GridShape clipped = whole;
    clipped.is_clipped = true;
    return fit_grid(measures, whole, grid) || (thickness > 1 && fit_grid(measures, clipped, grid));
}

// No wall is thinner than a block.
static bool fit_loose_blocks(const Measures *measures, PictureGrid *grid) {
    return fit_grid(measures, (GridShape){.narrowest = 2, .widest = measures->thickness + 1}, grid);
}

static int common_divisor(int a, int b) {
    while (b != 0) {
        int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

// The largest blocks of whole pixels that have every edge on their sides.
static PictureGrid exact_blocks(const Measures *measures) {
    const Edges *across = &measures->across;
    const Edges *down = &measures->down;
    int size = common_divisor(across->length, down->length);
    for (const Edges *edges = across; edges != NULL; edges = edges == across ? down : NULL) {
        for (int i = 1; i < edges->length; i++) {
            size = edges->at[i] > 0 ? common_divisor(size, i) : size;
        }
    }
    return (PictureGrid){.across = {across->start, across->length, 0, across->length / size},
                         .down = {down->start, down->length, 0, down->length / size}};
}

PictureGrid picture_grid_find(const Bitmap *bitmap) {
    Measures measures = measure(bitmap, bitmap_find_maze(bitmap));
    PictureGrid blocks = exact_blocks(&measures);
    // A crisp picture that works as it stands is taken at its word, so that no detail is lost.
    bool blocks_will_do = !bitmap->is_soft && blocks.across.count <= MAZE_MAX_SIDE &&
                          blocks.down.count <= MAZE_MAX_SIDE;
    PictureGrid grid = {0};
    bool found = fit_thin_walls(&measures, true, &grid) ||
                 (!blocks_will_do &&
                  (fit_thin_walls(&measures, false, &grid) || fit_loose_blocks(&measures, &grid)));
    free(measures.across.at);
    free(measures.down.at);
    return found ? grid : blocks;
}
