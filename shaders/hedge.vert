// Leaves, with snow on whatever faces up.
#define MATTE
#include "lib/rough_vertex.glsl"

uniform float snow_cover = 0.5; // From 0, none, to 1.

out vec3 paint;
out float snow_depth;

void main() {
    vec3 position = world_position();
    vec3 lump = lumps(position);
    vec3 normal = world_normal();
    // What bulges is young growth, which is lighter and yellower than the hollows.
    float bulge = dot(lump, normal);
    float openness = min(0.45 + 0.14 * position.y, 1.15);
    place_rough_surface(position, 0.14 * lump, normalize(normal + 0.22 * lump.zxy), openness);
    paint = colour * tinted_colour() * (1.0 + bulge * vec3(0.42, 0.3, 0.12));
    paint *= min(0.6 + 0.14 * position.y, 1.15);
    snow_depth = 0.8 * normal.y + 0.1 * lump.x + snow_cover - 1.25;
}
