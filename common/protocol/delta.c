#include "common/protocol/delta.h"

void delta_write_differences(BitWriter *writer, const Differences *differences) {
    BitWriter local =
        *writer; // No byte that is written can alias a copy, so it stays in registers.
    bits_write_number(&local, differences->mask);
    for (uint32_t mask = differences->mask; mask != 0; mask &= mask - 1) {
        bits_write_signed(&local, differences->values[__builtin_ctz(mask)]);
    }
    *writer = local;
}

void delta_write_from_zeros(BitWriter *writer, DeltaLayout layout, const void *object) {
    Differences differences = {0};
    for (int i = 0; i < layout.count; i++) {
        differences.values[i] = (int32_t)field_get(layout.fields[i], object);
        differences.mask |= (uint32_t)(differences.values[i] != 0) << i;
    }
    delta_write_differences(writer, &differences);
}

void field_add(DeltaField field, void *object, uint32_t difference) {
    void *at = (char *)object + field.offset;
    uint32_t value = (field_get(field, object) + difference) << field.dropped_bits;
    switch ((FieldType)field.type) {
    case FIELD_BOOL:
        *(bool *)at = value != 0;
        break;
    case FIELD_I8:
    case FIELD_U8:
        *(uint8_t *)at = (uint8_t)value;
        break;
    case FIELD_I16:
    case FIELD_U16:
        *(uint16_t *)at = (uint16_t)value;
        break;
    case FIELD_32:
        *(uint32_t *)at = value;
        break;
    }
}

void delta_read(BitReader *reader, DeltaLayout layout, void *object) {
    for (uint32_t mask = bits_read_number(reader); mask != 0; mask &= mask - 1) {
        int index = __builtin_ctz(mask);
        uint32_t difference = (uint32_t)bits_read_signed(reader);
        if (index < layout.count) {
            field_add(layout.fields[index], object, difference);
        }
    }
}

void changes_write(BitWriter *writer, const Differences *differences) {
    int next = 0;
    for (uint32_t mask = differences->mask; mask != 0; mask &= mask - 1) {
        bits_write_entry(writer, &next, __builtin_ctz(mask));
        bits_write_signed(writer, differences->values[__builtin_ctz(mask)]);
    }
    bits_end_list(writer);
}

bool changes_read(BitReader *reader, DeltaLayout layout, void *object) {
    enum { MAX_FIELDS = 256 }; // That a later version may have.
    int index = -1;
    while (bits_read_entry(reader, &index, MAX_FIELDS)) {
        uint32_t difference = (uint32_t)bits_read_signed(reader);
        if (index < layout.count) {
            field_add(layout.fields[index], object, difference);
        }
    }
    return index >= 0;
}
