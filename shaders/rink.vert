// A floor of ice, which is frosted along its edges.
#define MATTE
#include "lib/floor_vertex.glsl"

uniform vec3 colour = vec3(0.2, 0.6, 1.0);
uniform float glow = 0.2;
uniform float repeat = 6.0; // The texture's width, in world units.

out vec2 uv;
out float streak; // Streaks of light slide over the ice as the eye moves, as reflections do.
out float frost;
out vec3 sheen;
flat out vec3 paint;

void main() {
    vec3 position = world_position();
    float inward = inwardness(position.xz);
    float wobble = sin(1.7 * position.x + 2.3 * position.z) * sin(2.9 * position.x - 1.3 * position.z);
    // Its edge dips under the ground, which makes the outline uneven.
    position.y -= max(1.0 - 6.0 * inward, 0.0) * (0.09 + 0.08 * wobble);
    place_surface(position, vec3(0, 1, 0), position.xz, 1.0);
    ambient += glow * shine;
    uv = position.xz / repeat;
    streak = dot(position.xz - 0.6 * eye.xz, vec2(0.27, 0.19));
    frost = 0.5 - 8.0 * inward + 0.2 * wobble;
    float grazing = 1.0 - abs(normalize(to_eye).y);
    sheen = (0.6 * sky_light + vec3(0.3, 0.4, 0.45) * shine) * (0.1 + 0.6 * grazing * grazing * grazing);
    paint = colour;
}
