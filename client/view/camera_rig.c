#include "client/view/camera_rig.h"

#include "common/motion/shore.h"
#include "common/motion/walls.h"

#include <math.h>

static const float bob_height = 0.07F;
static const float stride_per_unit = 1.3F;
static const float bob_easing = 8; // Per second.

static const float podium_distance = 10.5F; // This keeps it in front of the crowd's first row.
static const float podium_grace = 1.5F; // Seconds for which moving does not end the podium's view.

static const float frozen_side_angle = 0.8F;

static const float pointing_range = 48;

static float vertical_fov_of(float degrees_across) {
    return 2 * atanf(tanf(degrees_across * angle_to_radians(HALF_TURN) / 360) * 9 / 16);
}

static Camera first_person(CameraRig *rig, const View *view, const CameraRigOptions *options,
                           float seconds) {
    const ViewEntity *subject = &view->subject;
    bool walks = options->head_bob && view->stance == STANCE_WALKING && subject->speed > 1;
    rig->bob += ((float)walks - rig->bob) * fminf(bob_easing * seconds, 1);
    rig->stride = fmodf(rig->stride + subject->speed * stride_per_unit * seconds,
                        angle_to_radians(HALF_TURN));
    float eye = fixed_to_units(EYE_HEIGHT) + sinf(2 * rig->stride) * bob_height * rig->bob;
    return (Camera){
        .position = {subject->position[0], subject->position[1] + eye, subject->position[2]},
        .yaw = options->yaw,
        .pitch = options->pitch,
    };
}

// The way from the subject to the snowman beside them, or else `otherwise`.
static float yaw_to_catcher(const View *view, float otherwise) {
    float nearest = fixed_to_units(CELL_SIZE);
    for (const ViewEntity *it = view->entities; it < view->entities + view->entity_count; it++) {
        float distance = view_distance_to(view, it->position);
        if (entity_threatens(it->kind, it->flags) && distance < nearest) {
            nearest = distance;
            otherwise = view_yaw_to(view, it->position);
        }
    }
    return otherwise;
}

// Draws back from the player's eyes to show them with their catcher. They can still look around.
static Camera frozen_view(CameraRig *rig, const View *view, const CameraRigOptions *options,
                          float seconds) {
    if (!rig->is_frozen) {
        // A little from the side, or the block of ice would hide him.
        float wanted = yaw_to_catcher(view, options->yaw) - frozen_side_angle;
        rig->frozen_turn = helicam_roomy_yaw(view, wanted) - options->yaw;
        helicam_start_at(&rig->helicam, first_person(rig, view, options, 0).position);
    }
    return helicam_follow_low(&rig->helicam, view, options->yaw + rig->frozen_turn, 0, seconds);
}

// Drifts across the front of the winners.
static Camera podium_view(float seconds_shown) {
    Spot winner = shore_winner(0);
    float target[3] = {fixed_to_units(winner.position.x), fixed_to_units(winner.height) + 1.5F,
                       fixed_to_units(winner.position.z)};
    Camera camera = {.position = {target[0], target[1], target[2]},
                     .yaw = angle_to_radians(winner.yaw) + 0.4F * cosf(seconds_shown * 0.25F),
                     .pitch = 0.08F,
                     .shows_subject = true};
    camera_ahead(&camera, podium_distance, camera.position);
    camera_aim(&camera, target);
    return camera;
}

static bool rig_shows_podium(CameraRig *rig, const View *view, float seconds) {
    if (view->phase != PHASE_PODIUM) {
        rig->podium_seconds = 0;
        rig->left_podium = false;
        return false;
    }
    rig->podium_seconds += seconds;
    rig->left_podium |= rig->podium_seconds > podium_grace && view->subject.speed > 1 &&
                        view->status != STATUS_WATCHING;
    return !rig->left_podium;
}

Camera camera_rig_update(CameraRig *rig, const View *view, const CameraRigOptions *options,
                         float seconds) {
    uint16_t tunnel_flag = view->subject.flags & PLAYER_TUNNELLED;
    if (view->placed || view->subject.id != rig->subject || tunnel_flag != rig->tunnel_flag) {
        camera_rig_cut(rig);
    }
    rig->tunnel_flag = tunnel_flag;
    rig->subject = view->subject.id;

    Camera camera;
    if (rig_shows_podium(rig, view, seconds)) {
        camera = podium_view(rig->podium_seconds);
        camera_rig_cut(rig);
    } else if (view->status == STATUS_WATCHING || view->stance == STANCE_DRIVING) {
        camera = helicam_follow(&rig->helicam, view, view->subject.yaw, 0, seconds);
    } else if (view->status == STATUS_FROZEN) {
        camera = frozen_view(rig, view, options, seconds);
    } else if (options->helicam) {
        camera = helicam_follow(&rig->helicam, view, options->yaw, options->pitch, seconds);
    } else {
        camera = first_person(rig, view, options, seconds);
        camera_rig_cut(rig);
    }
    rig->is_frozen = view->status == STATUS_FROZEN;
    camera.vertical_fov = vertical_fov_of(options->field_of_view);
    return camera;
}

void camera_rig_cut(CameraRig *rig) {
    rig->helicam.is_placed = false;
}

Point camera_rig_pointed_place(const View *view, float yaw, float pitch) {
    const float *feet = view->subject.position;
    float eye = feet[1] + fixed_to_units(EYE_HEIGHT);
    float reach = pitch < 0 ? fminf(eye / tanf(-pitch), pointing_range) : pointing_range;
    float target[3];
    camera_ahead(&(Camera){.position = {feet[0], 0, feet[2]}, .yaw = yaw}, reach, target);
    return walls_sweep(&view->level->maze, point_under(feet), point_under(target),
                       PLAYER_RADIUS / 2);
}
