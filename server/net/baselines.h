// The updates that were recently sent to one client. The newest of them that the client has
// confirmed is the baseline against which the next update is delta-compressed.
//
// Each has a block of memory without its unused entity slots, so a client on a quick link takes
// room for only two or three. In a crowd and on a slow link, not all that are on their way fit the
// limit. The older ones are then kept and some go unstored, because a baseline that is a little
// older costs far less than having none.
#pragma once

#include "common/protocol/update.h"

// A baseline is one of the last BASELINE_COUNT updates that were sent, which every client keeps.
enum { BASELINE_COUNT = 32, BASELINE_BYTES = 12 << 10 };

typedef struct {
    Tick tick;
    uint16_t length;
    uint8_t number; // The value of `sent` when it was sent.
    bool is_confirmed;
    uint8_t *bytes;
} Baseline;

// A zeroed one is empty.
typedef struct {
    uint8_t sent; // Counts the updates, stored or not, and wraps.
    int count, total_length;
    uint8_t *spare;                   // The block that was dropped last, or NULL.
    Baseline entries[BASELINE_COUNT]; // The oldest is first.
} Baselines;

void baselines_clear(Baselines *baselines);

// Call it for every update that is sent.
void baselines_store(Baselines *baselines, const Update *update);

// Notes that the client has the update of that tick, and copies out the newest stored one that it
// is known to have. Returns false if there is none.
bool baselines_find(Baselines *baselines, Tick confirmed, Update *out);

// Prefetches the two oldest, which on a quick link are the next to be dropped and to be found.
void baselines_prefetch(const Baselines *baselines);
