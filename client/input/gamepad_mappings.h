// Adds the user's gamepad mappings to GLFW's list.
#pragma once

#include "client/input/mapping_line.h"

// Reads the user's gamecontrollerdb.txt, then SDL_GAMECONTROLLERCONFIG, then what has been saved.
// The last mapping for a model wins. Faults go to standard error; the first is returned as well.
Problem gamepad_mappings_load(void);

// Puts the mapping to use, and appends it to a file of the game's own. It is in use even if that
// fails.
bool gamepad_mappings_save(const MappingLine *mapping, Problem *problem);
