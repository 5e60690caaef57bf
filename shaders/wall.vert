// Textured walls, pillars and roofs. The mesh's z points out of the wall.
#define DULL
#include "lib/lit_vertex.glsl"

uniform vec3 colour = vec3(1);
uniform float bump = 1.0;

out vec2 uv;
out vec3 paint;
flat out float bumpiness;

void main() {
    vec3 position = world_position();
    // A step outward, so that a groove does not catch the light of the wall's other side.
    vec2 probe = position.xz + 0.12 * normalize(instance_axes[2]).xz;
    place_surface(position, world_normal(), probe, 0.62 + 0.08 * position.y);
    uv = vertex_uv + instance_extra.yz;
    paint = colour * tinted_colour();
    bumpiness = bump;
#ifdef LAMBERT_ONLY
    ambient *= paint;
    sun_arriving *= paint;
    light_facing *= paint;
#endif
}
