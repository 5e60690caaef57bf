// Messages are streams of bits, lowest first. Numbers delimit themselves (Exp-Golomb), so
// small ones are short and a reader can step over those that it does not know.
//
// These functions run for every field of every snapshot, which is why they are inline.
#pragma once

#include "common/protocol/message.h"

#include <stdbool.h>

enum { NUMBER_ORDER = 3, SKIP_ORDER = 2 };

typedef struct {
    EncodedMessage *wire;
    uint64_t pending; // Bits that are not in the buffer yet.
    int pending_count;
    bool overflowed;
} BitWriter;

// After a failure a reader returns only zeros, so one check for each message is enough.
typedef struct {
    const uint8_t *next, *end;
    uint64_t pending;
    int pending_count;
    bool failed;
} BitReader;

static inline BitWriter bits_writer(EncodedMessage *wire) {
    wire->length = 0;
    return (BitWriter){.wire = wire};
}

// Writing four bytes at a time causes far fewer mispredicted branches than writing single bytes.
static inline void bits_drain(BitWriter *writer, int bytes) {
    size_t length = writer->wire->length;
    if (length + bytes <= MAX_MESSAGE) {
        for (int i = 0; i < bytes; i++) {
            writer->wire->bytes[length + i] = (uint8_t)(writer->pending >> 8 * i);
        }
        writer->wire->length = length + bytes;
    } else {
        writer->overflowed = true;
    }
    writer->pending >>= 8 * bytes;
    writer->pending_count -= 8 * bytes;
}

// Writes at most 32 bits.
static inline void bits_write(BitWriter *writer, uint32_t value, int count) {
    writer->pending |= (value & ((UINT64_C(1) << count) - 1)) << writer->pending_count;
    writer->pending_count += count;
    if (writer->pending_count >= 32) {
        bits_drain(writer, 4);
    }
}

// Pads the last byte with zeros. False if the message did not fit.
static inline bool bits_finish(BitWriter *writer) {
    bits_drain(writer, (writer->pending_count + 7) / 8);
    return !writer->overflowed;
}

// The numbers below 2 to the power of `order` take `order` + 1 bits.
static inline __attribute__((always_inline)) void bits_write_golomb(BitWriter *writer,
                                                                    uint32_t number, int order) {
    uint64_t raised = (uint64_t)number + (1 << order);
    int width = 63 - __builtin_clzll(raised);
    int zeros = width - order;
    if (zeros + 1 + width <= 32) {
        bits_write(writer, ((uint32_t)raised << 1 ^ 2U << width ^ 1) << zeros, zeros + 1 + width);
    } else {
        bits_write(writer, 0, zeros);
        bits_write(writer, 1, 1);
        bits_write(writer, (uint32_t)raised, width);
    }
}

static inline void bits_write_number(BitWriter *writer, uint32_t number) {
    bits_write_golomb(writer, number, NUMBER_ORDER);
}

// 0, -1, 1, -2 ... become the numbers 0, 1, 2, 3 ...
static inline uint32_t zigzag_encode(int32_t value) {
    return (uint32_t)value << 1 ^ (value < 0 ? UINT32_MAX : 0);
}

static inline int32_t zigzag_decode(uint32_t number) {
    return (int32_t)(number >> 1 ^ (number & 1 ? UINT32_MAX : 0));
}

static inline void bits_write_signed(BitWriter *writer, int32_t value) {
    bits_write_number(writer, zigzag_encode(value));
}

static inline BitReader bits_reader(const uint8_t *bytes, size_t length) {
    return (BitReader){.next = bytes, .end = bytes + length};
}

static inline uint32_t bits_fail(BitReader *reader) {
    *reader = (BitReader){.next = reader->end, .end = reader->end, .failed = true};
    return 0;
}

static inline void bits_refill(BitReader *reader) {
    while (reader->pending_count <= 48 && reader->next < reader->end) {
        reader->pending |= (uint64_t)*reader->next++ << reader->pending_count;
        reader->pending_count += 8;
    }
}

static inline uint32_t bits_read(BitReader *reader, int count) {
    bits_refill(reader);
    if (count > reader->pending_count) {
        return bits_fail(reader);
    }
    uint32_t value = (uint32_t)(reader->pending & ((UINT64_C(1) << count) - 1));
    reader->pending >>= count;
    reader->pending_count -= count;
    return value;
}

static inline uint32_t bits_read_golomb(BitReader *reader, int order) {
    bits_refill(reader);
    int zeros = __builtin_ctzll(reader->pending | UINT64_C(1) << 63);
    int width = zeros + order;
    if (width < 0 || width > 32) {
        return bits_fail(reader);
    }
    bits_read(reader, zeros + 1);
    uint64_t number = (UINT64_C(1) << width) + bits_read(reader, width) - (1 << order);
    return reader->failed || number > UINT32_MAX ? bits_fail(reader) : (uint32_t)number;
}

static inline uint32_t bits_read_number(BitReader *reader) {
    return bits_read_golomb(reader, NUMBER_ORDER);
}

// Reads a number, and fails if it exceeds `limit`.
static inline int bits_read_count(BitReader *reader, int limit) {
    uint32_t count = bits_read_number(reader);
    return (int)(count <= (uint32_t)limit ? count : bits_fail(reader));
}

static inline int32_t bits_read_signed(BitReader *reader) {
    return zigzag_decode(bits_read_number(reader));
}

// A list names some places in rising order. Each entry is a one bit and the number of places that
// it skips, and a zero bit ends the list. `*next` is the first place that is left, and starts at 0.
static inline void bits_write_entry(BitWriter *writer, int *next, int place) {
    bits_write(writer, 1, 1);
    bits_write_golomb(writer, place - *next, SKIP_ORDER);
    *next = place + 1;
}

static inline void bits_end_list(BitWriter *writer) {
    bits_write(writer, 0, 1);
}

// Moves `*place`, which starts at -1, to the list's next entry. Returns false at the list's end.
// The reader fails unless the place is below `count`.
static inline bool bits_read_entry(BitReader *reader, int *place, int count) {
    if (!bits_read(reader, 1)) {
        return false;
    }
    uint32_t skipped = bits_read_golomb(reader, SKIP_ORDER);
    if (reader->failed || skipped >= (uint32_t)(count - *place - 1)) {
        return bits_fail(reader);
    }
    *place += (int)skipped + 1;
    return true;
}
