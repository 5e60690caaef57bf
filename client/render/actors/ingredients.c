#include "client/render/actors/ingredients.h"

#include "client/render/actors/gestures.h"
#include "client/render/actors/item_models.h"
#include "client/render/ground/ground_meshes.h"
#include "common/motion/dimensions.h"

// The states that a gift box and an ice patch blend between.
enum { ABSENT, PRESENT };

void snowball_add(ActorRenderer *renderer, Animator *animator) {
    float radius = fixed_to_units(SNOWBALL_RADIUS);
    vec3s centre = raised(animator->position, radius);
    // A player's own snowball starts at their eye, where it would fill the picture.
    float room = glm_smoothstep(0.4F, 2.5F, glms_vec3_distance(centre, renderer->frame.eye));
    Pose pose = pose_at(centre, 9 * renderer->frame.time);
    pose.place = glms_scale_uni(pose.place, radius * room);
    actor_add_detail(renderer, ENTITY_SNOWBALL, &pose, centre, radius);
    actor_add_shadow(renderer, &renderer->actors[ENTITY_SNOWBALL].models, &pose, centre);
}

void bonfire_add(ActorRenderer *renderer, const Animator *animator) {
    static const vec3s firelight = {{6.5F, 2.5F, 0.6F}};
    float time = renderer->frame.time + (float)animator->id;
    float flare = gesture_weight(animator, GESTURE_TOSS);
    vec3s heart = raised(animator->position, 1);
    // Players walk through it, so the flames duck under a camera that is close.
    float room = glm_smoothstep(1.6F, 3.5F, glms_vec3_distance(heart, renderer->frame.eye));
    Pose pose = pose_at(animator->position, (float)animator->id);
    for (int part = BONFIRE_FLAME; part <= BONFIRE_LICKS; part++) {
        float own = (float)part;
        pose.joints[part].turn.y = (part == BONFIRE_TONGUES ? -2.3F : 3.1F) * time;
        pose.joints[part].swell.y = 0.14F * sinf((7 + 2 * own) * time) +
                                    0.08F * sinf(17 * time + own) + 0.6F * flare * room -
                                    0.4F * (1 - room);
    }
    actor_add_detail(renderer, ENTITY_BONFIRE, &pose, heart, 2.2F);
    float flicker = 1 + 0.08F * sinf(9 * time) + 0.05F * sinf(23 * time) + flare;
    scene_add_light(renderer->scene,
                    (Light){raised(heart, 0.6F), glms_vec3_scale(firelight, flicker),
                            2 * fixed_to_units(FIRELIGHT_RADIUS), 2.2F * flicker * room});
}

void gift_box_add(ActorRenderer *renderer, Animator *animator, const ViewEntity *box) {
    static const vec3s glow = {{0.5F, 2, 1}};
    animator_enter(animator, box->flags & PICKUP_TAKEN ? ABSENT : PRESENT, &renderer->frame, 7);
    // A player who has a gift already walks through the box, so it shrinks away from the camera.
    float distance = glms_vec3_distance(raised(animator->position, 2), renderer->frame.eye);
    float size = animator->states[PRESENT] * glm_smoothstep(0.8F, 3, distance);
    if (size < 0.03F) {
        return;
    }
    float time = renderer->frame.time + (float)box->id;
    vec3s base = raised(animator->position, 0.7F + 0.15F * sinf(2.4F * time));
    Pose pose = pose_at(base, 1.2F * time);
    pose.place = glms_scale_uni(glms_rotate_z(pose.place, 0.15F), size);
    pose.joints[GIFT_BOX_LID].shift.y =
        4 * animator->states[ABSENT] + 0.1F * fmaxf(sinf(6 * time), 0);
    actor_add_posed(renderer, box->kind, &pose, raised(base, 0.6F), 1.2F);
    scene_add_light(renderer->scene,
                    (Light){raised(base, 1.6F), glms_vec3_scale(glow, size), 5, 0});
}

void ice_patch_add(ActorRenderer *renderer, Animator *animator, const ViewEntity *patch) {
    animator_enter(animator, patch->flags & ICE_PATCH_SET ? PRESENT : ABSENT, &renderer->frame, 8);
    float radius = fixed_to_units(ICE_PATCH_RADIUS) * glm_lerp(0.5F, 1, animator->states[PRESENT]);
    vec3s place = floor_lift(renderer->scene->visibility.maze, animator->position);
    Pose pose = pose_at(place, (float)patch->id);
    pose.place = glms_scale_uni(pose.place, radius);
    actor_add_detail(renderer, patch->kind, &pose, animator->position, radius);
}

void trace_add(ActorRenderer *renderer, const ViewEntity *trace) {
    vec3s place = vector_of(trace->position);
    if (trace->kind == ENTITY_FOOTPRINT) {
        Floor floor = ground_at(renderer->scene->visibility.maze, layout_cell_of(place)).floor;
        Pose pose = pose_at(raised(place, floor_top(floor)), trace->yaw);
        // In deep snow it is a shaded hollow. Elsewhere it glows, for a hunter to follow.
        pose.tint =
            floor == FLOOR_DEEP_SNOW ? vector(0.12F, 0.16F, 0.36F) : vector(1, 0.32F, 0.02F);
        pose.joints[0].glow = floor == FLOOR_DEEP_SNOW ? 0 : 1;
        actor_add_detail(renderer, trace->kind, &pose, place, 1);
    } else if (scene_sees(renderer->scene, raised(place, 1.5F), 1.5F)) {
        float spread = fmodf(1.5F * renderer->frame.time, 1);
        scene_add_sprite(renderer->scene,
                         (Sprite){raised(place, 1.5F), 1.5F * spread, vector(1, 0.75F, 0.3F),
                                  1 - spread, .shape = SPRITE_RING});
    }
}

// Its tail points up while it falls, and is drawn in as it nears the ground.
void comet_add(ActorRenderer *renderer, const ViewEntity *comet, const View *view) {
    enum { TAIL_PUFFS = 10 };
    static const vec3s pink = {{1, 0.42F, 0.88F}};
    static const vec3s white = {{1, 0.95F, 1}};
    const ViewEntity *carrier =
        comet->flags & COMET_CARRIED ? view_find(view, comet->player) : NULL;
    float time = renderer->frame.time;
    vec3s centre = carrier != NULL
                       ? raised(vector_of(carrier->position), LANTERN_HEIGHT + 0.4F)
                       : raised(vector_of(comet->position), 1.3F + 0.1F * sinf(3 * time));
    // It is large in the sky, and shrinks from the camera of a player who waits under it.
    float size = (0.7F + 0.06F * comet->position[1]) *
                 glm_smoothstep(0.6F, 2.5F, glms_vec3_distance(centre, renderer->frame.eye));
    Scene *scene = renderer->scene;
    scene_add_light(scene, (Light){centre, glms_vec3_scale(pink, 5), LIGHT_MAX_RANGE, 0});
    for (int i = TAIL_PUFFS; i > 0; i--) {
        float along = ((float)i - fmodf(4 * time, 1)) / TAIL_PUFFS;
        scene_add_sprite(scene, (Sprite){raised(centre, along * (1.6F + 0.5F * comet->position[1])),
                                         size * (1.5F - along), pink, 0.7F * (1 - along),
                                         .shape = SPRITE_GLOW});
    }
    scene_add_sprite(scene, (Sprite){centre, 0.75F * size, pink, 1, .shape = SPRITE_DISC});
    scene_add_sprite(scene,
                     (Sprite){centre, 1.5F * size, white, 1, .shape = SPRITE_STAR, .turn = time});
}
