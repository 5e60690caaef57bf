// Anything that is coloured by its vertices. solid.vert and shiny.vert hold nothing but the same
// line that includes this, so that Mesa compiles one vertex shader for the two of them.
#include "lib/lit_vertex.glsl"

uniform vec3 colour = vec3(1);
uniform float wrap = 0.0; // Wrap lighting: leans normals toward the sun, to soften snow.

out vec3 paint;
out vec3 model_position;
flat out float fade;
#ifdef TEXTURED
out vec2 uv;
#endif

void main() {
    vec3 position = world_position();
    vec3 normal = world_normal() + to_sun * wrap;
    place_surface(position, normal, position.xz, min(0.7 + 0.08 * position.y, 1.1));
    paint = colour * tinted_colour();
    model_position = vertex_position;
    fade = instance_extra.x;
#ifdef TEXTURED
    uv = vertex_uv;
#endif
}
