// Lit by the sun and the sky alone.
#include "lib/land_fragment.glsl"

uniform vec3 rock_colour = vec3(0.12, 0.11, 0.13);
uniform float rock_slope = 0.7; // Rock shows where the normal's y is less.

in vec3 sunshine;

void main() {
    vec4 texel = detail_here();
    vec3 normal = normalize(surface_normal + vec3(texel.x, 0, texel.y) * relief);
    float rock = clamp((rock_slope - normal.y + 0.35 * texel.b) * 16.0, 0.0, 1.0);
    vec3 albedo = mix(mix(soil, SNOW, snow_share(texel)), rock_colour * (1.0 + texel.a), rock);
    vec3 sun = sunshine * max(dot(normal, to_sun), 0.0);
    fragment = vec4(finish(albedo * (ambient + sun)), 1);
}
