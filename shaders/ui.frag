// Everything in the atlas is drawn at its own size, so there is nothing to filter. Mesa's software
// renderer is quicker with an unfiltered texture() than with texelFetch().
noperspective in vec2 uv;
noperspective in vec4 colour;

uniform sampler2D atlas;
uniform bool is_picture; // In the atlas's place is a picture of text, in premultiplied BGRA.

out vec4 fragment;

void main() {
    vec4 texel = texture(atlas, uv);
    fragment = is_picture ? texel.bgra * colour.a : vec4(colour.rgb, colour.a * texel.r);
}
