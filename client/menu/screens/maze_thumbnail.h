// A small picture of a maze's passages.
#pragma once

#include "client/ui/canvas.h"
#include "common/maze/maze.h"

// Draws the maze from above, as large as fits in the middle of the box.
void maze_thumbnail_draw(Canvas *canvas, Rect box, const Maze *maze);
