// The uniforms that are the same for a whole frame: FrameUniforms in
// client/render/frame_uniforms.h. QUALITY is defined as LOW, MEDIUM or HIGH. Light is linear, and
// fog is in display colours.
layout(std140) uniform Frame {
    mat4 world_to_clip;
    mat4 world_to_shadow;
    vec3 eye;
    float time; // Seconds, starting again every hour.
    vec3 eye_right;
    float half_width; // Half the picture's width, one unit ahead of the eye.
    vec3 eye_up;
    float half_height;
    vec3 eye_ahead;
    float shadow_texel; // The size of a texel of the shadow map, in world units.
    vec3 to_sun;
    float mist; // The fog's density in and near the maze.
    vec3 sun_colour;
    float haze; // The fog's density everywhere.
    vec3 sky_light;
    float sight_limit; // Inside the maze, the fog is total at this distance.
    vec3 ground_light;
    float shine; // 0 with lighting off, otherwise 1.
    vec3 spot_offset; // From the eye.
    float shadow_reach; // Beyond this distance, the light field stands in for the shadow map.
    vec3 spot_direction;
    float field_spacing; // World units between the light field's samples.
    vec3 spot_colour;
    float field_west;
    vec3 fog_away;
    float field_north;
    vec3 fog_sunward;
    float maze_width;
    vec3 dome_zenith; // The dome's colours are display colours too.
    float maze_depth;
    vec3 dome_colour;
    float clouds; // These three go from 0 to 1.
    vec3 cloud_colour;
    float stars;
    vec3 lit_cloud_colour;
    float aurora;
};

uniform samplerCube sky_map;
