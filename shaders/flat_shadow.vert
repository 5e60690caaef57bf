// A mesh pressed flat onto the ground along the sun's rays.
#include "lib/field.glsl"
#include "lib/fog.glsl"
#include "lib/vertex.glsl"

out float darkness;

void main() {
    // In the walls' shade only the sky casts a shadow: a faint one, straight down.
    float sunny = smoothstep(1.5, -0.5, field_at(instance_origin.xz, FIELD_SOURCE).w);
    vec3 position = world_position();
    float height = max(position.y, 0.0);
    position.xz -= to_sun.xz / to_sun.y * height * sunny;
    position.y = 0.04;
    gl_Position = world_to_clip * vec4(position, 1);
    darkness = mix(0.55, 1.0 - 0.12 * height, sunny) * fog_at(position).a;
}
