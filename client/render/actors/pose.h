// Where a model stands, and how its parts are moved from their places of rest.
#pragma once

#include "client/render/actors/model.h"

// About the part's pivot, within its parent. All zero leaves it at rest.
typedef struct {
    // Radians, applied about z, then x, then y. With each positive: a left arm rises, a head nods
    // forward, and a face turns to its own left.
    vec3s turn;
    vec3s shift;
    vec3s swell; // Added to a scale of 1.
    float glow;
    bool hidden; // The parts that it carries stay.
} Joint;

typedef struct {
    mat4s place;
    vec3s tint; // Linear.
    Joint joints[SKELETON_MAX_PARTS];
} Pose;

// At rest and untinted, facing along a yaw of the world: 0 is north.
Pose pose_at(vec3s position, float yaw);

// From the model's space to the world, for the vertices of one part.
mat4s pose_transform(const Pose *pose, const Model *model, int part);

// The `turn` that points a part's +z from its pivot at a point of the world.
vec3s pose_aim(const Pose *pose, const Model *model, int part, vec3s target);

static inline vec3s raised(vec3s point, float height) {
    point.y += height;
    return point;
}
