#include "client/render/frame_uniforms.h"

#include "client/render/light_field.h"

#define NEAR_PLANE 0.2F
#define NEAR_CORNER_REACH 0.5F // No camera comes this close to a wall.
#define FAR_PLANE 5000.0F
#define SHADOW_HEIGHT 8.0F // The shadow map covers nothing above this height.
#define SPOT_HEIGHT 2.2F
#define BLIZZARD_HAZE 0.05F
enum { SECONDS_PER_HOUR = 3600 };

// The maps are wider than tall, since a low sun sees the ground nearly edge on.
ShadowMapSize frame_shadow_map_size(Quality quality) {
    static const ShadowMapSize sizes[QUALITY_COUNT] = {
        [QUALITY_MEDIUM] = {1024, 512, 26},
        [QUALITY_HIGH] = {2048, 768, 36},
    };
    return sizes[quality];
}

static void describe_camera(FrameUniforms *frame, const Camera *camera, float aspect) {
    frame->eye = vector_of(camera->position);
    frame->eye_ahead = vector_toward(camera->yaw, camera->pitch);
    frame->eye_right = vector_toward(camera->yaw + GLM_PI_2f, 0);
    frame->eye_up = glms_vec3_cross(frame->eye_right, frame->eye_ahead);
    frame->half_height = tanf(camera->vertical_fov / 2);
    frame->half_width = frame->half_height * aspect;
    // Rotated and then translated, since a look-at target beside a far-off eye loses precision.
    mat4s world_to_eye = glms_translate(glms_look(GLMS_VEC3_ZERO, frame->eye_ahead, frame->eye_up),
                                        glms_vec3_negate(frame->eye));
    // In a very wide view, the near plane's corners would cut into a wall and show what is behind.
    float corner_distance = glms_vec3_norm(vector(frame->half_width, frame->half_height, 1));
    float near_plane = fminf(NEAR_PLANE, NEAR_CORNER_REACH / corner_distance);
    frame->world_to_clip = glms_mat4_mul(
        glms_perspective(camera->vertical_fov, aspect, near_plane, FAR_PLANE), world_to_eye);

    vec3s corner = light_field_corner(layout_cell_of(frame->eye));
    frame->field_west = corner.x;
    frame->field_north = corner.z;
    frame->field_spacing = FIELD_SPACING;
}

static void describe_light(FrameUniforms *frame, const Lighting *lighting,
                           const RenderOptions *options) {
    float elevation = glm_clamp(glm_rad(lighting->sun.elevation) + options->sun_lift, 0.05F, 1.5F);
    frame->to_sun = vector_toward(glm_rad(lighting->sun.bearing) + options->sun_turn, elevation);

    if (!options->lighting) {
        frame->sky_light = frame->ground_light = GLMS_VEC3_ONE;
        return;
    }
    float exposure = lighting->exposure * options->exposure;
    float ambient = lighting->ambient.strength * options->ambient * exposure;
    frame->shine = 1;
    frame->sun_colour =
        colour_linear(lighting->sun.colour, lighting->sun.strength * options->sun * exposure);
    frame->sky_light = colour_linear(lighting->ambient.sky_colour, ambient);
    frame->ground_light = colour_linear(lighting->ambient.ground_colour, ambient);
    frame->spot_colour = colour_linear(
        lighting->spotlight.colour, lighting->spotlight.strength * options->spotlight * exposure);
}

static void describe_spotlight(FrameUniforms *frame, const View *view, const Camera *camera) {
    const ViewEntity *subject = &view->subject;
    if (view->level == NULL || subject->id == NOBODY) {
        frame->spot_colour = GLMS_VEC3_ZERO;
        return;
    }
    vec3s position = raised(vector_of(subject->position), SPOT_HEIGHT);
    frame->spot_offset = glms_vec3_sub(position, frame->eye);
    frame->spot_direction =
        camera->shows_subject ? vector_toward(subject->yaw, subject->tilt) : frame->eye_ahead;
}

static void describe_fog(FrameUniforms *frame, const View *view, const Lighting *lighting,
                         float thickness) {
    frame->fog_away = colour_display(lighting->fog.colour);
    frame->fog_sunward = colour_display(lighting->fog.sunward_colour);
    frame->mist = lighting->fog.mist * thickness;
    frame->haze = lighting->fog.haze * thickness;
    float blizzard = view_blizzard_strength(view) * fminf(thickness, 1);
    // Where the theme's fog is dark, so is the blizzard's.
    float light = glm_clamp(1.5F * glms_vec3_max(frame->fog_away), 0.45F, 1);
    vec3s whiteout = glms_vec3_scale(colour_display(0xC4D0E4), light);
    frame->fog_away = glms_vec3_lerp(frame->fog_away, whiteout, blizzard);
    frame->fog_sunward = glms_vec3_lerp(frame->fog_sunward, whiteout, blizzard);
    frame->haze += BLIZZARD_HAZE * blizzard;
    frame->sight_limit = thickness > 0 ? SIGHT_RADIUS * CELL_WIDTH : FAR_PLANE;
    if (view->level != NULL) {
        frame->maze_width = (float)view->level->maze.width * CELL_WIDTH;
        frame->maze_depth = (float)view->level->maze.height * CELL_WIDTH;
    }
}

static void describe_dome(FrameUniforms *frame, const ThemeDome *dome) {
    frame->dome_zenith = colour_display(dome->zenith_colour);
    frame->dome_colour = colour_display(dome->colour);
    frame->cloud_colour = colour_display(dome->cloud_colour);
    frame->lit_cloud_colour = colour_display(dome->lit_cloud_colour);
    frame->clouds = dome->clouds;
    frame->stars = dome->stars;
    frame->aurora = dome->aurora;
}

static void describe_shadow_map(FrameUniforms *frame, ShadowMapSize size) {
    mat4s world_to_sun = glms_look(GLMS_VEC3_ZERO, glms_vec3_negate(frame->to_sun), GLMS_YUP);
    vec3s extent = vector(2 * size.reach, 2 * size.reach * frame->to_sun.y + SHADOW_HEIGHT,
                          2 * size.reach + 2 * SHADOW_HEIGHT / frame->to_sun.y);
    vec3s centre =
        glms_mat4_mulv3(world_to_sun, vector(frame->eye.x, SHADOW_HEIGHT / 2, frame->eye.z), 1);
    // The map moves by whole texels, or the edges of shadows would shimmer.
    vec2s texel = {{extent.x / (float)size.width, extent.y / (float)size.height}};
    centre.x = roundf(centre.x / texel.x) * texel.x;
    centre.y = roundf(centre.y / texel.y) * texel.y;

    mat4s sun_to_map = glms_translate_make(vector(0.5F, 0.5F, 0.5F));
    sun_to_map = glms_scale(sun_to_map, vector(1 / extent.x, 1 / extent.y, -1 / extent.z));
    sun_to_map = glms_translate(sun_to_map, glms_vec3_negate(centre));
    frame->world_to_shadow = glms_mat4_mul(sun_to_map, world_to_sun);
    frame->shadow_texel = texel.x;
    frame->shadow_reach = size.reach;
}

FrameUniforms frame_uniforms_of(const View *view, const Camera *camera, const Lighting *lighting,
                                bool roofed, const RenderOptions *options, float aspect) {
    FrameUniforms frame = {.time =
                               view->level != NULL ? (float)fmod(view->time, SECONDS_PER_HOUR) : 0};
    describe_camera(&frame, camera, aspect);
    describe_light(&frame, lighting, options);
    describe_spotlight(&frame, view, camera);
    describe_fog(&frame, view, lighting, options->fog);
    describe_dome(&frame, &lighting->dome);
    if (options->quality > QUALITY_LOW && options->shadows && options->lighting && !roofed) {
        describe_shadow_map(&frame, frame_shadow_map_size(options->quality));
    }
    return frame;
}
