// Makes hedges and ice uneven. A vertex moves by a function of its place alone, so meshes that met
// still meet. How far is fixed here, so that no material can move a wall out of the way.
#include "lib/lit_vertex.glsl"

uniform vec3 colour = vec3(1);
uniform float repeat = 3.0; // The texture's width, in world units.

out vec2 uv;

// Three independent values from -1 to 1, which change within a few units.
vec3 lumps(vec3 place) {
    return sin(place.yzx * 2.3 + place * 0.9 + 2.2 * sin(place.zxy * 1.37 + place.yzx * 0.61));
}

// Moves the vertex by up to `shift`, and places it. Its foot stays in the ground.
void place_rough_surface(vec3 position, vec3 shift, vec3 normal, float openness) {
    shift.y *= clamp(position.y, 0.0, 1.0);
    // Light is looked up in front of the unmoved wall, or hollows would get the other side's.
    vec2 probe = position.xz + 0.15 * world_normal().xz;
    place_surface(position + shift, normal, probe, openness);
    uv = (vertex_uv + instance_extra.yz) * (3.0 / repeat);
}
