// The handshake Noise_XX_25519_ChaChaPoly_SHA256, as revision 34 of the Noise specification has it:
//
//   -> e
//   <- e, ee, s, es
//   -> s, se
//
// The client writes first, and the two sides take turns.
#pragma once

#include "common/net/identity.h"

#include <stddef.h>

enum {
    NOISE_TAG_SIZE = 16,
    NOISE_MAX_OVERHEAD = 2 * KEY_SIZE + 2 * NOISE_TAG_SIZE, // Of a handshake message.
};

typedef struct {
    uint8_t bytes[KEY_SIZE];
} CipherKey;

typedef struct {
    CipherKey send, receive;
} SessionKeys;

typedef enum { NOISE_CLIENT, NOISE_SERVER } NoiseRole;

typedef struct {
    NoiseRole role;
    int messages_done;
    Identity lasting, ephemeral;
    PublicKey remote_lasting; // Proven once the message that carries it has been read.
    PublicKey remote_ephemeral;
    uint8_t hash[KEY_SIZE];
    CipherKey chain, key;
    bool has_key;
    uint64_t nonce;
} Noise;

// `ephemeral` must be fresh, and never used again.
void noise_start(Noise *noise, NoiseRole role, const Identity *lasting, const Identity *ephemeral,
                 const uint8_t *prologue, size_t prologue_length);

// Writes the next message and returns its length, or 0 if the other side's key is unusable.
size_t noise_write(Noise *noise, const uint8_t *payload, size_t length, uint8_t *out);

// Reads the next message. `payload` needs room for `length` bytes. After false, give up.
bool noise_read(Noise *noise, const uint8_t *message, size_t length, uint8_t *payload,
                size_t *payload_length);

// After the third message: derives the keys and wipes the handshake.
SessionKeys noise_finish(Noise *noise);

// Noise's cipher, for the messages that follow. Sealing adds NOISE_TAG_SIZE bytes.
void noise_seal(const CipherKey *key, uint64_t nonce, const uint8_t *plain, size_t length,
                uint8_t *out);
bool noise_open(const CipherKey *key, uint64_t nonce, const uint8_t *sealed, size_t length,
                uint8_t *out);
