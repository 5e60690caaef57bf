#include "client/render/actors/entities.h"

#include "client/render/actors/avatar.h"
#include "client/render/actors/buggy.h"
#include "client/render/actors/chest.h"
#include "client/render/actors/gestures.h"
#include "client/render/actors/ingredients.h"
#include "client/render/actors/outfit.h"
#include "client/render/actors/snowman.h"
#include "client/render/actors/tokens.h"
#include "client/render/actors/way_out.h"
#include "common/motion/dimensions.h"

#include <stdlib.h>

#define BODY_MIDDLE 1.7F
#define BODY_REACH 2.1F
#define SHIELD_RADIUS 1.9F
// Shields are blended, which is slow, and a whole crowd gets them at once. So their total area on
// the screen is limited, counted as (radius / distance) squared. Beyond it, the wearers only glow.
#define SHIELD_BUDGET 0.35F

typedef struct {
    ActorRenderer *renderer;
    float shields_cover;
} EntityPass;

static void add_shield(EntityPass *pass, const Animator *animator, vec3s middle) {
    ActorRenderer *renderer = pass->renderer;
    float cover = glm_pow2(SHIELD_RADIUS / glms_vec3_distance(middle, renderer->frame.eye));
    if (pass->shields_cover + cover > SHIELD_BUDGET ||
        !scene_sees(renderer->scene, middle, SHIELD_RADIUS)) {
        return;
    }
    pass->shields_cover += cover;
    float pulse = 1 + 0.03F * sinf(7 * renderer->frame.time + (float)animator->id);
    vec3s size = glms_vec3_scale(vector(0.78F, 1, 0.78F), SHIELD_RADIUS * pulse);
    Instance bubble = instance_at(glms_scale(glms_translate_make(middle), size));
    bubble.fade = glm_smoothstep(SHIELD_BUDGET / 2, SHIELD_BUDGET, cover);
    actor_add_rigid(renderer, MODEL_SHIELD, &bubble, middle, SHIELD_RADIUS);
}

static void add_ice(ActorRenderer *renderer, const Animator *animator, float size, vec3s middle) {
    float grown = animator->states[GAIT_FROZEN];
    vec3s scale = {{size, size * grown, size}};
    Instance ice =
        instance_at(glms_scale(pose_at(animator->position, (float)animator->id).place, scale));
    ice.fade = 1 - grown;
    actor_add_rigid(renderer, MODEL_ICE, &ice, middle, BODY_REACH);
}

static void add_body(EntityPass *pass, const Animator *animator, const ViewEntity *player,
                     Pose *pose) {
    ActorRenderer *renderer = pass->renderer;
    vec3s middle = raised(animator->position, BODY_MIDDLE);
    float size = avatar_size(player, renderer->frame.eye);
    if (size < 0.05F) {
        return;
    }
    if (player->flags & (PLAYER_SHIELDED | PLAYER_IMMUNE)) {
        for (int part = 0; part < SKELETON_MAX_PARTS; part++) {
            pose->joints[part].glow = 0.3F + 0.2F * sinf(7 * renderer->frame.time);
        }
    }
    if (player->flags & PLAYER_SHIELDED) {
        add_shield(pass, animator, middle);
    }
    if (animator->states[GAIT_FROZEN] > 0.05F) {
        add_ice(renderer, animator, size, middle);
    }
    pose->place = glms_scale_uni(pose->place, size);
    actor_add_posed(renderer, ENTITY_PLAYER, pose, middle, BODY_REACH);
    outfit_add(renderer, player, pose);
}

// The spark over a player's head, where their light comes from.
static void add_lantern_glow(ActorRenderer *renderer, vec3s position) {
    if (scene_sees(renderer->scene, position, 0.3F)) {
        scene_add_sprite(renderer->scene,
                         (Sprite){position, .radius = 0.22F, vector(1, 0.93F, 0.72F), .opacity = 1,
                                  .shape = SPRITE_STAR, .turn = renderer->frame.time});
    }
}

static void add_player(EntityPass *pass, Animator *animator, const ViewEntity *player) {
    static const vec3s warm = {{4, 2.4F, 1.1F}};
    static const vec3s frozen = {{0.9F, 1.9F, 3.2F}};
    Pose pose = avatar_pose(animator, player, &pass->renderer->frame);
    add_body(pass, animator, player, &pose);
    tokens_add_trail(pass->renderer, animator, player);
    vec3s light = raised(animator->position, LANTERN_HEIGHT);
    add_lantern_glow(pass->renderer, light);
    scene_add_light(
        pass->renderer->scene,
        (Light){light, glms_vec3_lerp(warm, frozen, animator->states[GAIT_FROZEN]), 11, 0.7F});
}

// The entity is a snowman, or a player who is a hunter.
static void add_snowman(ActorRenderer *renderer, Animator *animator, const ViewEntity *snowman) {
    static const vec3s fury = {{2.6F, 0.2F, 0.08F}};
    static const vec3s gaze = {{1.2F, 0.5F, 3.4F}};
    int model = snowman->kind == ENTITY_PLAYER ? MODEL_HUNTER : (int)snowman->kind;
    Pose pose =
        snowman_pose(animator, snowman, &renderer->actors[model].models.near, &renderer->frame);
    actor_add_posed(renderer, model, &pose, raised(animator->position, 2), 2.6F);
    float angry = animator->states[MOOD_ANGRY];
    float stalking = animator->states[MOOD_STALKING];
    if (angry + stalking > 0) {
        vec3s ahead = vector_along(animator->position, vector_toward(animator->yaw, 0), 1.3F);
        vec3s colour = vector_along(glms_vec3_scale(fury, angry), gaze, stalking);
        scene_add_light(renderer->scene, (Light){raised(ahead, 1.2F), colour, 7, 0});
    }
}

// The subject's own light is added by renderer.c.
static void add_subject(EntityPass *pass, Animator *animator, const View *view,
                        const ViewEntity *subject, const Camera *camera) {
    ActorRenderer *renderer = pass->renderer;
    if (!camera->shows_subject) {
        outfit_add_own_hand(renderer, animator, view, camera);
    }
    if (subject->flags & PLAYER_HUNTER) {
        if (camera->shows_subject) {
            add_snowman(renderer, animator, subject);
        }
        return;
    }
    Pose pose = avatar_pose(animator, subject, &renderer->frame);
    tokens_add_trail(renderer, animator, subject);
    if (camera->shows_subject) {
        add_body(pass, animator, subject, &pose);
        add_lantern_glow(renderer, raised(animator->position, LANTERN_HEIGHT));
    } else {
        actor_add_shadow(renderer, &renderer->actors[ENTITY_PLAYER].models, &pose,
                         animator->position);
    }
}

static void add_ball(ActorRenderer *renderer, Animator *animator, EntityKind kind) {
    float radius = fixed_to_units(entity_traits(kind).radius);
    Pose pose = {.place = animator_roll_ball(animator, radius)};
    Instance instance = instance_at(pose.place);
    vec3s centre = raised(animator->position, radius);
    actor_add_rigid(renderer, kind, &instance, centre, radius);
    actor_add_shadow(renderer, &renderer->actors[kind].models, &pose, centre);
}

static void add_chest(ActorRenderer *renderer, Animator *animator, const ViewEntity *chest) {
    Pose pose = chest_pose(animator, chest, &renderer->frame);
    actor_add_posed(renderer, chest->kind, &pose, raised(animator->position, 0.9F), 1.7F);
    float open = animator->states[LID_OPEN];
    if (open < 0.99F) {
        scene_add_light(renderer->scene,
                        (Light){raised(animator->position, 2.2F),
                                glms_vec3_scale(TOKEN_LIGHT, (1 - open) * (0.7F + 9 * open)), 5,
                                0});
    }
}

static void add_buggy(ActorRenderer *renderer, Animator *animator, const ViewEntity *buggy) {
    Pose pose =
        buggy_pose(animator, buggy, &renderer->actors[buggy->kind].models.near, &renderer->frame);
    actor_add_posed(renderer, buggy->kind, &pose, raised(animator->position, 1), 2.8F);
}

// A driver may look anywhere, but sits facing the way that the buggy does.
static ViewEntity seated(const View *view, ViewEntity player) {
    for (int i = 0; (player.flags & PLAYER_DRIVING) && i < view->entity_count; i++) {
        const ViewEntity *buggy = &view->entities[i];
        if (buggy->kind == ENTITY_BUGGY) {
            player.yaw = buggy->yaw;
        }
    }
    return player;
}

static void add_pickup(ActorRenderer *renderer, Animator *animator, const ViewEntity *pickup) {
    if (pickup->kind == ENTITY_SPILLED_TOKEN) {
        tokens_add_spilled(renderer, animator);
    } else if (pickup->kind == ENTITY_GIFT_BOX) {
        gift_box_add(renderer, animator, pickup);
    } else {
        add_chest(renderer, animator, pickup);
    }
}

static void add_entity(EntityPass *pass, Animator *animator, const View *view,
                       const ViewEntity *entity) {
    ActorRenderer *renderer = pass->renderer;
    bool is_hunter = entity_is_hunter(entity->kind, entity->flags);
    switch (is_hunter ? ROLE_SNOWMAN : entity_traits(entity->kind).role) {
    case ROLE_PLAYER: {
        ViewEntity player = seated(view, *entity);
        add_player(pass, animator, &player);
        break;
    }
    case ROLE_SNOWMAN:
        add_snowman(renderer, animator, entity);
        break;
    case ROLE_BALL:
        add_ball(renderer, animator, entity->kind);
        break;
    case ROLE_PICKUP:
        add_pickup(renderer, animator, entity);
        break;
    case ROLE_VEHICLE:
        add_buggy(renderer, animator, entity);
        break;
    case ROLE_SNOWBALL:
        snowball_add(renderer, animator);
        break;
    case ROLE_BONFIRE:
        bonfire_add(renderer, animator);
        break;
    case ROLE_ICE_PATCH:
        ice_patch_add(renderer, animator, entity);
        break;
    case ROLE_TRACE:
        trace_add(renderer, entity);
        break;
    case ROLE_WAY_OUT:
        way_out_add(renderer, animator, entity);
        break;
    case ROLE_COMET:
        comet_add(renderer, entity, view);
        break;
    case ROLE_UNKNOWN:
        break;
    }
}

static Animator *follow(Animators *animators, const ActorRenderer *renderer, const View *view,
                        const ViewEntity *entity) {
    Animator *animator = animators_follow(animators, entity);
    gesture_follow(animator, entity, view, &renderer->frame);
    return animator;
}

typedef struct {
    float distance;
    const ViewEntity *entity;
} DistantEntity;

void entities_submit(Animators *animators, ActorRenderer *renderer, const View *view,
                     const Camera *camera) {
    EntityPass pass = {.renderer = renderer};
    animators_begin(animators);
    if (view->subject.id != NOBODY) {
        ViewEntity subject = seated(view, view->subject);
        add_subject(&pass, follow(animators, renderer, view, &subject), view, &subject, camera);
    }
    // The nearest go first, so that they get the fine models and hide the others from shading.
    DistantEntity ranked[SNAPSHOT_MAX_ENTITIES];
    for (int i = 0; i < view->entity_count; i++) {
        float distance =
            glms_vec3_distance(vector_of(view->entities[i].position), renderer->frame.eye);
        ranked[i] = (DistantEntity){distance, &view->entities[i]};
    }
    qsort(ranked, view->entity_count, sizeof *ranked, nearer_first);
    for (int i = 0; i < view->entity_count; i++) {
        add_entity(&pass, follow(animators, renderer, view, ranked[i].entity), view,
                   ranked[i].entity);
    }
}
