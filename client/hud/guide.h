// Which way to walk when the minimap shows no token: along the corridors to the nearest one, or
// from the shore to the maze's gate.
#pragma once

#include "client/view/view.h"
#include "common/maze/route.h"

typedef enum { GUIDE_NOWHERE, GUIDE_TO_TOKEN, GUIDE_TO_GATE } GuideGoal;

// Starts zeroed.
typedef struct {
    RouteField *routes;
    Cell goal; // What `routes` leads to,
    int reach; // from up to this many steps away.
    GuideGoal kind;
    float yaw;
    int steps;
} Guide;

// Starts afresh on a maze, which must outlive the guide's use of it.
void guide_reset(Guide *guide, const Maze *maze);
void guide_destroy(Guide *guide);

void guide_update(Guide *guide, const View *view);
