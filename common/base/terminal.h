// Whether a person is watching.
#pragma once

#include <stdbool.h>

bool terminal_shows_output(void);

// Whether it is now at least that large, in characters.
bool terminal_has_room(int columns, int rows);
