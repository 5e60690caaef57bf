// A square that fills the screen, behind everything.
#include "lib/fog.glsl"
#include "lib/vertex.glsl"

out vec3 way;
flat out vec4 fog;

void main() {
    vec2 corner = vertex_position.xy;
    gl_Position = vec4(corner, 1, 1);
    way = eye_ahead + eye_right * corner.x * half_width + eye_up * corner.y * half_height;
    fog = vec4(fog_away * (1.0 - sky_clearness()), sky_clearness());
}
