// Reads a maze from a picture, whether its walls are blocks or thin lines.
#include "common/maze_files/readers.h"

#include "common/base/integer.h"
#include "common/base/memory.h"
#include "common/maze_files/picture_grid.h"
#include "common/maze_files/reading.h"

#include <stdlib.h>

// The pixel that lies so many quarters of the way through a cell.
static int pixel_in(GridAxis axis, int cell, int quarters) {
    int first = grid_axis_line(axis, cell) + axis.thickness;
    return first + (grid_axis_line(axis, cell + 1) - first) * quarters / 4;
}

// It looks in five places, so that a letter or a dot in a cell does not make it solid.
static bool is_solid(const Bitmap *bitmap, const PictureGrid *grid, Cell cell) {
    static const int quarters[][2] = {{2, 2}, {1, 1}, {3, 1}, {1, 3}, {3, 3}};
    int walls = 0;
    for (size_t i = 0; i < COUNT_OF(quarters); i++) {
        walls += bitmap_is_wall(bitmap, pixel_in(grid->across, cell.x, quarters[i][0]),
                                pixel_in(grid->down, cell.z, quarters[i][1]));
    }
    return walls >= (grid->across.thickness > 0 ? 5 : 3);
}

// Whether a wall is met in crossing the line on that side, so many quarters along it.
static bool crosses_wall(const Bitmap *bitmap, const PictureGrid *grid, Cell cell, Direction side,
                         int quarters) {
    GridAxis axis = side == EAST ? grid->across : grid->down;
    int line = grid_axis_line(axis, (side == EAST ? cell.x : cell.z) + 1);
    int along = side == EAST ? pixel_in(grid->down, cell.z, quarters)
                             : pixel_in(grid->across, cell.x, quarters);
    for (int at = line - grid->slack; at < line + axis.thickness + grid->slack; at++) {
        if (side == EAST ? bitmap_is_wall(bitmap, at, along) : bitmap_is_wall(bitmap, along, at)) {
            return true;
        }
    }
    return false;
}

// A line that shows the solution crosses a side in its middle, so that is not looked at.
static void put_up_thin_walls(const Bitmap *bitmap, const PictureGrid *grid, Maze *maze) {
    for (int index = 0; index < maze->width * maze->height; index++) {
        Cell cell = maze_cell(maze, index);
        for (Direction side = EAST; side <= SOUTH; side++) {
            if (maze_is_open(maze, cell, side) && crosses_wall(bitmap, grid, cell, side, 1) &&
                crosses_wall(bitmap, grid, cell, side, 3)) {
                maze_close(maze, cell, side);
            }
        }
    }
}

bool picture_read(const Bitmap *bitmap, Blueprint *out, Problem *problem) {
    PictureGrid grid = picture_grid_find(bitmap);
    int width = grid.across.count;
    int height = grid.down.count;
    if (width > MAZE_MAX_SIDE || height > MAZE_MAX_SIDE) {
        return problem_set(problem, TOO_LARGE "%s", int_max(width, height),
                           width >= height ? "columns" : "rows", MAZE_MAX_SIDE,
                           width == grid.across.length
                               ? ". Each pixel counts as a cell, since the walls lie on no larger "
                                 "square grid"
                               : "");
    }
    *out = reading_create_blueprint(width, height);
    bool *is_floor = memory_allocate((size_t)out->maze.width * out->maze.height, sizeof(bool));
    for (int i = 0; i < width * height; i++) {
        Cell cell = cell_at(i % width, i / width);
        is_floor[maze_index(&out->maze, cell)] = !is_solid(bitmap, &grid, cell);
    }
    reading_join_floor(out, is_floor);
    free(is_floor);
    if (grid.across.thickness > 0) {
        put_up_thin_walls(bitmap, &grid, &out->maze);
    }
    return reading_fill_pockets(out) || problem_set(problem, NO_PASSAGE);
}
