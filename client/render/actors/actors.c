#include "client/render/actors/actors.h"

#include "client/render/actors/entities.h"
#include "client/render/actors/marked_spots.h"
#include "client/render/actors/particle_effects.h"
#include "client/render/actors/tokens.h"
#include "common/base/memory.h"

#include <stdlib.h>

#define LONGEST_STEP 0.25

struct Actors {
    ActorRenderer renderer;
    double time;
    uint16_t level_serial;
    // These are cleared when the level changes.
    Animators animators;
    Tokens tokens;
    MarkedSpots spots;
    Particles particles;
};

Actors *actors_create(Assets *assets, Materials *materials, Problem *problem) {
    Actors *actors = memory_allocate(1, sizeof *actors);
    if (!actor_renderer_create(&actors->renderer, assets, materials, problem)) {
        actors_destroy(actors);
        return NULL;
    }
    return actors;
}

void actors_destroy(Actors *actors) {
    if (actors != NULL) {
        actor_renderer_destroy(&actors->renderer);
        free(actors);
    }
}

// Snowmen look at the player. Over a catch they gloat to the camera instead.
static vec3s prey_of(const View *view, const Camera *camera) {
    return camera->shows_subject && view->status != STATUS_FROZEN
               ? raised(vector_of(view->subject.position), fixed_to_units(EYE_HEIGHT))
               : vector_of(camera->position);
}

static void begin_frame(Actors *actors, Scene *scene, const View *view, const Camera *camera) {
    if (view->level->serial != actors->level_serial) {
        actors->level_serial = view->level->serial;
        actors->animators.count = actors->particles.count = 0;
        actors->tokens = (Tokens){0};
        actors->spots = (MarkedSpots){0};
    }
    AnimationFrame frame = {
        .time = (float)fmod(view->time, ANIMATION_PERIOD),
        .step = (float)fmin(fmax(view->time - actors->time, 0), LONGEST_STEP),
        .eye = vector_of(camera->position),
        .prey = prey_of(view, camera),
    };
    actor_renderer_begin(&actors->renderer, scene, frame);
    actors->time = view->time;
}

static void submit_particles(Particles *particles, ActorRenderer *renderer, const View *view,
                             const Camera *camera) {
    particles_step(particles, renderer->frame.step);
    particle_effects_for_view(particles, view, camera, &renderer->frame);
    for (int i = 0; i < view->entity_count; i++) {
        if (scene_sees(renderer->scene, vector_of(view->entities[i].position), 1)) {
            particle_effects_for_entity(particles, &view->entities[i], &renderer->frame);
        }
    }
    if (camera->shows_subject) {
        particle_effects_for_entity(particles, &view->subject, &renderer->frame);
    }
    for (int i = 0; i < particles->count; i++) {
        Sprite sprite = particle_sprite(&particles->items[i], renderer->frame.eye);
        if (scene_sees(renderer->scene, sprite.position, sprite.radius)) {
            scene_add_sprite(renderer->scene, sprite);
        }
    }
}

void actors_submit(Actors *actors, Scene *scene, const View *view, const Camera *camera) {
    begin_frame(actors, scene, view, camera);
    ActorRenderer *renderer = &actors->renderer;
    entities_submit(&actors->animators, renderer, view, camera);
    tokens_submit(&actors->tokens, renderer, view);
    marked_spots_submit(&actors->spots, renderer, view);
    dynamic_batch_submit(renderer->batch, scene);
    submit_particles(&actors->particles, renderer, view, camera);
    snowfall_submit(scene, view->time, view_blizzard_strength(view), renderer->frame.eye);
}
