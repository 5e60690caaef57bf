// Everything in the atlas is drawn at its own size, so there is nothing to filter. Mesa's software
// renderer is quicker with an unfiltered texture() than with texelFetch().
noperspective in vec2 uv;
noperspective in vec4 colour;

uniform sampler2D atlas;

out vec4 fragment;

void main() {
    fragment = vec4(colour.rgb, colour.a * texture(atlas, uv).r);
}
