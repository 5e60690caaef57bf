// Fog: a haze everywhere, and a mist that lies in the maze and hides where its drawing stops.
#include "lib/frame.glsl"

// The sky's colour at the horizon in that direction.
vec3 fog_colour(vec3 way, float sunward_share) {
    float sunward = 0.5 + 0.5 * dot(way.xz, normalize(to_sun.xz)) / (length(way.xz) + 0.001);
    sunward *= sunward;
    return mix(fog_away, fog_sunward, sunward * sunward * sunward_share);
}

// The share of the sky that shows. A haze as thick as a blizzard's hides it.
float sky_clearness() {
    return 1.0 - 0.92 * smoothstep(0.015, 0.05, haze);
}

// How far a place is from the maze's edge; negative outside.
float depth_in_maze(vec2 place) {
    vec2 margin = min(place, vec2(maze_width, maze_depth) - place);
    return min(margin.x, margin.y);
}

// The light that the fog adds, and the share of the surface that shows through it.
vec4 fog_at(vec3 position) {
    vec3 way = position - eye;
    float far = length(way.xz);
    float inside = depth_in_maze(position.xz);
    float misty = smoothstep(-24.0, 6.0, inside);
    float clear = exp(-far * (haze + mist * misty));
    clear *= 1.0 - smoothstep(0.65, 1.0, far / sight_limit) * smoothstep(1.0, 12.0, inside);
    // The walls keep most of the sun off the mist.
    return vec4(fog_colour(way, 1.0 - 0.75 * misty) * (1.0 - clear), clear);
}
