// The updates lately sent to one client, any of which it may confirm as the next one's base.
//
// They are packed into one ring without their unused entity slots. In a crowd the ring holds
// fewer of them, and a client on a slow link is then sent whole snapshots.
#pragma once

#include "common/protocol/update.h"

enum { BASELINE_COUNT = 32, BASELINE_BYTES = 10 << 10 };

typedef struct {
    Tick tick;
    uint32_t length;
    uint64_t start; // Among all the bytes ever stored.
} Baseline;

// Zero holds none.
typedef struct {
    uint64_t stored_count, stored_bytes;
    Baseline entries[BASELINE_COUNT];
    uint8_t bytes[BASELINE_BYTES];
} Baselines;

void baselines_store(Baselines *baselines, const Update *update);

// False if there is none of that tick, or no longer.
bool baselines_find(const Baselines *baselines, Tick tick, Update *out);
