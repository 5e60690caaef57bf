// As solid, but cheaper at low quality, where it has no highlights.
#define DULL
#include "solid.vert"
