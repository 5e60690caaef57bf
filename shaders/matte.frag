#define DULL
#include "solid.frag"
