#include "lib/land_vertex.glsl"

void main() {
    place_land();
}
