#include "common/net/delay.h"

#include "common/base/integer.h"
#include "common/base/memory.h"

#include <stdlib.h>
#include <string.h>

Micros link_quality_delay(const LinkQuality *quality, Random *random) {
    int jitter = quality->jitter_ms * (int)MILLISECOND;
    int mean = quality->round_trip_ms * (int)MILLISECOND / 2;
    return int_max(0, mean + random_between(random, -jitter, jitter));
}

int link_quality_copies(const LinkQuality *quality, Random *random) {
    if (random_chance(random, quality->loss_percent)) {
        return 0;
    }
    return random_chance(random, quality->duplicate_percent) ? 2 : 1;
}

void delay_line_put(DelayLine *line, Micros due, int label, const uint8_t *bytes, size_t length) {
    Parcel **place = &line->first;
    while (*place != NULL && (*place)->due <= due) {
        place = &(*place)->next;
    }
    Parcel *parcel = memory_allocate(1, sizeof *parcel + length);
    *parcel = (Parcel){.next = *place, .due = due, .label = label, .length = length};
    memcpy(parcel->bytes, bytes, length);
    *place = parcel;
}

Parcel *delay_line_take(DelayLine *line, Micros now) {
    Parcel *parcel = line->first;
    if (parcel == NULL || parcel->due > now) {
        return NULL;
    }
    line->first = parcel->next;
    return parcel;
}

void delay_line_clear(DelayLine *line) {
    while (line->first != NULL) {
        free(delay_line_take(line, INT64_MAX));
    }
}
