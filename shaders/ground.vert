// Paving under snow, which drifts against the walls. A vertex's uv is the x and z, relative to the
// mesh, at which it looks up the light field.
#define MATTE
// Point lights hang high above the ground, so their effect on it is boosted and made warmer.
#define LAMP_RESPONSE vec3(1.7, 1.35, 0.85)
#include "lib/lit_vertex.glsl"

uniform vec3 colour = vec3(1);
uniform vec3 snow_colour = vec3(0.8);
uniform float snow_cover = 0.5; // From 0, none, to about 1.
uniform float drift = 0.3; // The height of the drifts.
uniform float verge = 0.0; // Adds to snow_cover along the walls.
uniform float repeat = 6.0; // The texture's width, in world units.

out vec2 uv;
out float snow_depth;
flat out vec3 paint;
flat out vec3 snow_paint;

// Slow swells that never line up with the texture, from -1 to 1.
float swell(vec2 place) {
    return 0.5 * (sin(0.47 * place.x + 2.0 * sin(0.23 * place.y)) +
                  sin(0.41 * place.y + 2.0 * sin(0.31 * place.x)));
}

void main() {
    vec3 position = world_position();
    vec2 probe = instance_origin.xz + vertex_uv;
    vec3 walls = field_at(probe, FIELD_WALLS).xyz;
    float far = distance(position.xz, eye.xz);

    // Drifts flatten before the distance at which tiles get coarse, or cracks would open.
    float height = drift * (1.0 - smoothstep(14.0, 24.0, far));
    height *= 1.0 + 0.6 * swell(position.xz * 2.3);
    position.y += height * walls.x * walls.x;
    // The sun is so low that level snow would look dull, so the normal leans toward it.
    vec2 lean = -walls.yz * height + to_sun.xz * 0.2 * snow_cover;
    place_surface(position, normalize(vec3(lean.x, 1, lean.y)), probe, 1.0 - 0.4 * walls.x);

    paint = colour;
    snow_paint = snow_colour;
    uv = position.xz / repeat;
    snow_depth = snow_cover - 1.0 + 0.13 * swell(position.xz) + (1.3 * drift + verge) * walls.x;
}
