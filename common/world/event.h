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
    EVENT_MATCH_OVER, // `value` is the best score. The actor is the first who has it.
    EVENT_TOKEN,      // Never sent: each client notices it in its snapshots.
    EVENT_CAUGHT,     // `other` is the snowman, or the hunter.
    EVENT_THAW,       // The actor thawed `other`, and earned `value` points.
    EVENT_RESPAWN,    // It cost `value` points.
    EVENT_STUN,       // The actor's marble or snowball hit the snowman `other`.
    EVENT_MARK,       // The actor points the others to `place`.
    EVENT_ROUND_OVER, // `value` is its number. The actor, if any, made the most points in it.
    EVENT_BLIZZARD,   // It has begun.
    EVENT_HUNTER,     // The actor is a hunter in this round.
    EVENT_THROW,
    EVENT_SPLAT,      // The actor's snowball burst on a wall or the ground. `value` is its height.
    EVENT_HIT,        // The actor's snowball hit the player `other`. `value` is 1 if they stagger.
    EVENT_SPILL,      // The actor lost `value` tokens because of `other`.
    EVENT_PICK_UP,    // The actor took a spilled token.
    EVENT_BANK,       // The actor banked a load at the bonfire `other`, for `value` points.
    EVENT_GIFT_TAKEN, // `value` is the Gift.
    EVENT_GIFT_USED,  // `value` is the Gift.
    EVENT_SLIP,       // The actor slipped on the ice that `other` laid.
    EVENT_MELT,       // The actor's torch melted the snowman `other` into `value` tokens.
    EVENT_EMOTE,      // The actor shows the emote of their profile. It is sent like chat.
    EVENT_LEVER,      // The actor pulled the lever in the cell at `place`.
    EVENT_TUNNEL,     // The actor came out of a tunnel at `place`.
    EVENT_LIFE_LOST,  // `value` is how many the actor has left.
    EVENT_WAY_OUT_OPEN,
    EVENT_COMET_FALLING, // It will land at `place`. In all four, `value` is what the comet pays.
    EVENT_COMET_TAKEN,
    EVENT_COMET_DROPPED, // The actor lost it because of `other`.
    EVENT_COMET_BANKED,  // At the bonfire `other`.
    EVENT_KIND_COUNT,
} EventKind;

typedef struct {
    EventKind kind;
    PlayerId actor;
    EntityId other;
    Point place;
    int32_t value;
} Event;

// Whether it is sent only to the two whom it concerns and to those nearby.
static inline bool event_is_local(EventKind kind) {
    return (kind >= EVENT_THROW && kind <= EVENT_MELT) || kind == EVENT_LEVER ||
           kind == EVENT_TUNNEL;
}
