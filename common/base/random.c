#include "common/base/random.h"

#include <assert.h>

uint64_t random_mix(uint64_t value) {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31);
}

uint32_t random_next(Random *random) {
    random->state += 0x9e3779b97f4a7c15U;
    return (uint32_t)(random_mix(random->state) >> 32);
}

int random_below(Random *random, int bound) {
    assert(bound > 0);
    return (int)(((uint64_t)random_next(random) * (uint64_t)bound) >> 32);
}

int random_between(Random *random, int low, int high) {
    return low + random_below(random, high - low + 1);
}

bool random_chance(Random *random, int percent) {
    return random_below(random, 100) < percent;
}
