// The lasting key by which a server or a player is known.
#pragma once

#include "common/base/problem.h"

#include <stdint.h>

enum { KEY_SIZE = 32 };

typedef struct {
    uint8_t bytes[KEY_SIZE];
} PublicKey;

typedef struct {
    PublicKey public_key;
    uint8_t secret_key[KEY_SIZE];
} Identity;

typedef struct {
    char text[2 * KEY_SIZE + 1];
} KeyText;

Identity identity_generate(void);

// Reads the key file, which is made first if it is missing. A damaged one is left as it is.
bool identity_load(const char *path, Identity *out, Problem *problem);

bool key_equal(const PublicKey *a, const PublicKey *b);

// The whole key in hexadecimal, and back.
KeyText key_to_text(const PublicKey *key);
bool key_from_text(const char *text, PublicKey *out);

// A short form for people to compare.
KeyText key_fingerprint(const PublicKey *key);
