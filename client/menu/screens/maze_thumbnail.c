#include "client/menu/screens/maze_thumbnail.h"

#include "client/ui/palette.h"
#include "common/maze/ground.h"

#include <math.h>

static Colour floor_colour(const Maze *maze, Cell cell) {
    static const Colour of_theme[MAZE_THEME_COUNT] = {[MAZE_THEME_NONE] = COLOUR_MIST,
                                                      [MAZE_THEME_VILLAGE] = 0xE3B98AFF,
                                                      [MAZE_THEME_DUNGEON] = 0xB09CCBFF,
                                                      [MAZE_THEME_ICE_CAVE] = 0x6F9BD8FF,
                                                      [MAZE_THEME_GARDEN] = 0x86C99BFF};
    const Colour of_floor[FLOOR_COUNT] = {[FLOOR_PLAIN] = of_theme[maze->theme],
                                          [FLOOR_ICE] = COLOUR_ICE,
                                          [FLOOR_DEEP_SNOW] = COLOUR_SNOW};
    return of_floor[ground_at(maze, cell).floor];
}

// Draws each run of cells that are joined from west to east as one rectangle. `wall` is 0 where the
// cells are too small to show one.
static void draw_row(Canvas *canvas, Vec2 corner, float size, float wall, const Maze *maze, int z) {
    for (int x = 0, first = 0; x < maze->width; x++) {
        Cell cell = cell_at(x, z);
        Colour colour = floor_colour(maze, cell);
        bool goes_east = maze_is_open(maze, cell, EAST);
        if (wall > 0 && maze_is_open(maze, cell, SOUTH)) {
            float width = size - (ground_joint_is_free(maze, cell) ? 0 : wall);
            canvas_rect(canvas,
                        (Rect){corner.x + (float)x * size, corner.y + size - wall, width, wall},
                        colour);
        }
        if (goes_east && floor_colour(maze, cell_step(cell, EAST)) == colour) {
            continue;
        }
        if (maze_sides(maze, cell) != 0) {
            float length = (float)(x + 1 - first) * size - (goes_east ? 0 : wall);
            canvas_rect(canvas,
                        (Rect){corner.x + (float)first * size, corner.y, length, size - wall},
                        colour);
        }
        first = x + 1;
    }
}

void maze_thumbnail_draw(Canvas *canvas, Rect box, const Maze *maze) {
    float pixel = 1 / canvas_scale(canvas);
    float size = fminf(box.width / (float)maze->width, box.height / (float)maze->height);
    if (size * (float)maze->height < pixel) {
        return; // In a tiny or hidden window the box may be empty, or even inside out.
    }
    bool shows_walls = size >= 2 * pixel;
    size = shows_walls ? floorf(size / pixel) * pixel : size;
    float wall = shows_walls ? fmaxf(pixel, canvas_snap(canvas, size / 4)) : 0;
    Rect area =
        rect_around(rect_centre(box), size * (float)maze->width, size * (float)maze->height);
    Vec2 corner = {canvas_snap(canvas, area.x), canvas_snap(canvas, area.y)};
    // Rows that are thinner than a pixel would only hide each other.
    int step = (int)ceilf(pixel / size);
    for (int z = 0; z < maze->height; z += step) {
        draw_row(canvas, (Vec2){corner.x, corner.y + (float)z * size}, size, wall, maze, z);
    }
}
