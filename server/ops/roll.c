#include "server/ops/roll.h"

#include "common/base/memory.h"

#include <stdlib.h>
#include <string.h>

// Where the target is, or would go.
static int place_of(const Roll *roll, const char *target) {
    int low = 0;
    int high = roll->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (strcmp(roll->listings[middle].target, target) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static bool is_at(const Roll *roll, int place, const char *target) {
    return place < roll->count && strcmp(roll->listings[place].target, target) == 0;
}

void roll_put(Roll *roll, const Listing *listing) {
    int place = place_of(roll, listing->target);
    if (!is_at(roll, place, listing->target)) {
        if (roll->count == roll->capacity) {
            roll->capacity = 2 * roll->capacity + 4;
            roll->listings = memory_resize(roll->listings, roll->capacity, sizeof(Listing));
        }
        Listing *at = &roll->listings[place];
        memmove(at + 1, at, (roll->count++ - place) * sizeof *at);
    }
    roll->listings[place] = *listing;
}

void roll_remove(Roll *roll, const char *target) {
    int place = place_of(roll, target);
    if (is_at(roll, place, target)) {
        Listing *at = &roll->listings[place];
        memmove(at, at + 1, (--roll->count - place) * sizeof *at);
    }
}

void roll_destroy(Roll *roll) {
    free(roll->listings);
    *roll = (Roll){0};
}

const Listing *roll_find(const Roll *roll, const char *target, UnixTime now) {
    int place = place_of(roll, target);
    bool holds = is_at(roll, place, target) && listing_holds(&roll->listings[place], now);
    return holds ? &roll->listings[place] : NULL;
}

bool listing_holds(const Listing *listing, UnixTime now) {
    return listing->expires == 0 || now < listing->expires;
}
