// Squares that face the camera. scene_add_sprite packs a Sprite into an Instance.
#include "lib/fog.glsl"
#include "lib/vertex.glsl"

out vec2 corner;
flat out vec4 paint;
flat out vec4 shape; // 1 for the SpriteShape, 0 for the others.

void main() {
    corner = vertex_position.xy;
    vec2 offset = (instance_axes * vertex_position).xy;
    vec3 position = instance_origin + eye_right * offset.x + eye_up * offset.y;
    gl_Position = world_to_clip * vec4(position, 1);
    float covering = instance_extra.z;
    float opacity = (1.0 - instance_extra.x) * fog_at(instance_origin).a;
    paint = vec4(instance_tint.rgb, covering) * opacity;
    shape = vec4(equal(ivec4(instance_extra.y), ivec4(0, 1, 2, 3)));
}
