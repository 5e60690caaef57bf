// An adaptive binary range coder. It counts the bits that it has seen in each context, and spends
// less on those that are likelier there. Like a MessageCoder, one coder either writes or reads.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// A context for symbols of n bits is an array of 2 to the power of n of these, which start as
// zeros.
typedef struct {
    uint32_t total, ones;
    // The chance of a one in 4,096ths, less a half. Working it out when the counts change keeps the
    // division from holding up the next bit.
    int32_t bias;
} BitCounts;

typedef struct {
    uint32_t low, high;
    // For reading:
    const uint8_t *next, *end;
    uint32_t window; // The four bytes before `next`.
    // For writing:
    uint8_t *bytes; // NULL in a reader.
    size_t length, capacity;
} RangeCoder;

RangeCoder range_coder_for_writing(void);

// Returns what was written, which the caller frees.
uint8_t *range_coder_finish(RangeCoder *coder, size_t *length);

// Any bytes can be read, and zeros follow their end.
RangeCoder range_coder_for_reading(const uint8_t *bytes, size_t length);

// A writer codes `symbol` and returns it. A reader ignores it and returns the one that it reads.
unsigned range_code(RangeCoder *coder, BitCounts *context, int bits, unsigned symbol);
