// The stb libraries that we use. They are headers alone, which systems put in one of two places.
#pragma once

#include "common/base/image_decoder.h"

#if __has_include(<stb/stb_image.h>)
#include <stb/stb_image_write.h>
#include <stb/stb_perlin.h>
#include <stb/stb_truetype.h>
#else
#include <stb_image_write.h>
#include <stb_perlin.h>
#include <stb_truetype.h>
#endif
