#include "client/render/actors/actors.h"

#include "client/render/actors/beacons.h"
#include "client/render/actors/bursts.h"
#include "client/render/actors/entities.h"
#include "client/render/actors/snowfall.h"
#include "client/render/actors/tokens.h"
#include "common/base/memory.h"

#include <stdlib.h>

#define LONGEST_STEP 0.25

struct Actors {
    Stage stage;
    double time;
    uint16_t level_serial;
    // Forgotten with the level:
    Tracks tracks;
    Tokens tokens;
    Beacons beacons;
    Particles particles;
};

Actors *actors_create(Assets *assets, Materials *materials, Problem *problem) {
    Actors *actors = memory_allocate(1, sizeof *actors);
    if (!stage_create(&actors->stage, assets, materials, problem)) {
        actors_destroy(actors);
        return NULL;
    }
    return actors;
}

void actors_destroy(Actors *actors) {
    if (actors != NULL) {
        stage_destroy(&actors->stage);
        free(actors);
    }
}

static void begin_frame(Actors *actors, Scene *scene, const View *view, const Camera *camera) {
    if (view->level->serial != actors->level_serial) {
        actors->level_serial = view->level->serial;
        actors->tracks.count = actors->particles.count = 0;
        actors->tokens = (Tokens){0};
        actors->beacons = (Beacons){0};
    }
    Moment moment = {
        .time = (float)fmod(view->time, ANIMATION_PERIOD),
        .step = (float)fmin(fmax(view->time - actors->time, 0), LONGEST_STEP),
        .eye = vector_of(camera->position),
    };
    stage_begin(&actors->stage, scene, moment);
    actors->time = view->time;
}

static void submit_particles(Particles *particles, Stage *stage, const View *view,
                             const Camera *camera) {
    particles_step(particles, stage->moment.step);
    bursts_for_view(particles, view, camera, &stage->moment);
    for (int i = 0; i < view->entity_count; i++) {
        if (scene_sees(stage->scene, view->entities[i].position, 1)) {
            bursts_for_entity(particles, &view->entities[i], &stage->moment);
        }
    }
    if (camera->shows_subject) {
        bursts_for_entity(particles, &view->subject, &stage->moment);
    }
    for (int i = 0; i < particles->count; i++) {
        Sprite sprite = particle_sprite(&particles->items[i], stage->moment.eye);
        if (scene_sees(stage->scene, sprite.position, sprite.radius)) {
            scene_add_sprite(stage->scene, &sprite);
        }
    }
}

void actors_submit(Actors *actors, Scene *scene, const View *view, const Camera *camera) {
    begin_frame(actors, scene, view, camera);
    Stage *stage = &actors->stage;
    entities_submit(&actors->tracks, stage, view, camera->shows_subject);
    tokens_submit(&actors->tokens, stage, view);
    beacons_submit(&actors->beacons, stage, view);
    figures_submit(stage->figures, scene);
    submit_particles(&actors->particles, stage, view, camera);
    snowfall_submit(scene, view->time, stage->moment.eye);
}
