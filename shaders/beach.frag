#include "lib/land_fragment.glsl"

in vec3 mirrored_sky;

void main() {
    vec4 texel = detail_here();
    float snow = snow_share(texel);
    float wet = clamp((wetness + 0.8 * texel.a - 0.3) * 4.0, 0.0, 1.0);
    vec2 lean = texel.xy * steepest * (1.0 - 0.7 * max(snow, wet));
    vec3 normal = normalize(surface_normal + vec3(lean.x, 0, lean.y));
    vec3 albedo = mix(soil * (1.0 + 0.7 * texel.b - 0.25 * wet * detail), SNOW, snow);
    vec3 light = shade(albedo, normal, detail);

    // Wet sand mirrors the sunset.
    float glint = highlight(normalize(vec3(lean.x, 1, lean.y)), sun_way, normalize(to_eye));
    vec3 sheen = mirrored_sky * (0.8 + 3.0 * lean.x) + sun_light * (0.4 * glint);
    fragment = vec4(finish(light + sheen * (wet * detail)), 1);
}
