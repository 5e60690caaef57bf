// Writes or reads, as it was set up to, so that one function describes a message in both
// directions and the two cannot drift apart. For reading, the message starts as zeros.
#pragma once

#include "common/protocol/record.h"
#include "common/world/profile.h"

typedef struct {
    bool writing;
    BitWriter writer;
    BitReader reader;
} Coder;

Coder coder_for_writing(Wire *out, int kind);
Coder coder_for_reading(const uint8_t *bytes, size_t length, int *kind);

// Whether the whole message was there. Whatever follows it is for later versions.
bool coder_finish(Coder *coder);

// A record, with zeros as its base.
void code_record(Coder *coder, RecordLayout layout, void *record);

void code_count(Coder *coder, int *count, int limit);
void code_bytes(Coder *coder, uint8_t *bytes, int *count, int limit);

// Exactly as it is, such as a password.
void code_string(Coder *coder, char *text, size_t capacity);

// Made plain on reading, since people will be shown it.
void code_text(Coder *coder, char *text, size_t capacity);

void code_profile(Coder *coder, Profile *profile);
