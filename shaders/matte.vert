// As solid, but cheaper at low quality, where it has no highlights.
#define FLAT
#include "solid.vert"
