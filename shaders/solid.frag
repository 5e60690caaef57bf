#include "lib/lit_fragment.glsl"
#include "lib/paint.glsl"

void main() {
    fragment = vec4(finish(shade(surface_paint(), normalize(surface_normal), 1.0)), 1);
}
