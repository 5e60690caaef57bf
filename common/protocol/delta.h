// Delta compression. A delta holds a struct's integer fields as their differences from a base: a
// mask of the fields that differ, then each difference. One table drives writing and reading.
//
// A field's index in its table identifies it on the wire, so add new ones at the end. Those that
// change most come first. A reader skips fields that are past the end of its own table.
#pragma once

#include "common/base/memory.h"
#include "common/protocol/bits.h"

enum { DELTA_MAX_FIELDS = 32 };

typedef enum { FIELD_BOOL, FIELD_I8, FIELD_U8, FIELD_I16, FIELD_U16, FIELD_32 } FieldType;

typedef struct {
    uint16_t offset;
    uint8_t type;
    uint8_t dropped_bits; // This many low bits are not sent.
} DeltaField;

typedef struct {
    const DeltaField *fields;
    int count;
} DeltaLayout;

// clang-format off
#define COARSE_FIELD(Struct, member, dropped_bits)                                                 \
    {offsetof(Struct, member),                                                                     \
     _Generic(((Struct *)0)->member, bool: FIELD_BOOL, int8_t: FIELD_I8, uint8_t: FIELD_U8,        \
              int16_t: FIELD_I16, uint16_t: FIELD_U16, int32_t: FIELD_32, uint32_t: FIELD_32),     \
     dropped_bits}
// clang-format on
#define FIELD(Struct, member) COARSE_FIELD(Struct, member, 0)
#define LAYOUT(fields) ((DeltaLayout){fields, COUNT_OF(fields)})

// Returns a field's value without its dropped bits.
static inline uint32_t field_get(DeltaField field, const void *object) {
    const void *at = (const char *)object + field.offset;
    int32_t value = 0;
    switch ((FieldType)field.type) {
    case FIELD_BOOL:
        return *(const bool *)at;
    case FIELD_I8:
        value = (int32_t) * (const int8_t *)at;
        break;
    case FIELD_U8:
        value = *(const uint8_t *)at;
        break;
    case FIELD_I16:
        value = *(const int16_t *)at;
        break;
    case FIELD_U16:
        value = *(const uint16_t *)at;
        break;
    case FIELD_32:
        value = *(const int32_t *)at;
        break;
    }
    return (uint32_t)(value >> field.dropped_bits);
}

void field_add(DeltaField field, void *object, uint32_t difference);

typedef struct {
    uint32_t mask; // Of the fields that differ.
    int32_t values[DELTA_MAX_FIELDS];
} Differences;

// Inlined with a constant layout, this becomes straight code with no table left in it.
static inline __attribute__((always_inline)) void
delta_compare(DeltaLayout layout, const void *base, const void *object, Differences *out) {
    uint32_t mask = 0;
#pragma GCC unroll 32
    for (int i = 0; i < layout.count; i++) {
        uint32_t difference =
            field_get(layout.fields[i], object) - field_get(layout.fields[i], base);
        out->values[i] = (int32_t)difference;
        mask |= (uint32_t)(difference != 0) << i;
    }
    out->mask = mask;
}

void delta_write_differences(BitWriter *writer, const Differences *differences);

static inline __attribute__((always_inline)) void
delta_write(BitWriter *writer, DeltaLayout layout, const void *base, const void *object) {
    Differences differences;
    delta_compare(layout, base, object, &differences);
    delta_write_differences(writer, &differences);
}

// Writes a delta whose base is all zeros.
void delta_write_from_zeros(BitWriter *writer, DeltaLayout layout, const void *object);

// Applies a delta to `object`, which must hold the base.
void delta_read(BitReader *reader, DeltaLayout layout, void *object);

// Writes the differences as a list, which is shorter than a mask when there are few of them.
void changes_write(BitWriter *writer, const Differences *differences);

// Applies such a list to `object`. Returns false if it was empty.
bool changes_read(BitReader *reader, DeltaLayout layout, void *object);
