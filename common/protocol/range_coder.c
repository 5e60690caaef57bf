#include "common/protocol/range_coder.h"

#include "common/base/memory.h"

RangeCoder range_coder_for_writing(void) {
    enum { FIRST_CAPACITY = 1024 };
    return (RangeCoder){.high = UINT32_MAX,
                        .bytes = memory_allocate(FIRST_CAPACITY, 1),
                        .capacity = FIRST_CAPACITY};
}

static void write_byte(RangeCoder *coder, uint32_t byte) {
    if (coder->length == coder->capacity) {
        coder->capacity *= 2;
        coder->bytes = memory_resize(coder->bytes, coder->capacity, 1);
    }
    coder->bytes[coder->length++] = (uint8_t)byte;
}

// The top bytes of `low` and `high` differ, so this byte and the zeros after it lie between them.
uint8_t *range_coder_finish(RangeCoder *coder, size_t *length) {
    write_byte(coder, coder->high >> 24);
    *length = coder->length;
    return coder->bytes;
}

static void read_byte(RangeCoder *coder) {
    coder->window = coder->window << 8 | (coder->next < coder->end ? *coder->next++ : 0);
}

RangeCoder range_coder_for_reading(const uint8_t *bytes, size_t length) {
    RangeCoder coder = {.high = UINT32_MAX, .next = bytes, .end = bytes + length};
    for (size_t i = 0; i < sizeof coder.window; i++) {
        read_byte(&coder);
    }
    return coder;
}

static void shift_out_byte(RangeCoder *coder) {
    if (coder->bytes != NULL) {
        write_byte(coder, coder->low >> 24);
    } else {
        read_byte(coder);
    }
    coder->low <<= 8;
    coder->high = coder->high << 8 | 0xff;
}

// Each value counts as seen half a time more than it was. The bits are as good as random, so they
// select by a mask and not by a branch.
static uint32_t code_bit(RangeCoder *coder, BitCounts *counts, uint32_t given) {
    enum { EVEN_CHANCE = 2048 };
    uint32_t low = coder->low;
    uint32_t high = coder->high;
    uint32_t middle =
        low + (uint32_t)((uint64_t)(high - low) * (uint32_t)(EVEN_CHANCE + counts->bias) >> 12);
    uint32_t bit = coder->bytes != NULL ? given : coder->window <= middle;
    coder->low = low + ((middle + 1 - low) & (bit - 1));
    coder->high = middle + ((high - middle) & (bit - 1));
    counts->total++;
    counts->ones += bit;
    counts->bias =
        (int32_t)(EVEN_CHANCE * (2 * counts->ones + 1) / (counts->total + 1)) - EVEN_CHANCE;
    while ((coder->low ^ coder->high) >> 24 == 0) {
        shift_out_byte(coder);
    }
    return bit;
}

// The bits go highest first, and each has its own counts for every value of those before it.
unsigned range_code(RangeCoder *coder, BitCounts *context, int bits, unsigned symbol) {
    unsigned node = 1;
    for (int place = bits - 1; place >= 0; place--) {
        node = 2 * node + code_bit(coder, &context[node], symbol >> place & 1);
    }
    return node - (1U << bits);
}
