// A baked model is this header followed by a ModelSource's nodes, sections, vertices and indices,
// as they lie in memory. All of those hold only 32-bit numbers and text, so every little-endian
// platform lays them out alike. They have no textures. The files are made by each build and are no
// format to keep.
#pragma once

#include <stdint.h>

#define BAKED_SUFFIX ".baked"
#define BAKED_SIGNATURE "Snowbake"

typedef struct {
    char signature[sizeof BAKED_SIGNATURE - 1];
    uint32_t node_count, section_count, vertex_count, index_count;
} BakedHeader;
