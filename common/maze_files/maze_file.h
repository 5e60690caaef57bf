// Reads a maze in any of the formats of docs/mazes.md, which it tells apart by their content.
#pragma once

#include "common/base/problem.h"
#include "common/maze/blueprint.h"

enum { MAZE_FILE_LIMIT = 4 << 20 };

// In the result, every cell that is not solid can be reached in both states of the doors, and there
// are at least two. A problem begins with `name`.
bool maze_file_parse(const char *name, const char *bytes, size_t length, Blueprint *out,
                     Problem *problem);

bool maze_file_read(const char *path, Blueprint *out, Problem *problem);
