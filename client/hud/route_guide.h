// Works out where the HUD's route arrow points: along the corridors to the nearest token when the
// minimap shows none, to the nearest bonfire with a load or the comet, to the way out once it is
// open, or from the shore to the maze's gate.
#pragma once

#include "client/view/view.h"
#include "common/maze/route.h"

typedef enum {
    GUIDE_NOWHERE,
    GUIDE_TO_TOKEN,
    GUIDE_TO_GATE,
    GUIDE_TO_BONFIRE,
    GUIDE_TO_WAY_OUT
} GuideGoal;

// Starts zeroed.
typedef struct {
    RouteField *routes;
    Cell goal;          // The cell that `routes` leads to.
    int reach;          // How many steps from the goal `routes` covers.
    bool doors_swapped; // As they were when `routes` was searched.
    GuideGoal kind;
    float yaw;
    int steps;
} RouteGuide;

// Starts on a new maze, which must last as long as the guide uses it.
void route_guide_reset(RouteGuide *guide, const Maze *maze);
void route_guide_destroy(RouteGuide *guide);

// With an unexplored map, it leads to a token only if the player `seems_lost`.
void route_guide_update(RouteGuide *guide, const View *view, bool seems_lost);
