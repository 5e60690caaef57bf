// Scripted views for measuring the renderer: the same walk every time, with no server.
#pragma once

#include "client/view/camera.h"
#include "client/view/view.h"

typedef enum {
    BENCHMARK_MAZE,         // A 16x16 level, with players and snowmen in sight.
    BENCHMARK_LARGE_MAZE,   // The same corridors, as part of a 256x256 level.
    BENCHMARK_LEVEL_CHANGE, // A new level of about that size every second, in the next theme.
    BENCHMARK_SHORE,
    // The first scene in another theme, with each kind of ground along the way.
    BENCHMARK_VILLAGE,
    BENCHMARK_ICE_CAVE,
    BENCHMARK_GARDEN,
} BenchmarkScene;
enum { BENCHMARK_SCENE_COUNT = BENCHMARK_GARDEN + 1 };

// Indexed by BenchmarkScene and ending with NULL.
extern const char *const benchmark_scene_names[BENCHMARK_SCENE_COUNT + 1];

// A run draws BENCHMARK_FRAMES frames, BENCHMARK_STEP simulated seconds apart however long they
// take, so every machine draws the same pictures.
enum { BENCHMARK_FRAMES = 300 };
#define BENCHMARK_STEP (1.0 / 15)

typedef struct Benchmark Benchmark;

Benchmark *benchmark_create(BenchmarkScene scene);

// The first scene's company on a walk through another maze. The benchmark then owns that maze.
Benchmark *benchmark_create_in(Maze maze);
void benchmark_destroy(Benchmark *benchmark);

// Scatters tokens over half the cells that a player in `own` is told of.
CellWindow benchmark_tokens(const Maze *maze, Cell own);

// The view lasts until the next call.
const View *benchmark_view(Benchmark *benchmark, double time, Camera *camera);
