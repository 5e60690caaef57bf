// Finds the grid on which a picture of a maze was drawn, from where its walls begin and end.
#pragma once

#include "common/maze_files/bitmap.h"

// The grid along one axis: `count` cells between `count + 1` evenly spaced lines.
typedef struct {
    int start, length; // In pixels, from the beginning of the first line to the end of the last.
    int thickness;     // Of a line.
    int count;
} GridAxis;

// Where the lines have a thickness, walls stand on them. Otherwise a wall fills a cell, as a block.
typedef struct {
    GridAxis across, down;
    int slack; // How many pixels a wall may be off its line.
} PictureGrid;

// Where no coarser grid fits, each pixel is a block. The result may be too large for a maze.
PictureGrid picture_grid_find(const Bitmap *bitmap);

// The pixel at which that line begins.
static inline int grid_axis_line(GridAxis axis, int line) {
    return axis.start + (2 * line * (axis.length - axis.thickness) + axis.count) / (2 * axis.count);
}
