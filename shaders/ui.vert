// The menus and the HUD.
layout(location = 0) in vec4 pixel_and_texel;
layout(location = 1) in vec4 vertex_colour;

uniform vec2 screen_size;

noperspective out vec2 texel;
noperspective out vec4 colour;

void main() {
    texel = pixel_and_texel.zw;
    colour = vertex_colour;
    gl_Position = vec4((pixel_and_texel.xy / screen_size - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
}
