// Anything in the world that moves or changes, as players are told of it.
#pragma once

#include "common/motion/fixed.h"

// Players have the ids from 1 to MAX_PLAYERS and other things those above. 0 is nobody.
typedef uint16_t EntityId;
typedef EntityId PlayerId;
enum { NOBODY = 0, MAX_PLAYERS = 4000 };

// These values are on the wire: add to the end. Clients ignore kinds that they do not know.
typedef enum {
    ENTITY_PLAYER,
    ENTITY_SNOWMAN,
    ENTITY_MARBLE,
    ENTITY_BEACH_BALL,
    ENTITY_CHEST,
    ENTITY_BUGGY,
    ENTITY_KIND_COUNT,
} EntityKind;

// What a flag means depends on the entity's kind.
enum {
    PLAYER_SPRINTING = 1 << 0,
    PLAYER_FROZEN = 1 << 1,
    PLAYER_SHIELDED = 1 << 2,
    PLAYER_CREEPING = 1 << 3,
    PLAYER_DRIVING = 1 << 4,
    PLAYER_FLYING = 1 << 5,

    SNOWMAN_ANGRY = 1 << 0,
    SNOWMAN_STUNNED = 1 << 1,

    CHEST_OPEN = 1 << 0,

    BUGGY_DRIVEN = 1 << 0,
};

typedef struct {
    EntityId id;
    uint8_t kind;
    uint8_t flags;
    Point position;
    Fixed height; // Of its lowest point.
    Angle yaw;
    int16_t tilt; // In Angle steps: a player's pitch, or the buggy's steering.
} Entity;
