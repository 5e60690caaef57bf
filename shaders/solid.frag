#include "lib/lit_fragment.glsl"
#include "lib/paint.glsl"

#ifdef MATTE
const float fade = 0.0;
#else
flat in float fade; // As shiny.frag has, or the two could not share a vertex shader.
#endif

void main() {
    fragment = vec4(finish(shade(surface_paint(), normalize(surface_normal), 1.0)), 1) * (1.0 - fade);
}
