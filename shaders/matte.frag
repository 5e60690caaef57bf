#define FLAT
#include "solid.frag"
