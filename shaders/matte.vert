// As solid, but cheaper at low quality, where it has no highlights.
#define MATTE
#include "lib/solid_vertex.glsl"
