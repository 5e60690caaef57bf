// stb's decoder of pictures. It is a header alone, which systems put in one of two places.
#pragma once

#if __has_include(<stb/stb_image.h>)
#include <stb/stb_image.h>
#else
#include <stb_image.h>
#endif
