// Depth as the sun sees it.
#include "lib/vertex.glsl"

void main() {
    gl_Position = vec4((world_to_shadow * vec4(world_position(), 1)).xyz * 2.0 - 1.0, 1);
}
