// Adds the landmarks of a maze's plazas to the scene. Most are tall enough to show over the walls.
#pragma once

#include "client/render/ground/landmark_meshes.h"
#include "client/render/maze/maze_renderer.h"

void landmarks_submit(const LandmarkMeshes *meshes, const MazeRenderer *renderer);
