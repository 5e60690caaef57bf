#include "lib/land_vertex.glsl"

uniform vec3 rock_colour = vec3(0.12, 0.11, 0.13);
uniform float rock_slope = 0.7; // Rock shows where the normal's y is less.
uniform vec3 alpenglow = vec3(1); // Multiplies the sunlight on the peaks.

out vec3 sunshine;
flat out vec4 stone;

void main() {
    place_land();
    stone = vec4(rock_colour, rock_slope);
    float height = vertex_position.y;
    float uphill = detail > 0.0 ? 0.0 : smoothstep(2.0, 16.0, height);
    detail = max(uphill, smoothstep(85.0, 110.0, length(vertex_position.xz)));

    // Dusk has reached the foothills, while the peaks stand above the haze in the last of the sun.
    float altitude = smoothstep(25.0, 115.0, height);
    sunshine = sun_colour * mix(vec3(1.0 - 0.72 * uphill), alpenglow, altitude);
    ambient *= 1.0 - 0.3 * altitude * shine;
    fog = mix(fog, vec4(0, 0, 0, 1), 0.4 * altitude);
}
