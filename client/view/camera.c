#include "client/view/camera.h"

#include <math.h>

void camera_aim(Camera *camera, const float target[3]) {
    float east = target[0] - camera->position[0];
    float north = camera->position[2] - target[2];
    camera->yaw = atan2f(east, north);
    camera->pitch = atan2f(target[1] - camera->position[1], hypotf(east, north));
}

ScreenPlace camera_project(const Camera *camera, const float position[3]) {
    float east = position[0] - camera->position[0];
    float rise = position[1] - camera->position[1];
    float north = camera->position[2] - position[2];
    float right = east * cosf(camera->yaw) - north * sinf(camera->yaw);
    float ahead = east * sinf(camera->yaw) + north * cosf(camera->yaw);
    float depth = ahead * cosf(camera->pitch) + rise * sinf(camera->pitch);
    float up = rise * cosf(camera->pitch) - ahead * sinf(camera->pitch);
    float half_height = tanf(camera->vertical_fov / 2) * fmaxf(depth, 0.01F);
    return (ScreenPlace){right / half_height, up / half_height, depth};
}

void camera_ahead(const Camera *camera, float distance, float out[3]) {
    float along_ground = cosf(camera->pitch) * distance;
    out[0] = camera->position[0] + sinf(camera->yaw) * along_ground;
    out[1] = camera->position[1] + sinf(camera->pitch) * distance;
    out[2] = camera->position[2] - cosf(camera->yaw) * along_ground;
}
