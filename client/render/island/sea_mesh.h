// The sea's mesh at rest, out to the horizon. shaders/sea.vert adds the waves.
#pragma once

#include "client/render/island/landscape.h"
#include "client/render/island/tessellation.h"

// Water deeper than this is opaque. shaders/sea.frag has the same number.
#define SURF_DEPTH 0.9F

typedef enum {
    SEA_SHOWN,
    SEA_HIDDEN, // Under the land, and never drawn.
} SeaPart;

// A vertex's uv holds the water's depth and the spacing of the vertices there. No GL is called.
Tessellation sea_create(const Landscape *landscape, Quality quality);

// A TriangleClassifier that returns a SeaPart. It needs no context.
int sea_part(const void *context, const Vertex *const corners[3]);
