// A cave's ice, which glows where it is thin: overhead, and in patches.
#define MATTE
#include "lib/rough_vertex.glsl"

uniform float glow = 0.5;

out vec3 paint;
out vec3 inner_light;

void main() {
    vec3 position = world_position();
    vec3 normal = world_normal();
    vec3 swell = lumps(position * 0.21);
    // It is roughest overhead, where no eye can reach.
    float overhead = smoothstep(4.9, 7.0, position.y);
    vec3 shift = lumps(position) * (0.21 + 0.2 * overhead) + swell * (0.06 + 0.45 * overhead);
    place_rough_surface(position, shift, normal, 1.0);
    // The texture slides with the eye, as if it lay under the surface.
    vec3 view = normalize(to_eye);
    uv -= vec2(dot(view.xz, vec2(normal.z, -normal.x)), -view.y) * (0.45 / repeat);

    // Deep ice keeps only the purest part of its colour, and thin ice is nearly white.
    vec3 hue = tinted_colour();
    float thin = clamp(0.07 * position.y + 0.3 * overhead + 0.32 * swell.x + 0.1 * swell.z, 0.0, 1.0);
    // It turns a little toward green where it is thin.
    vec3 thin_hue = hue * vec3(0.8, 1.25, 1.0) + vec3(0, 0.08, 0);
    inner_light = hue * hue * 0.22 + (thin_hue * 2.8 + 0.7 * thin) * thin * thin;
    inner_light = (inner_light + 0.8 * (1.0 - vertex_finish.x)) * glow * shine;
    paint = colour * hue * 0.75;
}
