#include "lib/frame.glsl"

in vec3 way;
out vec4 fragment;

void main() {
    fragment = vec4(texture(sky_map, way).rgb, 1);
}
