#include "client/render/actors/rolling.h"

const ModelDef buggy_model = {
    "buggy.glb",
    NULL,
    {{
        [BUGGY_BODY] = {.name = "body"},
        [BUGGY_STEERING] = {"steering", BUGGY_BODY},
        [BUGGY_WHEEL_FRONT_LEFT] = {"wheel_front_left", BUGGY_BODY},
        [BUGGY_WHEEL_FRONT_RIGHT] = {"wheel_front_right", BUGGY_BODY},
        [BUGGY_WHEEL_BACK_LEFT] = {"wheel_back_left", BUGGY_BODY},
        [BUGGY_WHEEL_BACK_RIGHT] = {"wheel_back_right", BUGGY_BODY},
    }},
};

mat4s ball_place(Track *track, float radius) {
    // At right angles to the way that it went, and as long as the distance over the ground.
    vec3s axis = glms_vec3_cross(GLMS_YUP, track->moved);
    versors roll = glms_quatv(glms_vec3_norm(axis) / radius, axis);
    track->orientation = glms_quat_normalize(glms_quat_mul(roll, track->orientation));
    mat4s place = glms_translate_make(raised(track->position, radius));
    return glms_scale_uni(glms_quat_rotate(place, track->orientation), radius);
}

Pose buggy_pose(Track *track, const ViewEntity *buggy, const Model *model, const Moment *moment) {
    track->travelled += (double)glms_vec3_dot(track->moved, vector_toward(buggy->yaw, 0));
    Pose pose = pose_at(track->position, buggy->yaw);
    float rumble = buggy->flags & BUGGY_DRIVEN ? 0.012F * sinf(47 * moment->time) : 0;
    pose.joints[BUGGY_BODY].shift.y = rumble;
    pose.joints[BUGGY_STEERING].turn = vector(0.45F, 0, 2.5F * buggy->tilt);
    for (int part = BUGGY_WHEEL_FRONT_LEFT; part <= BUGGY_WHEEL_BACK_RIGHT; part++) {
        double radius = (double)bounds_size(model_bounds(model, part)).y / 2;
        Joint *wheel = &pose.joints[part];
        wheel->turn.x = radius > 0 ? (float)fmod(track->travelled / radius, 2 * GLM_PI) : 0;
        wheel->turn.y = part <= BUGGY_WHEEL_FRONT_RIGHT ? -buggy->tilt : 0;
        wheel->shift.y = -rumble;
    }
    return pose;
}
