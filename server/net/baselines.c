#include "server/net/baselines.h"

#include <assert.h>
#include <string.h>

static_assert(offsetof(Update, snapshot.entities[SNAPSHOT_MAX_ENTITIES]) ==
                  offsetof(Update, entity_rates),
              "the entities and their rates come last, so that the unused ones can be cut off");

enum { FIXED_PART = offsetof(Update, snapshot.entities), NO_ROOM = -1 };

static Baseline *entry_at(Baselines *baselines, int place) {
    return &baselines->entries[(baselines->oldest + place) % BASELINE_COUNT];
}

static void drop_oldest(Baselines *baselines, int count) {
    baselines->oldest = (uint8_t)((baselines->oldest + count) % BASELINE_COUNT);
    baselines->count = (uint8_t)(baselines->count - count);
}

// The ring starts again as soon as there is ample room at its beginning. On a quick link only its
// first few kilobytes are then used, which spares the cache.
static int find_room(Baselines *baselines, int length) {
    if (baselines->count == 0) {
        return 0;
    }
    int start = entry_at(baselines, 0)->start;
    int end = entry_at(baselines, baselines->count - 1)->end;
    if (end <= start) {
        return end + length <= start ? end : NO_ROOM;
    }
    if (end + length <= BASELINE_BYTES && start < end - start + 3 * length) {
        return end;
    }
    return length <= start ? 0 : NO_ROOM;
}

void baselines_store(Baselines *baselines, const Update *update) {
    uint8_t number = baselines->sent++;
    if (baselines->count > 0 &&
        (uint8_t)(number - entry_at(baselines, 0)->number) >= BASELINE_COUNT) {
        drop_oldest(baselines, 1);
    }
    size_t count = update->snapshot.entity_count;
    size_t head = FIXED_PART + count * sizeof(Entity);
    size_t rates = count * sizeof *update->entity_rates;
    int start = find_room(baselines, (int)(head + rates));
    if (start == NO_ROOM) {
        return;
    }
    memcpy(&baselines->bytes[start], update, head);
    memcpy(baselines->bytes + start + head, update->entity_rates, rates);
    *entry_at(baselines, baselines->count++) = (Baseline){.tick = update->snapshot.tick,
                                                          .start = (uint16_t)start,
                                                          .end = (uint16_t)(start + head + rates),
                                                          .number = number};
}

// A client confirms only its newest update, so it will never confirm those that it has passed over.
static void confirm(Baselines *baselines, Tick tick) {
    int passed = 0;
    while (passed < baselines->count &&
           ticks_between(entry_at(baselines, passed)->tick, tick) > 0) {
        passed++;
    }
    if (passed < baselines->count && entry_at(baselines, passed)->tick == tick) {
        entry_at(baselines, passed)->is_confirmed = true;
        drop_oldest(baselines, passed);
    } else if (!entry_at(baselines, 0)->is_confirmed) {
        drop_oldest(baselines, passed);
    } else if (passed > 0 && passed == baselines->count) {
        baselines->count = 1;
    }
}

bool baselines_find(Baselines *baselines, Tick confirmed, Update *out) {
    confirm(baselines, confirmed);
    const Baseline *entry = entry_at(baselines, 0);
    if (baselines->count == 0 || !entry->is_confirmed) {
        return false;
    }
    size_t count =
        (entry->end - entry->start - FIXED_PART) / (sizeof(Entity) + sizeof *out->entity_rates);
    size_t head = FIXED_PART + count * sizeof(Entity);
    memcpy(out, &baselines->bytes[entry->start], head);
    memcpy(out->entity_rates, baselines->bytes + entry->start + head,
           count * sizeof *out->entity_rates);
    return true;
}
