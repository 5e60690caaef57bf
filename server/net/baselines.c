#include "server/net/baselines.h"

#include <assert.h>
#include <string.h>

static_assert(offsetof(Update, snapshot.entities[SNAPSHOT_MAX_ENTITIES]) == sizeof(Update),
              "the entities come last, so that the unused ones can be cut off");

void baselines_store(Baselines *baselines, const Update *update) {
    size_t length =
        offsetof(Update, snapshot.entities) + update->snapshot.entity_count * sizeof(Entity);
    size_t room_before_end = BASELINE_BYTES - baselines->stored_bytes % BASELINE_BYTES;
    uint64_t start = baselines->stored_bytes + (length > room_before_end ? room_before_end : 0);
    memcpy(&baselines->bytes[start % BASELINE_BYTES], update, length);
    baselines->stored_bytes = start + length;
    baselines->entries[baselines->stored_count++ % BASELINE_COUNT] =
        (Baseline){.tick = update->snapshot.tick, .length = (uint32_t)length, .start = start};
}

bool baselines_find(const Baselines *baselines, Tick tick, Update *out) {
    for (uint64_t age = 1; age <= BASELINE_COUNT && age <= baselines->stored_count; age++) {
        const Baseline *entry =
            &baselines->entries[(baselines->stored_count - age) % BASELINE_COUNT];
        if (baselines->stored_bytes - entry->start > BASELINE_BYTES) {
            return false;
        }
        if (entry->tick == tick) {
            memcpy(out, &baselines->bytes[entry->start % BASELINE_BYTES], entry->length);
            return true;
        }
    }
    return false;
}
