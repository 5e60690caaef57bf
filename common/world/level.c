#include "common/world/level.h"

#include <stddef.h>

const char *const mode_names[MODE_COUNT + 1] = {"classic", "arena", "crawl", "sandbox", NULL};
