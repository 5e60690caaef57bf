// Encrypts and authenticates the packets that follow the handshake, and rejects replays.
//
// Each lane counts its own nonces, so that a reliable packet may arrive any time late. Reliable
// ones come in order and need no number on the wire; fast ones begin with its low 16 bits.
#pragma once

#include "common/net/noise.h"
#include "common/net/transport.h"

enum { CHANNEL_COUNTER_SIZE = 2, CHANNEL_MAX_OVERHEAD = CHANNEL_COUNTER_SIZE + NOISE_TAG_SIZE };

// Set `keys` and zero the rest before use.
typedef struct {
    SessionKeys keys;
    uint64_t sent[LANE_COUNT];
    uint64_t reliable_expected;
    uint64_t fast_expected; // One past the highest fast nonce accepted.
    uint64_t fast_window;   // Bit n: fast_expected - 1 - n has been accepted.
    uint64_t fast_accepted;
} SecureChannel;

// The share of the other side's last 64 fast packets that have not come.
float channel_recent_loss(const SecureChannel *channel);

// How many fast packets have not come, and would now be too old. One that is only late is not lost.
uint64_t channel_lost_count(const SecureChannel *channel);

// Returns the packet's length.
size_t channel_seal(SecureChannel *channel, Lane lane, const uint8_t *plain, size_t length,
                    uint8_t *out);

// Returns false, and changes nothing, for a packet that is forged, damaged, repeated or too old.
bool channel_open(SecureChannel *channel, Lane lane, const uint8_t *packet, size_t length,
                  uint8_t *plain, size_t *plain_length);
