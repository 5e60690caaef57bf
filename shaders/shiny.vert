#include "lib/solid_vertex.glsl"
