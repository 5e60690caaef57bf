// Decides what a view sounds like, and has the mixer play it.
#pragma once

#include "client/audio/mixer.h"
#include "client/view/camera.h"
#include "client/view/proximity.h"
#include "common/base/random.h"

// The looping sound of one of the nearest snowmen.
typedef struct {
    EntityId id;
    bool is_alert;      // He is angry, or after somebody.
    VoiceParams params; // They change gradually, since a jump would click.
} SnowmanVoice;

// Starts zeroed.
typedef struct {
    Proximity proximity;
    Random random;
    SnowmanVoice snowmen[MIXER_SNOWMEN];
    float wind, surf, engine, fire, gale; // Gains.
    float stride;                         // The share of a stride walked since the last footstep.
    float height;                         // Of the subject in the last view.
    int streak;                           // Tokens taken in quick succession.
    float streak_seconds;                 // Since the last of them.
    int snowballs;                        // Those that the subject held in the last view.
    int countdown;    // The whole seconds that were left in the last view, or 0.
    bool is_starting; // That countdown was to the start of a round, not to its end.
    bool doors_move;  // They did in the last view.
    int pickup_count;
    EntityId pickups[SNAPSHOT_MAX_ENTITIES]; // Those that could be taken in the last view.
} Soundscape;

// `view` may be NULL.
void soundscape_update(Soundscape *soundscape, Mixer *mixer, const View *view, const Camera *camera,
                       float seconds);
void soundscape_destroy(Soundscape *soundscape);
