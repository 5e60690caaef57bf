// The colours that the meshes of the maze and its ground have in common.
#pragma once

enum {
    PAINT_IRON = 0x2c2a30,
    PAINT_OAK = 0x4e3624,
    PAINT_PINE = 0xa87848,
    PAINT_STONE = 0x8e8a88,
    PAINT_MARBLE = 0xd4d0cc,
    PAINT_SNOW = 0xe4e9f4,
    PAINT_FIR = 0x2a5c3a,
    PAINT_BERRY = 0xc8202c,
    PAINT_LAMPLIGHT = 0xff9c48,
};
