// Keeps what the text engine has measured and drawn. Both its memory and the engine's work in one
// frame are limited, so a flood of new text only makes some of that text appear a few frames late.
#pragma once

#include "client/ui/palette.h"
#include "common/os/text_engine.h"

#include <stddef.h>

enum {
    RUN_CACHE_SLOTS = 1024,
    RUN_CACHE_BYTES = 16 << 20,
    // Work is counted in bytes of text, with some more for each call of the engine.
    RUN_WORK_PER_FRAME = 1024,
    RUN_WORK_PER_CALL = 32,
};

// A run's measurements, or its picture in one colour.
typedef struct {
    TextRun run;     // The cache owns its text.
    Colour colour;   // 0 for measurements.
    uint64_t serial; // No other entry has had this number. 0 in a free slot.
    uint64_t last_frame;
    size_t bytes;

    float width;
    int grapheme_count;
    TextGrapheme *graphemes; // With one more for the end.

    TextPicture picture;
} CachedRun;

// Starts zeroed.
typedef struct {
    TextEngine *engine;
    bool has_tried_engine;
    uint64_t frame, last_serial;
    int work; // In this frame.
    size_t bytes;
    int slots_reached; // Those after it have never been used.
    uint32_t hashes[RUN_CACHE_SLOTS];
    CachedRun slots[RUN_CACHE_SLOTS];
} RunCache;

void run_cache_destroy(RunCache *cache);

// What was handed out in the last frame may be dropped from now on.
void run_cache_begin_frame(RunCache *cache);

// Starts the engine if this is the first call. The two functions below need one.
bool run_cache_has_engine(RunCache *cache);

// These return NULL if the answer is not known and this frame has no work or room left for it.
const CachedRun *run_cache_measure(RunCache *cache, const TextRun *run);
const CachedRun *run_cache_draw(RunCache *cache, const CachedRun *measured, Colour colour);
