// A tick as its low 16 bits. The reader supplies the rest from a tick that it knows to be near.
#pragma once

#include "common/protocol/bits.h"
#include "common/world/snapshot.h"

static inline void short_tick_write(BitWriter *writer, Tick tick) {
    bits_write(writer, tick, 16);
}

static inline Tick short_tick_read(BitReader *reader, Tick near) {
    return near + (Tick)(int16_t)(bits_read(reader, 16) - near);
}
