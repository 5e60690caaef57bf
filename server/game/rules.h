// Every value that shapes the game. A mode is nothing but a set of these.
#pragma once

#include "common/world/level.h"

typedef struct {
    SharedRules shared;
} Rules;

// A mode's own values, at 60 ticks a second.
Rules rules_of_mode(Mode mode);
