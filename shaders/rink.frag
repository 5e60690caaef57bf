#define MATTE
#include "lib/lit_fragment.glsl"

uniform sampler2D albedo_map; // Only its red is used.

const vec3 FROST = vec3(0.7, 0.78, 0.86);

in vec2 uv;
in float streak;
in float frost;
in vec3 sheen;
flat in vec3 paint;

void main() {
    float cracks = texture(albedo_map, uv).r;
    float white = clamp(max(5.0 * cracks - 3.6, frost + 3.0 * cracks - 0.8), 0.0, 1.0);
    vec3 albedo = mix(paint * (cracks * cracks * 2.0), FROST, white);
    // A wide streak and a narrow one.
    float along = fract(streak);
    float gleam = clamp(2.0 - 18.0 * abs(along - 0.3), 0.0, 1.0) + clamp(1.3 - 45.0 * abs(along - 0.5), 0.0, 1.0);
    vec3 reflected = sheen * ((0.5 + 1.6 * gleam) * (1.0 - white));
    fragment = vec4(finish(shade(albedo, surface_normal, 1.0) + reflected), 1);
}
