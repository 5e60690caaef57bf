#include "server/records/cache.h"

#include <stdlib.h>

void cache_apply(RecordsCache *cache, const Change *change) {
    if (change->kind == CHANGE_ADD_ENTRY) {
        access_list_put(&cache->lists[change->list], &change->entry);
    } else if (change->kind == CHANGE_REMOVE_ENTRY) {
        access_list_remove(&cache->lists[change->list], change->entry.target);
    }
}

const CategoryLeaders *cache_leaders(const RecordsCache *cache, const Category *category) {
    static const CategoryLeaders empty = {0};
    for (int i = 0; i < cache->category_count; i++) {
        if (category_equal(&cache->categories[i].category, category)) {
            return &cache->categories[i];
        }
    }
    return &empty;
}

void cache_destroy(RecordsCache *cache) {
    for (int i = 0; i < LIST_COUNT; i++) {
        access_list_destroy(&cache->lists[i]);
    }
    free(cache->categories);
    *cache = (RecordsCache){0};
}
