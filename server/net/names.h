// Names and colours that tell players apart.
#pragma once

#include "common/world/profile.h"

// Equal for names that look alike, and never 0.
uint64_t name_hash(const char *name);

// Copies the wanted name, with a number after it if it looks like one that is taken.
void name_make_distinct(char out[NAME_CAPACITY], const char *wanted, PlayerId id,
                        const uint64_t *taken_hashes, int taken_count);

uint32_t colour_for_player(PlayerId id);
