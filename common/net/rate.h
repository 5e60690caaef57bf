// Limits how often something may happen: a burst at once, then one per interval.
#pragma once

#include "common/base/clock.h"

#include <stdbool.h>

typedef struct {
    Micros interval;
    int burst;
} Rate;

// What has been used of a rate. Zero is a full allowance.
typedef struct {
    Micros repaid_at;
} Allowance;

static inline bool allowance_is_left(Allowance allowance, Rate rate, Micros now) {
    return allowance.repaid_at - now <= rate.interval * (rate.burst - 1);
}

// Uses one, if one is left.
static inline bool allowance_take(Allowance *allowance, Rate rate, Micros now) {
    if (!allowance_is_left(*allowance, rate, now)) {
        return false;
    }
    allowance->repaid_at =
        (allowance->repaid_at > now ? allowance->repaid_at : now) + rate.interval;
    return true;
}
