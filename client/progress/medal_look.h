// How the HUD and the menus show a medal.
#pragma once

#include "client/ui/palette.h"
#include "common/world/medal.h"

static inline Colour medal_colour(Medal medal) {
    static const Colour colours[MEDAL_COUNT] = {COLOUR_RAISED, COLOUR_BRONZE, COLOUR_SILVER,
                                                COLOUR_GOLD};
    return colours[medal];
}
