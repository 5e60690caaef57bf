// The outlines that walls can have. walls.c calls one for each open cell in view, and once for each
// junction of those cells at which a wall ends.
#pragma once

#include "client/render/maze/maze_renderer.h"

// masonry.c
void masonry_add_cell(const MazeRenderer *renderer, Cell cell);
void masonry_add_junction(const MazeRenderer *renderer, Cell junction);

// From outside, the outer wall shows farther than the fog lets anyone see inside.
void masonry_add_far_wall(const MazeRenderer *renderer, Direction facing);

// houses.c
void houses_add_cell(const MazeRenderer *renderer, Cell cell);

// swept_walls.c
void cave_add_cell(const MazeRenderer *renderer, Cell cell);
void hedges_add_cell(const MazeRenderer *renderer, Cell cell);
void hedges_add_junction(const MazeRenderer *renderer, Cell junction);
