// Finds out what becomes of every file in the override folder, by reading them as the game does.
#pragma once

#include "client/gl/assets.h"

// Afterwards each of the assets' overrides is either used or ignored. It makes no OpenGL call, and
// does not read again a model that the game has loaded. False if a built-in file is at fault.
bool override_check(Assets *assets, Problem *problem);
