// The uniforms that all shaders share in one frame: the camera, the lights and the fog.
#pragma once

#include "client/render/lighting.h"
#include "client/render/options.h"
#include "client/render/vectors.h"
#include "client/view/camera.h"
#include "client/view/view.h"

// Laid out as the block in shaders/lib/frame.glsl, which explains the members.
typedef struct {
    mat4s world_to_clip, world_to_shadow;
    vec3s eye;
    float time;
    vec3s eye_right;
    float half_width;
    vec3s eye_up;
    float half_height;
    vec3s eye_ahead;
    float shadow_texel;
    vec3s to_sun;
    float mist;
    vec3s sun_colour;
    float haze;
    vec3s sky_light;
    float sight_limit;
    vec3s ground_light;
    float shine;
    vec3s spot_offset;
    float shadow_reach; // 0 if there is no shadow map.
    vec3s spot_direction;
    float field_spacing;
    vec3s spot_colour;
    float field_west;
    vec3s fog_away;
    float field_north;
    vec3s fog_sunward;
    float maze_width;
    vec3s dome_zenith;
    float maze_depth;
    vec3s dome_colour;
    float clouds;
    vec3s cloud_colour;
    float stars;
    vec3s lit_cloud_colour;
    float aurora;
} FrameUniforms;

typedef struct {
    int width, height;
    float reach;
} ShadowMapSize;

ShadowMapSize frame_shadow_map_size(Quality quality);

FrameUniforms frame_uniforms_of(const View *view, const Camera *camera, const Lighting *lighting,
                                bool roofed, const RenderOptions *options, float aspect);
