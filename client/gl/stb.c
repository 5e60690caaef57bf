// The one copy of these stb libraries' code.
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_PERLIN_IMPLEMENTATION
#define STB_TRUETYPE_IMPLEMENTATION
#include "client/gl/stb.h"
