#include "lib/lit_fragment.glsl"

in vec3 paint;

void main() {
    fragment = vec4(finish(shade(paint, normalize(surface_normal), 1.0)), 1);
}
