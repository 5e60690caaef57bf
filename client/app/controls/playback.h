// Where a recording has got to, and the keys that pause it, speed it up and seek in it.
#pragma once

#include "client/input/action.h"
#include "common/base/micros.h"

// Set `length`, and leave the rest zeroed.
typedef struct {
    Micros length, position;
    int doublings; // The speed is 2 to this power.
    bool paused;
} Playback;

// Jump pauses, turning seeks, and looking or flying up and down changes the speed. Returns true if
// it has jumped to another position.
bool playback_steer(Playback *playback, ActionSet pressed);

void playback_advance(Playback *playback, Micros elapsed);
float playback_speed(const Playback *playback);
bool playback_is_over(const Playback *playback);

// Whether the recording is paused or at its end.
bool playback_is_still(const Playback *playback);
