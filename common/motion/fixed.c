#include "common/motion/fixed.h"

#include "common/base/memory.h"

#include <stdlib.h>

enum { UNIT = 1 << 30 }; // 1 in the series below.

// Taylor's series for sin(x * pi / 2), from x^11 down to x.
static const uint32_t sine_terms[] = {3864, 172272, 5026995, 85569306, 693598668, 1686629713};

// atan(x) in radians, from x^9 down to x, good to 1e-5 (Abramowitz and Stegun, 4.4.47).
static const uint32_t arctangent_terms[] = {22371518, 91410863, 193424926, 354656388, 1073597943};

enum { UNITS_PER_ANGLE_STEP = 102944 }; // 2 pi * UNIT / FULL_TURN.

// Sums a series in the odd powers of x whose terms alternate in sign, for x from 0 to UNIT.
static inline int64_t odd_series(const uint32_t *terms, int count, uint64_t x) {
    uint64_t square = x * x / UNIT;
    uint64_t sum = terms[0];
#pragma GCC unroll 8
    for (int i = 1; i < count; i++) {
        sum = terms[i] - sum * square / UNIT;
    }
    return (int64_t)(sum * x / UNIT);
}

// For an angle of up to a quarter turn.
static inline Fixed times_sine(Fixed length, int angle) {
    int64_t sine = odd_series(sine_terms, COUNT_OF(sine_terms), angle * (UNIT / QUARTER_TURN));
    return fixed_scale(length, sine, UNIT);
}

Point point_toward(Angle yaw, Fixed length) {
    int from_north = abs(angle_between(0, yaw));
    int from_axis = from_north > QUARTER_TURN ? HALF_TURN - from_north : from_north;
    return (Point){
        times_sine(yaw < HALF_TURN ? length : -length, from_axis),
        times_sine(from_north > QUARTER_TURN ? length : -length, QUARTER_TURN - from_axis)};
}

Angle point_yaw(Point step) {
    int64_t east = llabs(step.x);
    int64_t north = llabs(step.z);
    int64_t longer = east < north ? north : east;
    if (longer == 0) {
        return 0;
    }
    int64_t tangent = (east + north - longer) * UNIT / longer;
    int64_t radians = odd_series(arctangent_terms, COUNT_OF(arctangent_terms), tangent);
    int turn = fixed_scale(1, radians, UNITS_PER_ANGLE_STEP);
    turn = east < north ? turn : QUARTER_TURN - turn;
    turn = step.z > 0 ? HALF_TURN - turn : turn;
    return (Angle)(step.x < 0 ? -turn : turn);
}

Fixed point_length(Point step) {
    int64_t square = point_dot(step, step);
    int64_t x = llabs(step.x);
    int64_t z = llabs(step.z);
    // Newton's method, from a guess that is never too small and at most an eighth too large.
    int64_t root = x > z ? x + z / 2 : z + x / 2;
    while (root * root > square) {
        root = (root + square / root) / 2;
    }
    return (Fixed)root;
}
