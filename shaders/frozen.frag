#define MATTE
#include "lib/lit_fragment.glsl"

uniform sampler2D albedo_map; // Only its red is used.

in vec2 uv;
in vec3 paint;
in vec3 inner_light;

void main() {
    float cracks = texture(albedo_map, uv).r;
    cracks *= cracks;
    vec3 facet = normalize(cross(dFdx(to_eye), dFdy(to_eye)));
    // Each facet lets out a different share of the light, which gives the ice its edges.
    float turn = dot(facet - surface_normal, vec3(0.8, 1.3, -0.8));
    vec3 light = inner_light * (cracks * max(2.6 + 3.0 * turn, 0.6));
    fragment = vec4(finish(light + shade(paint * cracks, facet, 1.0)), 1);
}
