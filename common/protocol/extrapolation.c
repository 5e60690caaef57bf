#include "common/protocol/extrapolation.h"

void residuals_read(BitReader *reader, Extrapolation extrapolation, MovingBase base, void *object) {
    for (int i = 0; i < extrapolation.count; i++) {
        if (base.rates[i] != 0) {
            ExtrapolatedField field = extrapolation.fields[i];
            int32_t residual = zigzag_decode(bits_read_golomb(reader, field.order));
            field_add(extrapolation.layout.fields[field.index], object,
                      rate_extrapolate(base.rates[i], base.age) + (uint32_t)residual);
        }
    }
}

void rates_measure(Extrapolation extrapolation, MovingBase base, const void *object,
                   FieldRate *rates) {
    for (int i = 0; i < extrapolation.count; i++) {
        DeltaField field = extrapolation.layout.fields[extrapolation.fields[i].index];
        uint32_t difference = field_get(field, object) - field_get(field, base.object);
        rates[i] = rate_measure(field_wrap(extrapolation.fields[i], difference), base.age);
    }
}
