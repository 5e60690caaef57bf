#include "client/ui/text/run_cache.h"

#include "common/base/integer.h"
#include "common/base/memory.h"
#include "common/base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// A picture reaches this many ems above and below the baseline and beyond each end. That holds the
// marks of any script, and cuts a stack of accents off before the letters of the next line.
#define ROOM_ABOVE 1.15F
#define ROOM_BELOW 0.5F
#define ROOM_BESIDE 0.25F

enum { WIDEST_PICTURE = 4096 };

static void drop(RunCache *cache, CachedRun *entry) {
    cache->bytes -= entry->bytes;
    free((char *)entry->run.text);
    free(entry->graphemes);
    free(entry->picture.pixels);
    *entry = (CachedRun){0};
}

void run_cache_destroy(RunCache *cache) {
    for (int i = 0; i < cache->slots_reached; i++) {
        drop(cache, &cache->slots[i]);
    }
    if (cache->engine != NULL) {
        text_engine_close(cache->engine);
    }
    free(cache);
}

void run_cache_begin_frame(RunCache *cache) {
    cache->frame++;
    cache->work = 0;
}

bool run_cache_has_engine(RunCache *cache) {
    if (!cache->has_tried_engine) {
        cache->has_tried_engine = true;
        cache->engine = text_engine_open();
    }
    return cache->engine != NULL;
}

static bool is_same_run(const TextRun *a, const TextRun *b) {
    return a->length == b->length && a->pixels == b->pixels && a->bold == b->bold &&
           a->right_to_left == b->right_to_left && memcmp(a->text, b->text, a->length) == 0;
}

static CachedRun *find(RunCache *cache, const TextRun *run, Colour colour) {
    uint32_t hash = (uint32_t)text_hash(run->text, run->length);
    for (int i = 0; i < cache->slots_reached; i++) {
        CachedRun *entry = &cache->slots[i];
        if (cache->hashes[i] == hash && entry->colour == colour && is_same_run(&entry->run, run)) {
            entry->last_frame = cache->frame;
            return entry;
        }
    }
    return NULL;
}

// False if this frame has used every entry.
static bool drop_least_recent(RunCache *cache) {
    CachedRun *oldest = NULL;
    for (CachedRun *entry = cache->slots; entry < cache->slots + cache->slots_reached; entry++) {
        if (entry->serial != 0 &&
            entry->last_frame < (oldest != NULL ? oldest->last_frame : cache->frame)) {
            oldest = entry;
        }
    }
    if (oldest != NULL) {
        drop(cache, oldest);
    }
    return oldest != NULL;
}

// Returns RUN_CACHE_SLOTS if none is free.
static int free_slot(const RunCache *cache) {
    int slot = 0;
    while (slot < RUN_CACHE_SLOTS && cache->slots[slot].serial != 0) {
        slot++;
    }
    return slot;
}

// Returns an entry for the engine to fill, which may hold `bytes` besides its text.
static CachedRun *add(RunCache *cache, const TextRun *run, Colour colour, size_t bytes) {
    if (cache->work >= RUN_WORK_PER_FRAME) {
        return NULL;
    }
    cache->work += RUN_WORK_PER_CALL + run->length;
    bytes += run->length;
    while (cache->bytes + bytes > RUN_CACHE_BYTES || free_slot(cache) == RUN_CACHE_SLOTS) {
        if (!drop_least_recent(cache)) {
            return NULL;
        }
    }
    int slot = free_slot(cache);
    cache->slots_reached = int_max(cache->slots_reached, slot + 1);
    cache->bytes += bytes;
    cache->hashes[slot] = (uint32_t)text_hash(run->text, run->length);
    CachedRun *entry = &cache->slots[slot];
    *entry = (CachedRun){*run, colour, ++cache->last_serial, cache->frame, .bytes = bytes};
    entry->run.text = text_duplicate(run->text, run->length);
    return entry;
}

const CachedRun *run_cache_measure(RunCache *cache, const TextRun *run) {
    CachedRun *entry = find(cache, run, 0);
    if (entry != NULL) {
        return entry;
    }
    size_t most = (size_t)run->length + 1;
    entry = add(cache, run, 0, most * sizeof(TextGrapheme));
    if (entry == NULL) {
        return NULL;
    }
    entry->graphemes = memory_allocate(most, sizeof(TextGrapheme));
    for (int32_t at = 0; at < run->length;) {
        at += (int32_t)text_grapheme_length(entry->run.text + at);
        entry->graphemes[++entry->grapheme_count].offset = at;
    }
    entry->width =
        text_engine_measure(cache->engine, &entry->run, entry->graphemes, entry->grapheme_count);
    return entry;
}

static TextPicture picture_for(const CachedRun *measured) {
    float em = (float)measured->run.pixels;
    TextPicture picture = {.left = (int)ceilf(ROOM_BESIDE * em),
                           .baseline = (int)lroundf(ROOM_ABOVE * em)};
    picture.width = int_clamp((int)ceilf(measured->width) + 2 * picture.left, 1, WIDEST_PICTURE);
    picture.height = picture.baseline + (int)lroundf(ROOM_BELOW * em);
    return picture;
}

const CachedRun *run_cache_draw(RunCache *cache, const CachedRun *measured, Colour colour) {
    colour |= 0xFF; // One picture serves while its text fades.
    CachedRun *entry = find(cache, &measured->run, colour);
    if (entry != NULL) {
        return entry;
    }
    TextPicture picture = picture_for(measured);
    size_t bytes = (size_t)4 * picture.width * picture.height;
    entry = add(cache, &measured->run, colour, bytes);
    if (entry == NULL) {
        return NULL;
    }
    entry->picture = picture;
    entry->picture.pixels = memory_allocate(bytes, 1);
    text_engine_draw(cache->engine, &entry->run, colour >> 8, &entry->picture);
    return entry;
}
