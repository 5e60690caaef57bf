#include "client/render/actors/bursts.h"

#include "client/render/actors/tokens.h"
#include "common/motion/props.h"

#define GOLDS                                                                                      \
    { 0xFFD84A, 0xFFF4C0, 0xFFA826 }
#define ICES                                                                                       \
    { 0xFFFFFF, 0xBDE8FF, 0x7CC4FF }

static const Burst sparks = {
    22,           SPRITE_STAR,     GOLDS,         true,         .radius = 0.16F,
    .life = 1.0F, .scatter = 0.3F, .speed = 4.5F, .lift = 3.2F, .gravity = 3,
    .drag = 2};
static const Burst frost = {
    36,           SPRITE_GLOW,     ICES,       .radius = 0.2F, .growth = 0.25F,
    .life = 1.1F, .scatter = 0.9F, .speed = 5, .gravity = 1,   .drag = 3};
static const Burst shards = {44,
                             SPRITE_STAR,
                             ICES,
                             .radius = 0.2F,
                             .life = 1.2F,
                             .scatter = 1.1F,
                             .speed = 4.5F,
                             .lift = 4,
                             .gravity = 14,
                             .drag = 0.6F};
static const Burst embers = {16,           SPRITE_GLOW,     {0xFF9A3C, 0xFFC878, 0xFF7048},
                             true,         .radius = 0.16F, .life = 1.6F,
                             .scatter = 1, .speed = 0.8F,   .lift = 1.3F};
static const Burst snowballs = {28,           SPRITE_DISC,     ICES,       .radius = 0.09F,
                                .life = 0.9F, .scatter = 0.8F, .speed = 4, .lift = 4,
                                .gravity = 14};
static const Burst arrival = {
    24,           SPRITE_STAR,     ICES,          true,        .radius = 0.13F,
    .life = 1.3F, .scatter = 1.4F, .speed = 0.4F, .lift = 1.6F};
static const Burst wave = {
    1, SPRITE_RING, .additive = true, .radius = 0.3F, .growth = 1.5F, .life = 0.45F};
static const Burst firework = {40,           SPRITE_STAR,     .radius = 0.17F,
                               .life = 2.2F, .scatter = 0.1F, .speed = 6,
                               .lift = 1.5F, .gravity = 2.6F, .drag = 1.8F};
static const Burst spray = {2,
                            SPRITE_GLOW,
                            {0xE8F0FF, 0xD0DCF4, 0xFFFFFF},
                            .radius = 0.12F,
                            .growth = 0.2F,
                            .life = 0.55F,
                            .scatter = 0.3F,
                            .speed = 1.5F,
                            .lift = 1.4F,
                            .gravity = 3,
                            .drag = 2};

// True `rate` times a second, on average.
static bool now_and_then(Particles *particles, const Moment *moment, float rate) {
    return fabsf(random_signed(&particles->random)) < rate * moment->step;
}

static void set_off_firework(Particles *particles, vec3s centre, float spread) {
    static const uint32_t colours[] = {0xFFD84A, 0xFF5A6E, 0x5AD8FF, 0x8CFF78, 0xE08CFF};
    centre.x += spread * random_signed(&particles->random);
    centre.y += spread * random_signed(&particles->random) / 2;
    centre.z += spread * random_signed(&particles->random);
    particles_throw(particles, &firework, centre, colours[random_below(&particles->random, 5)]);
}

static void burst_for_event(Particles *particles, const ViewEvent *event) {
    vec3s chest_high = raised(vector_of(event->position), TOKEN_HEIGHT);
    switch (event->kind) {
    case EVENT_TOKEN:
        particles_throw(particles, &sparks, chest_high, 0);
        particles_throw(particles, &wave, chest_high, 0xFFC850);
        break;
    case EVENT_CAUGHT:
        particles_throw(particles, &frost, chest_high, 0);
        particles_throw(particles, &wave, chest_high, 0x9CD8FF);
        break;
    case EVENT_THAW:
        particles_throw(particles, &shards, chest_high, 0);
        particles_throw(particles, &embers, chest_high, 0);
        break;
    case EVENT_STUN:
        particles_throw(particles, &snowballs, chest_high, 0);
        particles_throw(particles, &sparks, raised(chest_high, 1.3F), 0);
        break;
    case EVENT_RESPAWN:
        particles_throw(particles, &arrival, chest_high, 0);
        break;
    default:
        break;
    }
}

void bursts_for_view(Particles *particles, const View *view, const Camera *camera,
                     const Moment *moment) {
    // Where the player will see it, even at the end of a corridor.
    vec3s ahead = glms_vec3_add(vector_of(view->subject.position),
                                glms_vec3_scale(direction_of_yaw(camera->yaw), 3.5F));
    for (const ViewEvent *event = view->events; event < view->events + view->event_count; event++) {
        burst_for_event(particles, event);
        if (event->kind == EVENT_LEVEL) {
            particles_throw(particles, &arrival, raised(ahead, 1.5F), 0);
        }
        for (int i = 0; event->kind == EVENT_CLEARED && i < 3; i++) {
            set_off_firework(particles, raised(ahead, 3), 1.2F);
        }
    }
    if (view->phase == PHASE_CLEARED && now_and_then(particles, moment, 2.5F)) {
        set_off_firework(particles, raised(ahead, 3.4F), 1.5F);
    }
    if (view->phase == PHASE_PODIUM && now_and_then(particles, moment, 3.5F)) {
        Point podium = props[0].place;
        set_off_firework(particles,
                         (vec3s){{fixed_to_units(podium.x), 8, fixed_to_units(podium.z)}}, 5);
    }
}

void bursts_for_entity(Particles *particles, const ViewEntity *entity, const Moment *moment) {
    bool rushing = (entity->kind == ENTITY_PLAYER && (entity->flags & PLAYER_SPRINTING)) ||
                   (entity->kind == ENTITY_SNOWMAN && (entity->flags & SNOWMAN_ANGRY)) ||
                   entity->kind == ENTITY_BUGGY;
    if (rushing && entity->position[1] < 0.1F &&
        now_and_then(particles, moment, 1.2F * fabsf(entity->speed))) {
        particles_throw(particles, &spray, raised(vector_of(entity->position), 0.35F), 0);
    }
}
