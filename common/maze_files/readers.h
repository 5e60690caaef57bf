// A reader for each format. Each fills a zeroed blueprint, which the caller destroys whether or not
// it succeeds. A problem is the end of a sentence, which for text begins with a line and a column.
#pragma once

#include "common/maze/blueprint.h"
#include "common/maze_files/bitmap.h"
#include "common/maze_files/text_grid.h"

// Posts and walls: what maze_to_text writes, and the mazes of micromouse contests.
bool drawing_is_in(const TextGrid *grid);
bool drawing_read(const TextGrid *grid, Blueprint *out, Problem *problem);

// The maps of the Moving AI benchmarks.
bool moving_ai_is_in(const TextGrid *grid);
bool moving_ai_read(const TextGrid *grid, Blueprint *out, Problem *problem);

// A character for each block.
bool blocks_read(const TextGrid *grid, Blueprint *out, Problem *problem);

bool picture_read(const Bitmap *bitmap, Blueprint *out, Problem *problem);
