#include "lib/frame.glsl"

in vec3 way;
flat in vec4 fog; // The colour that it adds, and the share of the sky that shows through it.
out vec4 fragment;

void main() {
    fragment = vec4(texture(sky_map, way).rgb * fog.a + fog.rgb, 1);
}
