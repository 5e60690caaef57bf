#include "lib/land_fragment.glsl"

in vec3 low_sky;

void main() {
    vec4 texel = detail_here();
    float snow = snow_share(texel);
    float wet = clamp((wetness + 0.8 * texel.a - 0.3) * 4.0, 0.0, 1.0);
    vec2 lean = texel.xy * relief * (1.0 - 0.7 * max(snow, wet));
    vec3 normal = normalize(surface_normal + vec3(lean.x, 0, lean.y));
    vec3 albedo = mix(soil * (1.0 + 0.7 * texel.b - 0.25 * wet * detail), SNOW, snow);
    vec3 light = shade(albedo, normal, detail);

    // Wet sand mirrors the sunset.
    vec3 toward_eye = normalize(to_eye);
    float aslant = 1.0 - toward_eye.y;
    vec3 sheen = mix(sky_light * 0.5 * shine, low_sky, aslant * aslant) * (0.8 + 3.0 * lean.x) +
                 sun_colour * highlight(normalize(vec3(lean.x, 1, lean.y)), to_sun, toward_eye);
    fragment = vec4(finish(light + sheen * (wet * detail * aslant * aslant * 0.5)), 1);
}
