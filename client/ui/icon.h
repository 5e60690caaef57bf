// Icons, rasterised from signed distance functions at the size at which they are shown.
#pragma once

#include "client/ui/canvas.h"

typedef enum {
    ICON_ARROW,   // Points up, unless it is turned.
    ICON_CHEVRON, // Points up, unless it is turned.
    ICON_AMBUSHER,
    ICON_BOT,
    ICON_BUGGY,
    ICON_CHECK,
    ICON_CHEST,
    ICON_COMET,
    ICON_CROSS,
    ICON_CROWN,
    ICON_DOOR,
    ICON_DOT,
    ICON_EYE,
    ICON_FENCE,
    ICON_FLAKE,
    ICON_FLAME,
    ICON_GEAR,
    ICON_GIFT,
    ICON_HEART,
    ICON_MEDAL,
    ICON_MUG,
    ICON_NOISE,
    ICON_LEVER,
    ICON_PAUSE,
    ICON_PERSON,
    ICON_PIN,
    ICON_PLAY,
    ICON_QUESTION,
    ICON_RING,
    ICON_SHIELD,
    ICON_SLEEPER,
    ICON_SNOWMAN,
    ICON_SPLAT,
    ICON_STALKER,
    ICON_TOKEN,
    ICON_TORCH,
    ICON_TOWER,
    ICON_TREE,
    ICON_TUNNEL,
    ICON_WARNING,
    ICON_WAVES,
    ICON_COUNT,
} Icon;

typedef struct {
    float size; // The side of its square.
    Colour colour;
    float turn; // Clockwise, in radians.
    bool edged; // Adds a dark outline, so that it stands out on any background.
} IconStyle;

#define ICON_QUARTER_TURN 1.57079633F

void icon_draw(Canvas *canvas, Icon icon, Vec2 centre, IconStyle style);
