// The one copy of stb_image's code.
#include <stdlib.h>

// stb inflates all that a PNG holds, whatever size its header gives, so a small file could fill the
// memory. Only a buffer that outgrows its first size is held to this limit.
enum { LARGEST_BUFFER = 256 << 20 };

#define STBI_MALLOC(size) malloc(size)
#define STBI_REALLOC(memory, size) ((size) <= LARGEST_BUFFER ? realloc(memory, size) : NULL)
#define STBI_FREE(memory) free(memory)

#define STB_IMAGE_IMPLEMENTATION
#include "common/base/image_decoder.h"
