#include "client/render/actors/way_out.h"

#include "client/render/actors/item_models.h"
#include "client/render/ground/ground_meshes.h"

enum { SHUT, OPEN }; // The states that it blends between.

#define LEAF_SWING 2.0F // Radians.
#define LAMP_HEIGHT 3.9F

static void set_size(Pose *pose, int part, float size) {
    pose->joints[part].swell = glms_vec3_fill(size - 1);
}

void way_out_add(ActorRenderer *renderer, Animator *animator, const ViewEntity *way_out) {
    static const vec3s red = {{2.4F, 0.4F, 0.2F}};
    static const vec3s green = {{0.7F, 5, 1.8F}};
    animator_enter(animator, way_out->flags & WAY_OUT_OPEN ? OPEN : SHUT, &renderer->frame, 3);
    float open = animator->states[OPEN];
    float time = renderer->frame.time;
    vec3s middle = raised(animator->position, 2.3F);
    // Players walk through the arrow, so it shrinks away from the camera.
    float room = glm_smoothstep(1.5F, 3.5F, glms_vec3_distance(middle, renderer->frame.eye));
    Pose pose = pose_at(floor_lift(renderer->scene->visibility.maze, animator->position), 0);
    pose.joints[WAY_OUT_LEAF_LEFT].turn.z = -LEAF_SWING * open;
    pose.joints[WAY_OUT_LEAF_RIGHT].turn.z = LEAF_SWING * open;
    pose.joints[WAY_OUT_ARROW].turn.y = 2 * time;
    pose.joints[WAY_OUT_ARROW].shift.y = 0.2F * sinf(4 * time);
    set_size(&pose, WAY_OUT_LOCK, 1 - open);
    set_size(&pose, WAY_OUT_SHUT_LAMP, 1 - open);
    set_size(&pose, WAY_OUT_OPEN_LAMP, open);
    set_size(&pose, WAY_OUT_ARROW, open * room);
    actor_add_detail(renderer, ENTITY_WAY_OUT, &pose, middle, 3.8F);
    scene_add_light(renderer->scene, (Light){raised(animator->position, LAMP_HEIGHT),
                                             glms_vec3_lerp(red, green, open),
                                             glm_lerp(7, LIGHT_MAX_RANGE, open), 1 + open});
}
