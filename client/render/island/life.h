// Two crabs and a bouncing ball. Each is a function of the server's clock alone, so everyone sees
// the same and nothing is sent. No GL is called here.
#pragma once

#include "client/render/actors/pose.h"

#define BOUNCE_RADIUS 0.7F
#define BOUNCE_FLIGHT 1.3 // Seconds, from time 0.
#define BOUNCE_CONTACT 0.18

extern const ModelDef crab_model;

// Round and round, under the first chair.
Pose life_circling_crab(double time);

// Along a sine wave by the water, turning about at each end.
Pose life_pacing_crab(double time);

// For a ball of radius 1 about its origin.
Pose life_bouncing_ball(double time);
