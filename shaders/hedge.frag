#define MATTE
#include "lib/lit_fragment.glsl"

uniform sampler2D albedo_map;
uniform sampler2D normal_map;

const vec3 SNOW = vec3(0.78, 0.82, 0.9);

in vec2 uv;
in vec3 paint;
in float snow_depth;

void main() {
    vec3 leaves = texture(albedo_map, uv).rgb;
    float snow = clamp((snow_depth + 0.8 * leaves.g) * 8.0, 0.0, 1.0);
    vec3 normal = surface_normal;
#if QUALITY > LOW
    vec3 right = vec3(normal.z, 0, -normal.x);
    vec2 lean = (texture(normal_map, uv).xy * 2.0 - 1.0) * (1.0 - 0.8 * snow);
    normal = normalize(normal + right * lean.x + cross(normal, right) * lean.y);
#endif
    fragment = vec4(finish(shade(mix(to_linear(leaves) * paint, SNOW, snow), normal, 1.0)), 1);
}
