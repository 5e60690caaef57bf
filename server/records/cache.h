// What the server keeps in memory of its records, and the changes that can be made to them.
#pragma once

#include "common/world/level.h"
#include "server/records/access_list.h"
#include "server/records/category.h"

typedef struct {
    int64_t visits, seconds, tokens, levels, catches, wins;
} Totals;

// Whether they show more than that the player was there.
static inline bool totals_show_play(const Totals *totals) {
    return totals->tokens + totals->levels + totals->catches + totals->wins > 0;
}

typedef struct {
    Category category;
    Leaderboard leaders;
    KeyText keys[LEADERBOARD_ROWS];
    Totals totals[LEADERBOARD_ROWS]; // Each row's player's totals in all categories.
} CategoryLeaders;

// Zeroed, it is empty.
typedef struct {
    AccessList lists[LIST_COUNT];
    CategoryLeaders *categories; // There is one for each category that has a record.
    int category_count;
} RecordsCache;

// What a player has done since their last PlayerResult.
typedef struct {
    PublicKey key;
    char name[NAME_CAPACITY];
    Totals gained;
    Category category;
    int32_t level; // The level that was just cleared, or 0.
    int32_t time_ms;
    bool is_best; // Saving sets this if it is the player's best result in the category.
} PlayerResult;

typedef enum {
    CHANGE_RESULT,
    CHANGE_ADD_ENTRY,
    CHANGE_REMOVE_ENTRY,
    CHANGE_FORGET, // Removes the totals and bests of the key that is the entry's target.
} ChangeKind;

typedef struct {
    ChangeKind kind;
    UnixTime time;
    AccessListKind list; // The list that `entry` is added to or removed from.
    union {
        PlayerResult result;
        AccessEntry entry;
    };
} Change;

// Applies a change of a list at once. Any other shows only once the database has ranked anew.
void cache_apply(RecordsCache *cache, const Change *change);

// The result has no rows if nobody has set a record in that category.
const CategoryLeaders *cache_leaders(const RecordsCache *cache, const Category *category);

void cache_destroy(RecordsCache *cache);
