// Small drawings that the menus and the HUD share.
#pragma once

#include "client/ui/canvas.h"

// A key's cap with its label in type of that size, from the left of `box` and halfway down it.
// Both return its width.
float keycap_draw(Canvas *canvas, Rect box, float size, const char *label, float opacity);
float keycap_width(const Canvas *canvas, float size, const char *label);

// A rounded track, filled from the left by a share from 0 to 1.
void meter_draw(Canvas *canvas, Rect track, float share, Colour colour);
