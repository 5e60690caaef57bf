#include "lib/land_vertex.glsl"

out vec3 low_sky; // The light from the horizon, beyond this point.

void main() {
    place_land();
    vec3 horizon = fog_colour(-to_eye, 1.0);
    low_sky = horizon * horizon * shine;
}
