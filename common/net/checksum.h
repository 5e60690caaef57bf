// Finds accidental damage. It is no defence against a forger.
#pragma once

#include <stddef.h>
#include <stdint.h>

// The CRC-32 of zlib and PNG.
uint32_t checksum_of(const uint8_t *bytes, size_t length);
