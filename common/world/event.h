// Something that happened, for the feed, the log and the records.
#pragma once

#include "common/world/entity.h"

// These values are on the wire: add to the end.
typedef enum {
    EVENT_JOIN,
    EVENT_LEAVE,      // `value` is the Reason.
    EVENT_CHAT,       // With no actor, the server speaks.
    EVENT_LEVEL,      // A level began. `value` is its number.
    EVENT_CLEARED,    // `value` is the milliseconds that the level took.
    EVENT_LOST,       // `value` is the level's number.
    EVENT_MATCH_OVER, // The actor won. `value` is their score.
    EVENT_TOKEN,      // Never sent: each client notices it in its snapshots.
    EVENT_CAUGHT,     // `other` is the snowman.
    EVENT_THAW,       // The actor thawed `other`, and earned `value` points.
    EVENT_RESPAWN,    // It cost `value` points.
    EVENT_STUN,       // The actor's marble hit the snowman `other`.
    EVENT_MARK,       // The actor points the others to `place`.
    EVENT_KIND_COUNT,
} EventKind;

typedef struct {
    EventKind kind;
    PlayerId actor;
    EntityId other;
    Point place;
    int32_t value;
} Event;
