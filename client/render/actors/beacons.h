// The spots that players mark for one another: an arrow in their colour, under a column of light
// that shows above the walls.
#pragma once

#include "client/render/actors/stage.h"

enum { MAX_BEACONS = 8 };

typedef struct {
    PlayerId owner;
    uint32_t colour;
    vec3s position;
    float left; // Seconds.
} Beacon;

typedef struct {
    Beacon items[MAX_BEACONS];
} Beacons;

void beacons_submit(Beacons *beacons, Stage *stage, const View *view);
