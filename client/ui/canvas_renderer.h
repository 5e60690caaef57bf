// Draws a canvas with OpenGL. Nothing else in the menus or the HUD calls OpenGL.
#pragma once

#include "client/ui/canvas.h"

typedef struct CanvasRenderer CanvasRenderer;

// Needs a current GL context. Reads its shader from shaders/ under `data_folder`.
CanvasRenderer *canvas_renderer_create(const char *data_folder, Problem *problem);
void canvas_renderer_destroy(CanvasRenderer *renderer);

// Draws over the bound framebuffer, and returns the number of draw calls: one, and up to two more
// for each run of the text engine's. It sets the viewport, and leaves blending, depth testing and
// culling off.
int canvas_renderer_draw(CanvasRenderer *renderer, Canvas *canvas);
