#include "lib/land_vertex.glsl"
