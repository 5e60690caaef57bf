#include "client/audio/listener.h"

#include <math.h>

// A sound is at its full loudness within FULL_DISTANCE, and silent beyond SILENT_DISTANCE.
#define FULL_DISTANCE 4.0F
#define SILENT_DISTANCE 42.0F

// A sound that comes through walls is as quiet as if it were this many times as far away.
#define WALL_COST 2.2F

VoiceParams listener_hear(const Listener *listener, const float position[3]) {
    Distances distances = proximity_measure(&listener->soundscape->proximity, position);
    float through = fmaxf(distances.straight, 1) * WALL_COST;
    float distance = fminf(distances.walking, through);
    float east = position[0] - listener->view->subject.position[0];
    float north = listener->view->subject.position[2] - position[2];
    return (VoiceParams){
        .gain = sqrtf(FULL_DISTANCE / fmaxf(distance, FULL_DISTANCE)) *
                fmaxf(0, 1 - distance / SILENT_DISTANCE),
        .muffle = distances.in_sight ? 0 : distance / through,
        .right = east * cosf(listener->yaw) - north * sinf(listener->yaw),
        .ahead = east * sinf(listener->yaw) + north * cosf(listener->yaw),
    };
}

void listener_play_unplaced(const Listener *listener, Sound sound) {
    mixer_play(listener->mixer, sound, (VoiceParams){.gain = 1});
}
