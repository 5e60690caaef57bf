// The menus and the HUD.
layout(location = 0) in vec4 pixel_and_texel;
layout(location = 1) in vec4 vertex_colour;

uniform vec2 screen_size;
uniform sampler2D atlas;

noperspective out vec2 uv;
noperspective out vec4 colour;

void main() {
    uv = pixel_and_texel.zw / vec2(textureSize(atlas, 0));
    colour = vertex_colour;
    gl_Position = vec4((pixel_and_texel.xy / screen_size - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
}
