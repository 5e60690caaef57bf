#include "common/world/profile.h"

const char *const emote_names[EMOTE_COUNT + 1] = {"wave", "cheer", "dance", "bow"};
