#include "common/net/handshake.h"

#include "common/base/integer.h"
#include "common/net/bytes.h"
#include "common/protocol/wire.h"

#include <sodium.h>

enum { OLDEST_VERSION = 1 };

uint32_t handshake_offer(void) {
    return OLDEST_VERSION << 16 | PROTOCOL_VERSION;
}

int handshake_choose_version(uint32_t offer) {
    int oldest = int_max((int)(offer >> 16), OLDEST_VERSION);
    int newest = int_min((int)(offer & 0xffff), PROTOCOL_VERSION);
    return newest >= oldest ? newest : 0;
}

bool handshake_speaks(int version) {
    return version >= OLDEST_VERSION && version <= PROTOCOL_VERSION;
}

void handshake_start(Noise *noise, NoiseRole role, const Identity *identity, uint32_t offer) {
    uint8_t prologue[12] = "snowmaze";
    bytes_put(&prologue[8], offer, 4);
    Identity ephemeral = identity_generate();
    noise_start(noise, role, identity, &ephemeral, prologue, sizeof prologue);
    sodium_memzero(&ephemeral, sizeof ephemeral);
}
