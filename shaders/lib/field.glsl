// The light field: see client/render/light_field.h. Only vertex shaders read it.
#include "lib/frame.glsl"

uniform sampler2D light_field;

const float FIELD_LIGHT = 0.0; // The colour, and how much of the spotlight gets here.
const float FIELD_SOURCE = 1.0; // The light's x offset, height and z offset; the shadow's top.
const float FIELD_WALLS = 2.0; // How close the walls are, from 0 to 1, and the way to them.

vec4 field_at(vec2 place, float layer) {
    vec2 size = vec2(textureSize(light_field, 0));
    vec2 texel = clamp((place - vec2(field_west, field_north)) / field_spacing, 0.5, size.x - 0.5);
    return textureLod(light_field, (texel + vec2(0, layer * size.x)) / size, 0.0);
}
