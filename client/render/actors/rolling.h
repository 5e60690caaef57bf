// Balls, and the buggy's wheels: all of them roll without slipping.
#pragma once

#include "client/render/actors/track.h"

typedef enum {
    BUGGY_BODY,
    BUGGY_STEERING,
    BUGGY_WHEEL_FRONT_LEFT,
    BUGGY_WHEEL_FRONT_RIGHT,
    BUGGY_WHEEL_BACK_LEFT,
    BUGGY_WHEEL_BACK_RIGHT,
} BuggyPart;

extern const ModelDef buggy_model;

// Turns a ball by as much as it moved, and places a model of radius 1 as that ball.
mat4s ball_place(Track *track, float radius);

// Each wheel's radius is half the height of its mesh.
Pose buggy_pose(Track *track, const ViewEntity *buggy, const Model *model, const Moment *moment);
