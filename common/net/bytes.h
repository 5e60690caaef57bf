// Little-endian numbers in byte strings.
#pragma once

#include <stdint.h>

static inline void bytes_put(uint8_t *out, uint64_t value, int size) {
    for (int i = 0; i < size; i++) {
        out[i] = (uint8_t)(value >> 8 * i);
    }
}

static inline uint64_t bytes_get(const uint8_t *bytes, int size) {
    uint64_t value = 0;
    for (int i = 0; i < size; i++) {
        value |= (uint64_t)bytes[i] << 8 * i;
    }
    return value;
}
