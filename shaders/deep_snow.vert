// Deep snow, which swells gently, rises against the walls and rounds off where it ends.
#define MATTE
#include "lib/floor_vertex.glsl"

uniform vec3 colour = vec3(0.85);
uniform float glow = 0.15;

out vec2 place;
out vec3 paint;
out float nearness; // Ripples and glitter fade with distance, where they would flicker.

// In the open it stays below floor_top in ground_meshes.h, so that it buries no footprint.
float depth_at(vec2 where) {
    float swell = sin(1.3 * where.x + 1.5 * sin(0.7 * where.y)) * sin(1.1 * where.y + 1.5 * sin(0.6 * where.x));
    float edge = max(1.0 - inwardness(where) * (2.2 + 0.7 * swell), 0.0);
    return (0.52 + 0.09 * swell) * (1.0 - edge * edge) - 0.05;
}

void main() {
    vec3 position = world_position();
    place = position.xz;
    vec3 walls = field_at(place, FIELD_WALLS).xyz;
    float depth = depth_at(place);
    vec2 slope = (vec2(depth_at(place + vec2(0.2, 0)), depth_at(place + vec2(0, 0.2))) - depth) / 0.2;
    position.y = depth * (1.0 + 1.2 * walls.x * walls.x);
    vec2 lean = -1.6 * slope - 0.5 * walls.yz + 0.2 * to_sun.xz;
    place_surface(position, normalize(vec3(lean.x, 1, lean.y)), place, 1.1);
    ambient += vec3(0.75, 0.9, 1.15) * (glow * shine);
    // It is blue in the hollows and on its flanks, which shows its shape in any light.
    paint = colour * mix(vec3(0.42, 0.6, 0.92), vec3(1), smoothstep(0.15, 0.62, position.y));
    nearness = clamp(1.3 - length(to_eye) / 14.0, 0.0, 1.0);
}
