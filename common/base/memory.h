// Allocation that cannot fail: sizes are bounded before they get here, so running out is fatal.
#pragma once

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// Zeroed memory for `count` items. Release it with free().
__attribute__((malloc, returns_nonnull)) void *memory_allocate(size_t count, size_t size);

// Moves `items` into room for `count`. Added items are not zeroed.
__attribute__((returns_nonnull)) void *memory_resize(void *items, size_t count, size_t size);

// Passes on what a library has allocated.
__attribute__((returns_nonnull)) void *memory_or_abort(void *memory);
