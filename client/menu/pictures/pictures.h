// The pictures of the menus, for picture_draw.
#pragma once

#include "client/menu/pictures/painter.h"

// mode_pictures.c
extern const Shape picture_party[], picture_hunt[], picture_expedition[], picture_daily[];
extern const Shape picture_arena[], picture_classic[], picture_crawl[], picture_sandbox[];

// tip_pictures.c
extern const Shape picture_wall_hugging[], picture_sprinting[], picture_throwing[];
extern const Shape picture_fence[], picture_ice[], picture_lever[], picture_tunnel[];

// The game's name, as large as fits in the middle of `box`.
void logo_draw(Canvas *canvas, Rect box);
