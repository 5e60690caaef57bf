// The message that the server sends continually. It holds a snapshot, as its delta from one that
// the client has confirmed, and acknowledges the client's inputs.
//
// Version 1 of the protocol writes it as plain deltas, and version 2 as a brief snapshot, which
// extrapolates from the base. Both carry exactly the same values.
#pragma once

#include "common/protocol/extrapolation.h"
#include "common/protocol/inputs.h"

typedef struct {
    InputNumber next; // The snapshot shows the effect of every input before this one.
    uint8_t waiting;  // How many more have arrived.
    // The shortest that the input queue has been since the last update. At 0 the player stood still
    // for lack of an input. The client adjusts its tick rate by this.
    uint8_t fewest;
} InputAck;

enum { MOTION_RATES = 14, STATE_RATES = 2, ENTITY_RATES = 4 };

// Encoding or decoding a brief snapshot fills in the rates, which
// matter only when the update becomes a base.
typedef struct {
    InputAck ack;
    FieldRate motion_rates[MOTION_RATES], state_rates[STATE_RATES];
    Snapshot snapshot;
    FieldRate entity_rates[SNAPSHOT_MAX_ENTITIES][ENTITY_RATES]; // In the order of the entities.
} Update;

typedef struct {
    Tick tick;
    bool has_base;
    Tick base;
} UpdateHeader;

// `base` is an earlier update, or NULL. In the rare case that the entities do not all fit one
// message, those with the lowest ids, which are players, are taken out of `update`.
void update_encode(Update *update, const Update *base, int version, EncodedMessage *out);

// Whether a message from the server is an update, of any version.
static inline bool message_is_update(const uint8_t *bytes, size_t length) {
    return length > 0 && (bytes[0] == SERVER_SNAPSHOT || bytes[0] == SERVER_BRIEF_SNAPSHOT);
}

// Reads which base is needed to decode the update. `near` is any recent tick.
bool update_decode_header(const uint8_t *bytes, size_t length, Tick near, UpdateHeader *out);

// An update that this accepts is safe to predict from and to draw, whoever sent it.
bool update_decode(const uint8_t *bytes, size_t length, Tick near, const Update *base, Update *out);
