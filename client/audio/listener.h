// How the player hears a sound: its loudness, direction and muffling.
#pragma once

#include "client/audio/soundscape.h"

// What every sound of one frame is worked out from: above all, where the player is and faces.
typedef struct {
    Soundscape *soundscape;
    Mixer *mixer;
    const View *view;
    float yaw;
    float seconds;
} Listener;

// A sound comes round the corners or through the walls, whichever leaves it louder.
VoiceParams listener_hear(const Listener *listener, const float position[3]);

void listener_play_unplaced(const Listener *listener, Sound sound);
