#include "solid.vert"
