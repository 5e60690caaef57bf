// Ice and deep snow are drawn in quarters of a cell, from its centre at the mesh's origin to a
// corner at x = z = 3. The instance's tint says where the floor goes on: 1 or 0 for the middle of
// the side along x, the middle of the side along z, and the corner.
#include "lib/lit_vertex.glsl"

// Falls from 1 to 0 toward where the floor ends. `place` is an x and z in the world.
float inwardness(vec2 place) {
    vec2 offset = place - instance_origin.xz;
    vec2 share = vec2(dot(offset, instance_axes[0].xz), dot(offset, instance_axes[2].xz)) / 3.0;
    return mix(mix(1.0, instance_tint.r, share.x), mix(instance_tint.g, instance_tint.b, share.x), share.y);
}
