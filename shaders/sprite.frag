in vec2 corner;
flat in vec4 paint;
flat in vec4 shape;
out vec4 fragment;

void main() {
    float squared = dot(corner, corner);
    float inside = max(1.0 - squared, 0.0);
    float glow = inside * inside / (1.0 + 9.0 * squared);
    float disc = min(inside * 2.2, 1.0);
    float star = inside * inside / (1.0 + 400.0 * abs(corner.x * corner.y) * sqrt(squared));
    float ring = max(1.0 - abs(inside - 0.2) * 5.0, 0.0);
    fragment = paint * dot(shape, vec4(glow, disc, star, ring));
}
