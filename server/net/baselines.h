// The updates that were recently sent to one client. The newest of them that the client has
// confirmed is the baseline against which the next update is delta-compressed.
//
// They are packed into one ring buffer without their unused entity slots. In a crowd and on a slow
// link the ring cannot hold all that are on their way. It then keeps the older ones and lets some
// go unstored, because a baseline that is a little older costs far less than having none.
#pragma once

#include "common/protocol/update.h"

// A baseline is one of the last BASELINE_COUNT updates that were sent, which every client keeps.
enum { BASELINE_COUNT = 32, BASELINE_BYTES = 12 << 10 };

typedef struct {
    Tick tick;
    uint16_t start, end; // In `bytes`.
    uint8_t number;      // The value of `sent` when it was sent.
    bool is_confirmed;
} Baseline;

// A zeroed one is empty.
typedef struct {
    uint8_t sent; // Counts the updates, stored or not, and wraps.
    uint8_t oldest, count;
    Baseline entries[BASELINE_COUNT];
    uint8_t bytes[BASELINE_BYTES];
} Baselines;

// Call it for every update that is sent.
void baselines_store(Baselines *baselines, const Update *update);

// Notes that the client has the update of that tick, and copies out the newest stored one that it
// is known to have. Returns false if there is none.
bool baselines_find(Baselines *baselines, Tick confirmed, Update *out);
