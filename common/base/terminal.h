// Whether a person is watching.
#pragma once

#include <stdbool.h>

bool terminal_shows_output(void);
