// Adds ice and deep snow to the scene. shaders/lib/floor_vertex.glsl shapes their edges.
#pragma once

#include "client/render/maze/maze_renderer.h"

// `quarter` is GROUND_MESH_FLOOR, and `material` is that of the cell's floor.
void floors_add_cell(const MazeRenderer *renderer, const Mesh *quarter, const Material *material,
                     Cell cell);
