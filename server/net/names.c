#include "server/net/names.h"

#include "common/base/memory.h"
#include "common/base/random.h"
#include "common/base/text.h"

#include <stdio.h>
#include <string.h>

enum {
    SKELETON_CAPACITY = 4 * NAME_CAPACITY,
    // In a crowd with one name, counting up from 2 would cost a search for each namesake.
    LAST_SMALL_NUMBER = 9,
};

uint64_t name_hash(const char *name) {
    char skeleton[SKELETON_CAPACITY];
    text_skeleton(skeleton, sizeof skeleton, name);
    uint64_t hash = 0;
    for (const char *at = skeleton; *at != '\0'; at++) {
        hash = random_mix(hash + (unsigned char)*at);
    }
    return hash | 1;
}

static bool is_taken(const char *name, const uint64_t *hashes, int count) {
    uint64_t hash = name_hash(name);
    for (int i = 0; i < count; i++) {
        if (hashes[i] == hash) {
            return true;
        }
    }
    return false;
}

static void write_numbered(char out[NAME_CAPACITY], const char *name, int number) {
    char suffix[16];
    size_t suffix_length = snprintf(suffix, sizeof suffix, " %d", number);
    text_copy(out, NAME_CAPACITY - suffix_length, name);
    memcpy(&out[strlen(out)], suffix, suffix_length + 1);
}

void name_make_distinct(char out[NAME_CAPACITY], const char *wanted, PlayerId id,
                        const uint64_t *taken_hashes, int taken_count) {
    bool is_blank = name_hash(wanted) == name_hash("");
    const char *name = is_blank ? "Player" : wanted;
    text_copy(out, NAME_CAPACITY, name);
    for (int attempt = 2; is_taken(out, taken_hashes, taken_count); attempt++) {
        int number = attempt <= LAST_SMALL_NUMBER
                         ? attempt
                         : id + (attempt - LAST_SMALL_NUMBER - 1) * MAX_PLAYERS;
        write_numbered(out, name, number);
    }
}

uint32_t colour_for_player(PlayerId id) {
    // Bright enough for a night scene, and far apart in hue from one id to the next.
    static const uint32_t colours[] = {
        0xe5484d, 0x3e9bf4, 0x46c06a, 0xf5b93a, 0xa974f0,
        0x2fd0c8, 0xf27d35, 0xf06ebc, 0xb4d83c, 0x6a72f5,
    };
    return colours[(id - 1) % COUNT_OF(colours)];
}
