// Adds a maze's ground to the scene: ice, deep snow, fences, doors, levers, tunnels and landmarks.
#pragma once

#include "client/render/maze/maze_renderer.h"

typedef struct GroundRenderer GroundRenderer;

// It is created during play, so a material that fails to load only leaves a message in `assets`.
GroundRenderer *ground_renderer_create(Assets *assets, Materials *materials);
void ground_renderer_destroy(GroundRenderer *ground);

void ground_submit(const GroundRenderer *ground, const MazeRenderer *maze, const View *view);
