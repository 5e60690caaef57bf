#include "common/net/checksum.h"

#include <enet/enet.h>

uint32_t checksum_of(const uint8_t *bytes, size_t length) {
    ENetBuffer buffer = {.data = (void *)bytes, .dataLength = length};
    return ENET_NET_TO_HOST_32(enet_crc32(&buffer, 1));
}
