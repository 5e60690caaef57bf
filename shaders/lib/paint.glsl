// The colour of a surface that solid_vertex.glsl has placed. TEXTURED is defined for a mesh that has a
// texture, which only a user's model does.
#include "lib/colour.glsl"

in vec3 paint;

#ifdef TEXTURED
uniform sampler2D mesh_map;
in vec2 uv;
#endif

vec3 surface_paint() {
#ifdef TEXTURED
    vec4 texel = texture(mesh_map, uv);
    if (texel.a < 0.5) {
        discard;
    }
    return paint * to_linear(texel.rgb);
#else
    return paint;
#endif
}
