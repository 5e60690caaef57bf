// Most of what changes in a snapshot goes on changing as it did before. So both sides remember the
// rate at which such a field last changed, and only its residual from that course is sent. Whatever
// else has changed follows as a list. Nothing is lost: the reader gets the same values as from a
// delta.
//
// A later version may add fields to a layout, but cannot extrapolate them, because a reader can
// step over an unknown change and not over an unknown residual.
#pragma once

#include "common/protocol/delta.h"

// How much a field changes in 16 ticks.
typedef int16_t FieldRate;

typedef struct {
    uint8_t index; // In the layout.
    uint8_t bits;  // It wraps at this width.
    uint8_t order; // Of the code for its residuals. A higher one suits larger residuals.
} ExtrapolatedField;

typedef struct {
    DeltaLayout layout;
    const ExtrapolatedField *fields;
    int count;
} Extrapolation;

#define EXTRAPOLATION(all_fields, extrapolated_fields)                                             \
    ((Extrapolation){LAYOUT(all_fields), extrapolated_fields, COUNT_OF(extrapolated_fields)})

// How much older the base is.
typedef struct {
    uint32_t ticks;     // 0 for a base of zeros.
    int32_t reciprocal; // Of `ticks`, times 65,536. It spares a division for each field.
} BaseAge;

static inline BaseAge base_age(uint32_t ticks) {
    return (BaseAge){ticks, ticks != 0 ? (int32_t)(65536 / ticks) : 0};
}

// A struct as the base has it, with a rate for each extrapolated field.
typedef struct {
    const void *object;
    const FieldRate *rates;
    BaseAge age;
} MovingBase;

// Takes a difference the shorter way round.
static inline int32_t field_wrap(ExtrapolatedField field, uint32_t difference) {
    return (int32_t)(difference << (32 - field.bits)) >> (32 - field.bits);
}

static inline uint32_t rate_extrapolate(FieldRate rate, BaseAge age) {
    return (uint32_t)(((int64_t)rate * age.ticks + 8) >> 4);
}

// A leap, such as through a tunnel, says nothing of the next step and gives a rate of 0.
static inline FieldRate rate_measure(int32_t difference, BaseAge age) {
    int64_t rate = ((int64_t)difference * age.reciprocal + 2048) >> 12;
    return (FieldRate)(rate >= INT16_MIN && rate <= INT16_MAX ? rate : 0);
}

// Writes the residuals of `object` and fills in its `rates`. `rest` gets the differences that the
// residuals do not cover. Inlined with constant tables, this becomes straight code.
static inline __attribute__((always_inline)) void
residuals_write(BitWriter *writer, Extrapolation extrapolation, MovingBase base, const void *object,
                FieldRate *rates, Differences *rest) {
    delta_compare(extrapolation.layout, base.object, object, rest);
#pragma GCC unroll 32
    for (int i = 0; i < extrapolation.count; i++) {
        ExtrapolatedField field = extrapolation.fields[i];
        int32_t difference = field_wrap(field, (uint32_t)rest->values[field.index]);
        rest->values[field.index] = difference;
        rates[i] = 0;
        if (base.rates[i] != 0) {
            uint32_t residual = (uint32_t)difference - rate_extrapolate(base.rates[i], base.age);
            bits_write_golomb(writer, zigzag_encode(field_wrap(field, residual)), field.order);
            rest->mask &= ~(1U << field.index);
            rates[i] = rate_measure(difference, base.age);
        } else if (difference != 0) {
            rates[i] = rate_measure(difference, base.age);
        }
    }
}

// Applies the residuals to `object`, which must hold the base.
void residuals_read(BitReader *reader, Extrapolation extrapolation, MovingBase base, void *object);

// Fills in the rates of an object that has been read whole.
void rates_measure(Extrapolation extrapolation, MovingBase base, const void *object,
                   FieldRate *rates);
