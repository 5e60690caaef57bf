#include "server/net/baselines.h"

#include "common/base/memory.h"
#include "common/base/prefetch.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static_assert(offsetof(Update, snapshot.entities[SNAPSHOT_MAX_ENTITIES]) ==
                  offsetof(Update, entity_rates),
              "the entities and their rates come last, so that the unused ones can be cut off");

enum {
    FIXED_PART = offsetof(Update, snapshot.entities),
    // With few sizes in use, the spare block mostly has the right one.
    BLOCK_STEP = 512,
};

static void drop(Baselines *baselines, int first, int count) {
    Baseline *dropped = &baselines->entries[first];
    for (int i = 0; i < count; i++) {
        baselines->total_length -= dropped[i].length;
        free(baselines->spare);
        baselines->spare = dropped[i].bytes;
    }
    baselines->count -= count;
    memmove(dropped, dropped + count, (baselines->count - first) * sizeof *dropped);
}

void baselines_clear(Baselines *baselines) {
    drop(baselines, 0, baselines->count);
    free(baselines->spare);
    baselines->spare = NULL;
}

void baselines_store(Baselines *baselines, const Update *update) {
    uint8_t number = baselines->sent++;
    if (baselines->count > 0 &&
        (uint8_t)(number - baselines->entries[0].number) >= BASELINE_COUNT) {
        drop(baselines, 0, 1);
    }
    size_t count = update->snapshot.entity_count;
    size_t head = FIXED_PART + count * sizeof(Entity);
    uint16_t length = (uint16_t)(head + count * sizeof *update->entity_rates);
    if (baselines->total_length + length > BASELINE_BYTES) {
        return;
    }
    uint8_t *bytes =
        memory_resize(baselines->spare, (length + BLOCK_STEP - 1) / BLOCK_STEP, BLOCK_STEP);
    baselines->spare = NULL;
    memcpy(bytes, update, head);
    memcpy(bytes + head, update->entity_rates, length - head);
    baselines->total_length += length;
    baselines->entries[baselines->count++] = (Baseline){
        .tick = update->snapshot.tick, .length = length, .number = number, .bytes = bytes};
}

// A client confirms only its newest update, so it will never confirm those that it has passed over.
static void confirm(Baselines *baselines, Tick tick) {
    Baseline *entries = baselines->entries;
    int passed = 0;
    while (passed < baselines->count && ticks_between(entries[passed].tick, tick) > 0) {
        passed++;
    }
    if (passed < baselines->count && entries[passed].tick == tick) {
        entries[passed].is_confirmed = true;
        drop(baselines, 0, passed);
    } else if (!entries[0].is_confirmed) {
        drop(baselines, 0, passed);
    } else if (passed > 0 && passed == baselines->count) {
        drop(baselines, 1, passed - 1);
    }
}

bool baselines_find(Baselines *baselines, Tick confirmed, Update *out) {
    confirm(baselines, confirmed);
    const Baseline *entry = &baselines->entries[0];
    if (baselines->count == 0 || !entry->is_confirmed) {
        return false;
    }
    size_t count = (entry->length - FIXED_PART) / (sizeof(Entity) + sizeof *out->entity_rates);
    size_t head = FIXED_PART + count * sizeof(Entity);
    memcpy(out, entry->bytes, head);
    memcpy(out->entity_rates, entry->bytes + head, entry->length - head);
    return true;
}

void baselines_prefetch(const Baselines *baselines) {
    for (int i = 0; i < 2 && i < baselines->count; i++) {
        prefetch(baselines->entries[i].bytes, baselines->entries[i].length);
    }
}
