// Brings memory that will soon be used into the processor's cache, where a crowd's data does not
// stay from one tick to the next.
#pragma once

#include <stddef.h>

enum { CACHE_LINE_BYTES = 64 };

// Asks for a few cache lines without waiting, so that the wait for one player overlaps the work for
// another. `size` must not be 0. The inlining is forced because gcc takes a function that only
// prefetches for one without effect, and may drop the call.
__attribute__((always_inline)) static inline void prefetch(const void *start, size_t size) {
    const char *bytes = start;
    for (size_t offset = 0; offset < size; offset += CACHE_LINE_BYTES) {
        __builtin_prefetch(&bytes[offset]);
    }
    __builtin_prefetch(&bytes[size - 1]);
}

// Reads a table from end to end, which costs far less for each cache line than missing the lines
// one by one in random order. For a whole table, real reads gain more than prefetches do.
static inline void preload(const void *start, size_t size) {
    const volatile char *bytes = start;
    for (size_t offset = 0; offset < size; offset += CACHE_LINE_BYTES) {
        (void)bytes[offset];
    }
}
