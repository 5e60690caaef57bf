#include "client/render/actors/particle_effects.h"

#include "client/render/actors/tokens.h"
#include "common/base/memory.h"
#include "common/motion/dimensions.h"
#include "common/motion/props.h"

#define GOLDS 0xFFD84A, 0xFFF4C0, 0xFFA826
#define ICES 0xFFFFFF, 0xBDE8FF, 0x7CC4FF
#define FIRES 0xFF9A3C, 0xFFC878, 0xFF7048

// Count, shape, colours, additive, radius, growth, life; scatter, speed, lift, gravity, drag.
static const Burst sparks = {26, SPRITE_STAR, {GOLDS}, true, 0.24F, 0, 1, 0.3F, 4.5F, 3.2F, 3, 2};
static const Burst frost = {40, SPRITE_GLOW, {ICES}, false, 0.3F, 0.3F, 1.1F, 1.1F, 5, 0, 1, 3};
static const Burst shards = {48,   SPRITE_STAR, {ICES}, false, 0.36F, 0,
                             1.2F, 1.2F,        4.5F,   4,     14,    0.6F};
static const Burst embers = {16, SPRITE_GLOW, {FIRES}, true, 0.2F, 0, 1.6F, 1, 0.8F, 1.3F, 0, 0};
static const Burst snowballs = {28, SPRITE_DISC, {ICES}, false, 0.09F, 0, 0.9F, 0.8F, 4, 4, 14, 0};
static const Burst arrival = {24, SPRITE_STAR, {ICES}, true, 0.2F, 0, 1.3F, 1.4F, 0.4F, 1.6F, 0, 0};
static const Burst wave = {1, SPRITE_RING, {0}, true, 0.3F, 1.5F, 0.45F, 0, 0, 0, 0, 0};
static const Burst firework = {40,   SPRITE_STAR, {0}, false, 0.26F, 0,
                               2.2F, 0.1F,        5,   1.5F,  2.6F,  1.8F};
static const Burst rocket = {48,   SPRITE_STAR, {0}, false, 0.55F, 0,
                             2.2F, 0.1F,        6,   1.5F,  2.6F,  1.8F};
static const Burst spray = {2, SPRITE_DISC, {ICES}, false, 0.05F, 0, 0.55F, 0.5F, 1.8F, 2.4F, 7, 1};
static const Burst powder = {12,   SPRITE_GLOW, {ICES}, false, 0.45F, 0.6F,
                             0.6F, 0.25F,       2.4F,   0,     1,     4};
static const Burst crumbs = {20, SPRITE_DISC, {ICES}, false, 0.08F, 0, 0.7F, 0.2F, 4, 2, 14, 0};
static const Burst wake = {1, SPRITE_GLOW, {ICES}, false, 0.22F, 0.1F, 0.35F, 0.1F, 0.3F, 0, 0, 0};
static const Burst coins = {6, SPRITE_STAR, {GOLDS}, false, 0.4F, 0, 0.9F, 0.5F, 4, 5, 14, 0};
static const Burst blaze = {44, SPRITE_STAR, {GOLDS}, true, 0.3F, 0, 1.4F, 0.6F, 2.6F, 6, 4, 0.8F};
static const Burst cinder = {1, SPRITE_GLOW, {FIRES}, true, 0.13F, 0, 1.8F, 0.5F, 0.5F, 2, 0, 0};
static const Burst steam = {1,    SPRITE_GLOW, {0xF0D2B0}, false, 0.3F, 0.4F,
                            0.7F, 0.5F,        0.3F,       1,     0,    0};
static const Burst confetti = {
    30, SPRITE_DISC, {0xFF5A6E, 0x5AE8A0, 0xFFD84A}, false, 0.08F, 0, 1.3F, 0.4F, 4, 3, 6, 2};

// True `rate` times a second, on average.
static bool now_and_then(Particles *particles, const AnimationFrame *frame, float rate) {
    return fabsf(random_signed(&particles->random)) < rate * frame->step;
}

static void set_off_firework(Particles *particles, const Burst *burst, vec3s centre, float spread) {
    static const uint32_t colours[] = {0xFFD84A, 0xFF5A6E, 0x5AD8FF, 0x8CFF78, 0xE08CFF};
    uint32_t colour = colours[particles->fireworks++ % COUNT_OF(colours)];
    centre.x += spread * random_signed(&particles->random);
    centre.y += spread * random_signed(&particles->random) / 2;
    centre.z += spread * random_signed(&particles->random);
    particles_emit(particles, burst, centre, colour);
}

static void burst_for_event(Particles *particles, const ViewEvent *event) {
    vec3s chest_high = raised(vector_of(event->position), TOKEN_HEIGHT);
    switch (event->kind) {
    case EVENT_TOKEN:
        particles_emit(particles, &sparks, chest_high, 0);
        particles_emit(particles, &wave, chest_high, 0xFFC850);
        break;
    case EVENT_CAUGHT:
        particles_emit(particles, &frost, chest_high, 0);
        particles_emit(particles, &wave, chest_high, 0x9CD8FF);
        break;
    case EVENT_THAW:
        particles_emit(particles, &shards, chest_high, 0);
        particles_emit(particles, &embers, chest_high, 0);
        break;
    case EVENT_STUN:
        particles_emit(particles, &snowballs, chest_high, 0);
        particles_emit(particles, &sparks, raised(chest_high, 1.3F), 0);
        break;
    case EVENT_RESPAWN:
        particles_emit(particles, &arrival, chest_high, 0);
        break;
    default:
        break;
    }
}

static void burst_snowball(Particles *particles, vec3s place) {
    particles_emit(particles, &powder, place, 0);
    particles_emit(particles, &crumbs, place, 0);
}

static void burst_for_gift(Particles *particles, Gift gift, vec3s place) {
    static const uint32_t colours[GIFT_COUNT] = {
        [GIFT_COCOA] = 0xE8B078, [GIFT_TORCH] = 0xFF8A30, [GIFT_ICE] = 0x9CD8FF};
    particles_emit(particles, gift == GIFT_ICE ? &frost : &embers, place, 0);
    particles_emit(particles, &wave, place, gift < GIFT_COUNT ? colours[gift] : 0);
}

static void burst_for_ingredient(Particles *particles, const ViewEvent *event) {
    vec3s ground = vector_of(event->position);
    vec3s chest_high = raised(ground, TOKEN_HEIGHT);
    switch (event->kind) {
    case EVENT_SPLAT:
        burst_snowball(particles, raised(ground, fmaxf(fixed_to_units(event->value), 0.3F)));
        break;
    case EVENT_HIT:
        burst_snowball(particles, raised(ground, 2.1F));
        particles_emit(particles, &wave, raised(ground, 2.1F), 0xFFFFFF);
        break;
    case EVENT_SPILL:
        for (int i = 0; i < int_min(event->value, MAX_TRAIL); i++) {
            particles_emit(particles, &coins, chest_high, 0);
        }
        break;
    case EVENT_PICK_UP:
        particles_emit(particles, &sparks, raised(ground, 0.8F), 0);
        break;
    case EVENT_BANK:
        particles_emit(particles, &blaze, raised(ground, 1), 0);
        particles_emit(particles, &wave, chest_high, 0xFFC850);
        break;
    case EVENT_GIFT_TAKEN:
        particles_emit(particles, &confetti, chest_high, 0);
        break;
    case EVENT_GIFT_USED:
        burst_for_gift(particles, (Gift)event->value, chest_high);
        break;
    case EVENT_SLIP:
        particles_emit(particles, &shards, raised(ground, 1.2F), 0);
        break;
    case EVENT_COMET_TAKEN:
    case EVENT_COMET_DROPPED:
        particles_emit(particles, &firework, chest_high, 0xFF8AE6);
        break;
    case EVENT_COMET_BANKED:
        particles_emit(particles, &blaze, chest_high, 0);
        particles_emit(particles, &rocket, raised(ground, 6), 0xFF8AE6);
        break;
    case EVENT_MELT:
        particles_emit(particles, &frost, chest_high, 0);
        particles_emit(particles, &blaze, chest_high, 0);
        break;
    default:
        break;
    }
}

void particle_effects_for_view(Particles *particles, const View *view, const Camera *camera,
                               const AnimationFrame *frame) {
    // Close enough ahead that the player sees it even when facing the end of a corridor.
    vec3s ahead =
        vector_along(vector_of(view->subject.position), vector_toward(camera->yaw, 0), 3.5F);
    for (const ViewEvent *event = view->events; event < view->events + view->event_count; event++) {
        burst_for_event(particles, event);
        burst_for_ingredient(particles, event);
        if (event->kind == EVENT_LEVEL) {
            particles_emit(particles, &arrival, raised(ahead, 1.5F), 0);
        }
        for (int i = 0; event->kind == EVENT_CLEARED && i < 3; i++) {
            set_off_firework(particles, &firework, raised(ahead, 3), 1.2F);
        }
    }
    if (view->phase == PHASE_CLEARED && now_and_then(particles, frame, 2.5F)) {
        set_off_firework(particles, &firework, raised(ahead, 3.4F), 1.5F);
    }
    if (view->phase == PHASE_PODIUM && now_and_then(particles, frame, 3.5F)) {
        Point podium = props[0].place;
        set_off_firework(particles, &rocket,
                         vector(fixed_to_units(podium.x), 5.5F, fixed_to_units(podium.z)), 5);
    }
}

// A snowball's wake is spread back along its flight, which keeps it unbroken in a slow frame.
static void emit_wake(Particles *particles, const ViewEntity *snowball,
                      const AnimationFrame *frame) {
    vec3s centre = raised(vector_of(snowball->position), fixed_to_units(SNOWBALL_RADIUS));
    int count = (int)fminf(ceilf(60 * frame->step), 4);
    for (int i = 0; i < count; i++) {
        float back = snowball->speed * fminf(frame->step, 0.06F) * (float)i / (float)count;
        particles_emit(particles, &wake,
                       vector_along(centre, vector_toward(snowball->yaw, 0), -back), 0);
    }
}

static void emit_for_player(Particles *particles, const ViewEntity *player,
                            const AnimationFrame *frame) {
    vec3s feet = vector_of(player->position);
    if ((player->flags & PLAYER_COCOA) && now_and_then(particles, frame, 18)) {
        particles_emit(particles, &steam, raised(feet, 1.4F), 0);
    }
    if ((player->flags & (PLAYER_SCOOPING | PLAYER_SLIDING)) &&
        now_and_then(particles, frame, 14)) {
        particles_emit(particles, &spray, raised(feet, 0.35F), 0);
    }
}

void particle_effects_for_entity(Particles *particles, const ViewEntity *entity,
                                 const AnimationFrame *frame) {
    if (entity->kind == ENTITY_SNOWBALL) {
        emit_wake(particles, entity, frame);
    } else if (entity->kind == ENTITY_PLAYER) {
        emit_for_player(particles, entity, frame);
    } else if (entity->kind == ENTITY_BONFIRE && now_and_then(particles, frame, 10)) {
        particles_emit(particles, &cinder, raised(vector_of(entity->position), 1.2F), 0);
    }
    bool rushing = (entity->kind == ENTITY_PLAYER && (entity->flags & PLAYER_SPRINTING)) ||
                   (entity_is_snowman(entity->kind) && (entity->flags & SNOWMAN_ANGRY)) ||
                   entity->kind == ENTITY_BUGGY;
    if (rushing && entity->position[1] < 0.1F &&
        now_and_then(particles, frame, 1.2F * fabsf(entity->speed))) {
        particles_emit(particles, &spray, raised(vector_of(entity->position), 0.35F), 0);
    }
}

// The flakes fill one box, repeated without end, and the copy around the eye is drawn.
#define BOX_WIDTH 22.0
#define BOX_HEIGHT 10.0
#define WIND 0.45

static const int flake_counts[QUALITY_COUNT] = {700, 1100, 1600};

// One of the four 16-bit fields of `bits`, from 0 to 1.
static double random_share(uint64_t bits, int field) {
    return (double)(bits >> (16 * field) & 0xFFFF) / 0x10000;
}

// The offset from `eye` to the nearest repeat of `place`.
static float nearest_repeat(double place, float eye, double period) {
    double repeats = (place - (double)eye) / period;
    return (float)((repeats - floor(repeats + 0.5)) * period);
}

#define GALE_BOX_WIDTH 13.0
#define GALE_SPEED 11.0

// Each flake is a short row of sprites along the wind, which reads as a streak.
static void add_driven_snow(Scene *scene, double time, float strength, vec3s eye) {
    static const vec3s wind = {{0.8F, -0.3F, 0.5F}};
    int count = (int)(strength * 1.6F * (float)flake_counts[scene->options.quality]);
    for (int flake = 0; flake < count; flake++) {
        uint64_t bits = random_mix(~flake);
        double blown = time * GALE_SPEED * (0.7 + 0.6 * random_share(bits, 3));
        vec3s position = eye;
        for (int axis = 0; axis < 3; axis++) {
            double period = axis == 1 ? GALE_BOX_WIDTH / 2 : GALE_BOX_WIDTH;
            position.raw[axis] +=
                nearest_repeat(random_share(bits, axis) * period + blown * (double)wind.raw[axis],
                               eye.raw[axis], period);
        }
        float distance = glms_vec3_distance(position, eye);
        if (distance > (float)GALE_BOX_WIDTH / 2 || position.y < 0 ||
            !scene_sees(scene, position, 0.3F)) {
            continue;
        }
        float opacity = glm_smoothstep(1, 2.2F, distance);
        for (int i = 0; i < 4; i++) {
            scene_add_sprite(scene,
                             (Sprite){vector_along(position, wind, -0.034F * (float)i),
                                      0.034F - 0.005F * (float)i, vector(0.97F, 0.98F, 1),
                                      opacity * (0.9F - 0.18F * (float)i), .shape = SPRITE_DISC});
        }
    }
}

void snowfall_submit(Scene *scene, double time, float blizzard, vec3s eye) {
    add_driven_snow(scene, time, blizzard, eye);
    int count = (int)(scene->snowfall * (float)flake_counts[scene->options.quality]);
    for (int flake = 0; flake < count; flake++) {
        uint64_t bits = random_mix(flake);
        double weight = random_share(bits, 3);
        double fallen = time * (0.9 + 0.7 * weight);
        vec3s offset = {{
            nearest_repeat(random_share(bits, 0) * BOX_WIDTH + WIND * time, eye.x, BOX_WIDTH),
            nearest_repeat(random_share(bits, 1) * BOX_HEIGHT - fallen, eye.y + 2, BOX_HEIGHT),
            nearest_repeat(random_share(bits, 2) * BOX_WIDTH, eye.z, BOX_WIDTH),
        }};
        Sprite sprite = {.position = glms_vec3_add(raised(eye, 2), offset),
                         .colour = vector(0.93F, 0.95F, 1),
                         .shape = SPRITE_DISC};
        float distance = glms_vec3_distance(sprite.position, eye);
        if (distance > (float)BOX_WIDTH / 2 || sprite.position.y < 0 ||
            !scene_sees(scene, sprite.position, 0.3F)) {
            continue;
        }
        float flutter = 1.3F * sprite.position.y + (float)flake;
        sprite.position.x += 0.2F * sinf(flutter);
        sprite.position.z += 0.2F * cosf(0.7F * flutter);
        sprite.radius = 0.018F + 0.018F * (float)weight;
        // Flakes fade in, so that none pops up at the edges of the box or right at the camera.
        sprite.opacity = 0.85F * glm_smoothstep(0.5F, 1.6F, distance) *
                         (1 - glm_smoothstep(0.35F, 0.5F, distance / (float)BOX_WIDTH)) *
                         (1 - glm_smoothstep(0.4F, 0.5F, fabsf(offset.y) / (float)BOX_HEIGHT));
        scene_add_sprite(scene, sprite);
    }
}
