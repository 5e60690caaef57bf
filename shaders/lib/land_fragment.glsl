// What the beach and the mountains share.
#include "lib/lit_fragment.glsl"

// A slope in red and green, grain in blue, and patches in alpha.
uniform sampler2D detail_map;

const vec3 SNOW = vec3(0.8, 0.92, 1.0);

in vec2 uv;
in vec3 soil;
in float snow_depth;
in float wetness;
in float detail;
flat in float steepest; // Scales the map's slopes.

// From -0.5 to 0.5.
vec4 detail_here() {
    return (texture(detail_map, uv) - 0.5) * detail;
}

float snow_share(vec4 texel) {
    return clamp((snow_depth + 0.9 * texel.a + 0.12 * texel.r) * 14.0 + 0.5, 0.0, 1.0);
}
