#include "client/view/camera.h"

#include <math.h>

void camera_aim(Camera *camera, const float target[3]) {
    float east = target[0] - camera->position[0];
    float north = camera->position[2] - target[2];
    camera->yaw = atan2f(east, north);
    camera->pitch = atan2f(target[1] - camera->position[1], hypotf(east, north));
}

void camera_ahead(const Camera *camera, float distance, float out[3]) {
    float along_ground = cosf(camera->pitch) * distance;
    out[0] = camera->position[0] + sinf(camera->yaw) * along_ground;
    out[1] = camera->position[1] + sinf(camera->pitch) * distance;
    out[2] = camera->position[2] - cosf(camera->yaw) * along_ground;
}
