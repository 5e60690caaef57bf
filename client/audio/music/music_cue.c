#include "client/audio/music/music_cue.h"

#include "client/view/easing.h"

// Along the corridors: where a snowman begins to tighten the music, and where he has done so fully.
#define FAR 20.0F
#define NEAR 6.0F
#define CALM_SNOWMAN 0.75F // The most tension that one can cause who is not after anybody.

#define LAST_SECONDS 20.0F

static float tension_from(const ViewEntity *entity, const Proximity *proximity) {
    bool is_snowman = entity_is_snowman(entity->kind);
    if (!entity_threatens(entity->kind, entity->flags) ||
        (is_snowman && (entity->flags & (SNOWMAN_ASLEEP | SNOWMAN_FLEEING)))) {
        return 0;
    }
    bool is_chasing =
        !is_snowman || (entity->flags & (SNOWMAN_ANGRY | SNOWMAN_STALKING | SNOWMAN_AMBUSHING));
    float distance = proximity_measure(proximity, entity->position).walking;
    return share_of(FAR - distance, FAR - NEAR) * (is_chasing ? 1 : CALM_SNOWMAN);
}

MusicCue music_cue_for(const View *view, const Proximity *proximity) {
    if (view == NULL || view->level == NULL) {
        return (MusicCue){.tune = TUNE_TITLE};
    }
    if (view->phase == PHASE_PODIUM) {
        return (MusicCue){.tune = TUNE_PODIUM};
    }
    if (view->phase == PHASE_LOBBY || view->status == STATUS_ASHORE) {
        return (MusicCue){.tune = TUNE_TITLE};
    }
    MusicCue cue = {.tune = TUNE_MAZE};
    if (view->phase != PHASE_PLAYING || view->paused) {
        return cue;
    }
    cue.hurries = view->blizzard || (view->round_left > 0 && view->round_left <= LAST_SECONDS);
    bool is_prey = view->side == SIDE_RUNNER && view->status != STATUS_FROZEN;
    for (int i = 0; is_prey && i < view->entity_count; i++) {
        cue.tension = fmaxf(cue.tension, tension_from(&view->entities[i], proximity));
    }
    return cue;
}
