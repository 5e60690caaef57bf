// Chooses the camera for a view: the player's eyes, the helicam or the podium's. A frozen player
// is shown by the helicam.
#pragma once

#include "client/view/helicam.h"

typedef struct {
    float yaw, pitch;    // Where the player looks.
    float field_of_view; // Degrees across a 16:9 picture. A wider window shows more at the sides.
    bool helicam;        // Driving and watching use it regardless.
    bool head_bob;
} CameraRigOptions;

// Starts zeroed.
typedef struct {
    Helicam helicam;
    EntityId subject;
    uint16_t tunnel_flag; // The subject's PLAYER_TUNNELLED in the last frame.
    float stride;         // Radians; half a turn is one step.
    float bob;            // From 0 at rest to 1 when walking.
    bool is_frozen;
    float frozen_turn;    // Added to the player's yaw while they are frozen.
    float podium_seconds; // Since the podium began.
    bool left_podium;     // The player has moved, and has their own camera back.
} CameraRig;

// The view must have a level.
Camera camera_rig_update(CameraRig *rig, const View *view, const CameraRigOptions *options,
                         float seconds);

// Makes the next camera appear in its place at once, instead of flying there.
void camera_rig_cut(CameraRig *rig);

// The place that a player points to by looking that way: on the ground, or short of a wall.
Point camera_rig_pointed_place(const View *view, float yaw, float pitch);
