// Anything in the world that moves or changes, as players are told of it.
#pragma once

#include "common/motion/dimensions.h"
#include "common/world/entity_kinds.h"

// Players have the ids from 1 to MAX_PLAYERS and other things those above. 0 is nobody.
typedef uint16_t EntityId;
typedef EntityId PlayerId;
enum { NOBODY = 0, MAX_PLAYERS = 4000 };

// The rows of entity_kinds.h, in their order. Clients ignore kinds that they do not know.
#define KIND_OF(kind, ...) kind,
typedef enum { ENTITY_KINDS(KIND_OF) ENTITY_KIND_COUNT } EntityKind;
#undef KIND_OF

// What a kind of entity is to a player. Code asks for the role, so that it serves new kinds too.
typedef enum {
    ROLE_UNKNOWN, // Of a kind that only a later server knows.
    ROLE_PLAYER,
    ROLE_SNOWMAN, // Catches players.
    ROLE_PICKUP,  // Is taken by coming within `pickup_radius`, and may then stay as PICKUP_TAKEN.
    ROLE_BALL,
    ROLE_VEHICLE,
    ROLE_SNOWBALL,
    ROLE_BONFIRE,
    ROLE_ICE_PATCH,
    ROLE_TRACE, // What gives a runner away. Runners are told only of footprints in deep snow.
    ROLE_WAY_OUT,
    ROLE_COMET, // Everybody is told of it, wherever it is.
} EntityRole;

typedef struct {
    EntityRole role;
    Fixed radius; // Of its body, which balls bounce off; 0 if they pass through it.
} EntityTraits;

// What a flag means depends on the entity's role.
enum {
    PLAYER_SPRINTING = 1 << 0,
    PLAYER_FROZEN = 1 << 1,
    PLAYER_SHIELDED = 1 << 2,
    PLAYER_CREEPING = 1 << 3,
    PLAYER_DRIVING = 1 << 4,
    PLAYER_FLYING = 1 << 5,
    PLAYER_STAGGERED = 1 << 6,
    PLAYER_IMMUNE = 1 << 7, // To snowballs, for a moment after a hit.
    PLAYER_SCOOPING = 1 << 8,
    PLAYER_SLIDING = 1 << 9,
    PLAYER_COCOA = 1 << 10,
    PLAYER_TORCH = 1 << 11,
    PLAYER_HUNTER = 1 << 12,
    PLAYER_SMALL = 1 << 13,     // Only with PLAYER_HUNTER.
    PLAYER_TUNNELLED = 1 << 14, // Flips with each tunnel, so that nobody is drawn on the way.

    SNOWMAN_ANGRY = 1 << 0,
    SNOWMAN_STUNNED = 1 << 1,
    SNOWMAN_ASLEEP = 1 << 2,    // He still catches whoever touches him.
    SNOWMAN_STALKING = 1 << 3,  // He has `player` in sight.
    SNOWMAN_AMBUSHING = 1 << 4, // He is heading for where `player` is going.
    SNOWMAN_FLEEING = 1 << 5,   // From the torch of `player`.

    ICE_PATCH_SET = 1 << 0, // It has frozen over, and is slippery from now on.

    PICKUP_TAKEN = 1 << 0,

    BUGGY_DRIVEN = 1 << 0,

    WAY_OUT_OPEN = 1 << 0,

    COMET_FALLING = 1 << 0,
    COMET_CARRIED = 1 << 1, // By `player`.
};

// The comet sinks at an even pace, so its height tells when it will land.
enum { COMET_FALL_MS = 12000, COMET_FALL_HEIGHT = 24 * FIXED_ONE };

typedef struct {
    EntityId id;
    uint8_t kind;
    uint8_t load; // The tokens that a player carries, or the points that the comet pays.
    uint16_t flags;
    // Who threw a snowball, spilled a token or laid an ice patch, or whom a snowman stalks,
    // ambushes or flees.
    PlayerId player;
    Point position;
    Fixed height; // The height of its lowest point.
    Angle yaw;
    int16_t tilt; // In Angle steps: a player's pitch, or the buggy's steering.
} Entity;

static inline EntityTraits entity_traits(unsigned kind) {
#define TRAITS_OF(kind, traits, ...) ENTITY_FIELDS traits,
    static const EntityTraits table[] = {ENTITY_KINDS(TRAITS_OF)};
#undef TRAITS_OF
    return kind < ENTITY_KIND_COUNT ? table[kind] : (EntityTraits){.role = ROLE_UNKNOWN};
}

static inline bool entity_is_snowman(unsigned kind) {
    return entity_traits(kind).role == ROLE_SNOWMAN;
}

static inline bool entity_is_hunter(unsigned kind, uint16_t flags) {
    return kind == ENTITY_PLAYER && (flags & PLAYER_HUNTER) != 0;
}

// Whether it would catch a runner who touched it.
static inline bool entity_threatens(unsigned kind, uint16_t flags) {
    return entity_is_hunter(kind, flags)
               ? (flags & PLAYER_STAGGERED) == 0
               : entity_is_snowman(kind) && (flags & SNOWMAN_STUNNED) == 0;
}

static inline bool entity_can_be_taken(unsigned kind, uint16_t flags) {
    return entity_traits(kind).role == ROLE_PICKUP && (flags & PICKUP_TAKEN) == 0;
}

static inline bool entity_is_slippery(const Entity *entity) {
    return entity->kind == ENTITY_ICE_PATCH && (entity->flags & ICE_PATCH_SET) != 0;
}
