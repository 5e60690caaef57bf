#define MATTE
#include "lib/lit_fragment.glsl"

in vec2 place;
in vec3 paint;
in float nearness;

// A smooth wave from 0 to 1, which is cheaper than a sine.
vec2 wave(vec2 turns) {
    vec2 ramp = abs(fract(turns) * 2.0 - 1.0);
    return ramp * ramp * (3.0 - 2.0 * ramp);
}

void main() {
    // The wind has left ripples, each with a gentle side and a steep one.
    vec2 bend = wave(place.yx * vec2(0.31, 0.43));
    float across = fract(dot(place, vec2(0.9, 0.7)) + 0.8 * bend.x + 0.6 * bend.y);
    float ripple = 1.0 - min(across * 1.2, (1.0 - across) * 6.0);
    vec3 albedo = paint * (1.0 - vec3(0.3, 0.21, 0.08) * (ripple * ripple * nearness));

    vec2 grain = fract(floor(place * 24.0) * vec2(0.1371, 0.2113));
    float chance = fract((grain.x + 3.1) * (grain.y + 7.3) * 61.7);
    float glitter = clamp((chance - 0.99) * 200.0, 0.0, 1.0) * nearness * nearness;
    fragment = vec4(finish(shade(albedo * (1.0 + 2.0 * glitter), surface_normal, 1.0)), 1);
}
