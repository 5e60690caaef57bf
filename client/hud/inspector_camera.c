// The part of the inspector that runs while its panel is closed.
#include "client/hud/inspector.h"

#define STEEPEST_PITCH 1.55F
#define NARROWEST_VIEW 0.1F
#define WIDEST_VIEW 2.8F

void inspector_adjust_camera(Inspector *inspector, Camera *camera) {
    const CameraTweak *tweak = &inspector->tweak;
    if (!tweak->held) {
        inspector->base = *camera;
    }
    *camera = inspector->base;
    const float *offset = tweak->offset;
    camera->position[0] += offset[0] * cosf(camera->yaw) + offset[2] * sinf(camera->yaw);
    camera->position[1] += offset[1];
    camera->position[2] += offset[0] * sinf(camera->yaw) - offset[2] * cosf(camera->yaw);
    camera->shows_subject |= tweak->held || hypotf(hypotf(offset[0], offset[1]), offset[2]) > 1.5F;
    camera->yaw += tweak->turn;
    camera->pitch = fminf(fmaxf(camera->pitch + tweak->tilt, -STEEPEST_PITCH), STEEPEST_PITCH);
    camera->vertical_fov =
        fminf(fmaxf(camera->vertical_fov + tweak->widening, NARROWEST_VIEW), WIDEST_VIEW);
}
