// Mazes that a test draws, in the format of docs/mazes.md.
#pragma once

#include "common/maze_files/maze_file.h"
#include "tests/support/test.h"

static inline Blueprint drawn_maze(const char *drawing) {
    Blueprint blueprint = {0};
    Problem problem;
    if (!maze_file_parse("drawing", drawing, strlen(drawing), &blueprint, &problem)) {
        fail_msg("%s", problem.text);
    }
    return blueprint;
}
