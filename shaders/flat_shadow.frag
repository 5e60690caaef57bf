in vec3 shadow_colour;
out vec4 fragment; // Multiplies the ground.

void main() {
    fragment = vec4(shadow_colour, 1);
}
