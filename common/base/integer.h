// The small integer helpers that C leaves out.
#pragma once

static inline int int_min(int a, int b) {
    return a < b ? a : b;
}

static inline int int_max(int a, int b) {
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high) {
    return int_min(int_max(value, low), high);
}

// Division that rounds toward minus infinity, for a positive divisor.
static inline int int_floor_divide(int value, int divisor) {
    return value / divisor - (value % divisor < 0);
}
