// A square that fills the screen, behind everything.
#include "lib/vertex.glsl"

out vec3 way;

void main() {
    vec2 corner = vertex_position.xy;
    // A faded sky stops just below the horizon, where the maze is known to cover the rest.
    float horizon = -(eye_ahead.y + 0.05) / (max(eye_up.y, 0.001) * half_height);
    corner.y = instance_extra.x > 0.0 ? clamp(horizon, corner.y, 1.0) : corner.y;
    gl_Position = vec4(corner, 1, 1);
    way = eye_ahead + eye_right * corner.x * half_width + eye_up * corner.y * half_height;
}
