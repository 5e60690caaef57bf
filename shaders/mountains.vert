#define MOUNTAINS
#include "lib/land_vertex.glsl"
