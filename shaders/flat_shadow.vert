// A mesh pressed flat onto the ground along the sun's rays. In the walls' shade, and wherever the
// shadow map does the sun's part, it is pressed straight down: the faint shadow of the sky.
#include "lib/field.glsl"
#include "lib/fog.glsl"
#include "lib/vertex.glsl"

out float darkness;

void main() {
    vec3 position = world_position();
    float height = max(position.y, 0.0);
    float sunny = shadow_reach > 0.0 ? 0.0 : 1.0 - smoothstep(-1.0, 2.5, field_at(position.xz, FIELD_SOURCE).w);
    position.xz -= to_sun.xz / to_sun.y * height * sunny;
    position.y = 0.04;
    gl_Position = world_to_clip * vec4(position, 1);
    darkness = mix(0.5, 1.0 - 0.1 * height, sunny) * fog_at(position).a;
}
