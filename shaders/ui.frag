// Everything in the atlas is drawn at its own size, so there is nothing to filter.
noperspective in vec2 texel;
noperspective in vec4 colour;

uniform sampler2D atlas;

out vec4 fragment;

void main() {
    fragment = vec4(colour.rgb, colour.a * texelFetch(atlas, ivec2(texel), 0).r);
}
