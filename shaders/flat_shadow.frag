#include "lib/frame.glsl"

in float darkness;
out vec4 fragment; // Multiplies the ground.

void main() {
    fragment = vec4(mix(vec3(1), flat_shadow_colour, max(darkness, 0.0)), 1);
}
