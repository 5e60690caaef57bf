// Loads what the `maze` setting names: one maze, or a folder of them to be played in turn.
#pragma once

#include "common/base/problem.h"
#include "common/maze/blueprint.h"

// Depends on what a maze is, and not on its file's name, format or line endings. Records are kept
// under it, so it must never change for a maze.
typedef struct {
    char text[17];
} MazeDigest;

// Zeroed, it is empty.
typedef struct {
    Blueprint *blueprints;
    MazeDigest *digests;
    int count;
} MazeSeries;

// `source` is a name in the library of that data folder, or a path. If it is empty or
// RANDOM_MAZES, the series is empty. One bad file fails a whole folder.
bool maze_series_load(const char *source, const char *data_folder, MazeSeries *out,
                      Problem *problem);
void maze_series_destroy(MazeSeries *series);

static inline BlueprintList maze_series_list(const MazeSeries *series) {
    return (BlueprintList){series->blueprints, series->count};
}

bool maze_series_equal(const MazeSeries *a, const MazeSeries *b);
