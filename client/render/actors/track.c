#include "client/render/actors/track.h"

#include <assert.h>
#include <string.h>

void tracks_begin(Tracks *tracks) {
    memcpy(tracks->earlier, tracks->current, tracks->count * sizeof(Track));
    tracks->earlier_count = tracks->count;
    tracks->count = 0;
}

Track *tracks_follow(Tracks *tracks, const ViewEntity *entity) {
    assert(tracks->count < MAX_TRACKS);
    Track *track = &tracks->current[tracks->count++];
    vec3s position = vector_of(entity->position);
    for (const Track *old = tracks->earlier; old < tracks->earlier + tracks->earlier_count; old++) {
        if (old->id == entity->id && old->kind == entity->kind) {
            *track = *old;
            track->is_new = false;
            track->position = position;
            track->moved = glms_vec3_sub(position, old->position);
            return track;
        }
    }
    // The id keeps a crowd out of step, and a row of balls from lying all the same way up.
    float variety = (float)entity->id;
    *track = (Track){.id = entity->id,
                     .kind = entity->kind,
                     .is_new = true,
                     .position = position,
                     .phase = variety,
                     .orientation = glms_quat(variety, 1, 2, 3)};
    return track;
}

float track_easing(const Track *track, const Moment *moment, float rate) {
    return track->is_new ? 1 : 1 - expf(-rate * moment->step);
}

void track_enter(Track *track, int state, const Moment *moment, float rate) {
    float share = track_easing(track, moment, rate);
    for (int i = 0; i < TRACK_MAX_STATES; i++) {
        // Left to fade for ever, a share would sink into the slow, subnormal floats.
        float eased = glm_lerp(track->states[i], i == state ? 1 : 0, share);
        track->states[i] = i != state && eased < 1e-4F ? 0 : eased;
    }
}

void track_advance_phase(Track *track, const Moment *moment, float radians_a_second) {
    track->phase = fmodf(track->phase + radians_a_second * moment->step, 2 * GLM_PIf);
}
