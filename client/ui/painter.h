// Puts a canvas on the screen: the only part of the menus and the HUD that calls GL.
#pragma once

#include "client/ui/canvas.h"

typedef struct Painter Painter;

// Needs a current GL context. Reads its shader from shaders/ under `data_folder`.
Painter *painter_create(const char *data_folder, Problem *problem);
void painter_destroy(Painter *painter);

// Draws over the bound framebuffer, and returns the number of draw calls: one, or none for an empty
// canvas. It sets the viewport, and leaves blending, depth testing and culling off.
int painter_draw(Painter *painter, Canvas *canvas);
