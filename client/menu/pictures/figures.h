// The figures and colours that the menus' pictures share. A figure stands on its origin and faces
// right. A snowman is 66 high, and a player 44.
#pragma once

#include "client/menu/pictures/painter.h"

#define WHITE ((Colour)0xFFFFFFFF)
#define SHADED_SNOW ((Colour)0xBFCBEAFF)
#define COAL ((Colour)0x1B1B2BFF)
#define TIMBER ((Colour)0x6B4226FF)
#define BRICK ((Colour)0xB5503AFF)
#define RED ((Colour)0xE8503AFF)
#define BLUE ((Colour)0x3AA0E8FF)
#define GREEN ((Colour)0x4DB35AFF)
#define GOLD ((Colour)0xFFD23FFF)

extern const Shape figure_snowman[], figure_angry_snowman[], figure_snowman_head[];
extern const Shape figure_top_hat[], figure_ice_crown[];

// These take a tint.
extern const Shape figure_runner[], figure_thrower[], figure_stander[], figure_wall_hugger[];
extern const Shape figure_fir[], figure_bricks[];

extern const Shape figure_token[], figure_snowball[], figure_bonfire[], figure_torch[];

// It takes a tint and fills a picture, from the picture's origin. Its far wall is 52 wide, and
// stands from 26 down to 58.
extern const Shape figure_corridor[];
