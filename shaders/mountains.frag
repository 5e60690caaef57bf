// Lit by the sun and the sky alone.
#include "lib/land_fragment.glsl"

in vec3 sunshine;
flat in vec4 stone; // The rock's colour and slope.

void main() {
    vec4 texel = detail_here();
    vec3 normal = normalize(surface_normal + vec3(texel.x, 0, texel.y) * steepest);
    float rock = clamp((stone.w - normal.y + 0.35 * texel.b) * 16.0, 0.0, 1.0);
    vec3 albedo = mix(mix(soil, SNOW, snow_share(texel)), stone.rgb * (1.0 + texel.a), rock);
    vec3 sun = sunshine * max(dot(normal, sun_way), 0.0);
    fragment = vec4(finish(albedo * (ambient + sun)), 1);
}
