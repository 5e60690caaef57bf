// The third-person camera: a weight on a damped spring, drawn toward a place above and behind its
// subject. In the open it flies low. In the maze, and with a wall at the subject's back, it hovers
// above the walls, where neither a wall nor a chasing snowman can come between the two.
#pragma once

#include "client/view/camera.h"
#include "client/view/view.h"

// A zeroed Helicam starts at rest in its place behind the subject.
typedef struct {
    float position[3], velocity[3];
    bool is_placed;
} Helicam;

// Makes it start at rest from that place, and fly from there to its own.
void helicam_start_at(Helicam *helicam, const float position[3]);

// The yaw nearest to `wanted` that leaves helicam_follow_low a good way to draw back from the
// subject.
float helicam_roomy_yaw(const View *view, float wanted);

// `yaw` and `pitch` are the way to look past the subject. The field of view is left to the caller.
Camera helicam_follow(Helicam *helicam, const View *view, float yaw, float pitch, float seconds);

// The same, but it stays between the walls, from where faces can be seen.
Camera helicam_follow_low(Helicam *helicam, const View *view, float yaw, float pitch,
                          float seconds);
