// Players who do anything at all, from a seed: they run, fly, drive, lie, leave and come back.
#pragma once

#include "tests/unit/game/stage.h"

// Plays a stage that has no players yet, and checks at every tick what must always hold.
void revel(Stage *stage, uint64_t seed, int ticks);
