// How the two sides agree on a protocol version, and bind that into the Noise handshake.
#pragma once

#include "common/net/noise.h"

// The size of the server's choice, which is the payload of the second Noise message.
enum { VERSION_SIZE = 2 };

// The versions that this build speaks, as the 32 bits that a connection opens with.
uint32_t handshake_offer(void);

// The newest version that both this build and the offer have, or 0 for none.
int handshake_choose_version(uint32_t offer);

bool handshake_speaks(int version);

// Starts Noise with the offer in its prologue, so that nobody in between can lower it.
void handshake_start(Noise *noise, NoiseRole role, const Identity *identity, uint32_t offer);
