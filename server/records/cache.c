#include "server/records/cache.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FILE_PREFIX "file-"

MazeKey maze_key_of_date(Date date) {
    MazeKey key = {""};
    if (date != NO_DATE) {
        snprintf(key.text, sizeof key.text, "daily-%s", date_text(date).text);
    }
    return key;
}

MazeKey maze_key_of_file(const char *digest) {
    MazeKey key;
    snprintf(key.text, sizeof key.text, FILE_PREFIX "%s", digest);
    return key;
}

bool maze_key_is_of_file(const MazeKey *key) {
    return strncmp(key->text, FILE_PREFIX, strlen(FILE_PREFIX)) == 0;
}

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
        const Category *other = &cache->categories[i].category;
        if (other->mode == category->mode && strcmp(other->variant, category->variant) == 0 &&
            strcmp(other->maze.text, category->maze.text) == 0 &&
            other->is_assisted == category->is_assisted) {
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
