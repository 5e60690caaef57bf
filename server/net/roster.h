// The list of players with their distinct names, and of those who have left and may still return.
#pragma once

#include "common/autopilot/autopilot.h"
#include "server/game/world.h"
#include "server/net/connection.h"

// A player's part in the evening.
typedef struct {
    int32_t wins;
    bool is_ready;
    int32_t vote;
    int32_t counts[AWARD_KIND_COUNT];
} PlayerEvening;

// What a player has that outlasts a dropped connection.
typedef struct {
    PublicKey key;
    Profile profile;
    uint64_t asked_name; // The hash of the name that they asked for, which may have been taken.
    PlayerEvening evening;
} PlayerIdentity;

typedef struct {
    PlayerIdentity identity;
    Connection *connection; // It is set only for a client.
    Autopilot *pilot;       // It is set only for one of the server's own bots.
} RosterEntry;

typedef struct {
    PlayerIdentity identity;
    SavedPlayer saved;
    Micros forget_at;
} DepartedPlayer;

typedef struct {
    int capacity;
    int clients, bots;
    // These three are indexed by player id. The last two are scanned often, so they are kept out of
    // the entries to stay in the cache.
    RosterEntry *entries;
    uint16_t *profile_revisions; // It changes with the profile, and is not 0 for a player.
    uint64_t *name_hashes;       // The departed players' come after these. 0 is a free place.
    DepartedPlayer *departed;    // This is a ring buffer.
    int departed_capacity, next_departed;
} Roster;

// Returns 0 for one of the server's own bots.
int roster_entry_ping_ms(const RosterEntry *entry);

Roster roster_create(int capacity);
void roster_destroy(Roster *roster);

// Returns NULL unless that id is in use.
RosterEntry *roster_entry(const Roster *roster, int id);

PlayerId roster_find_key(const Roster *roster, const PublicKey *key);

// Adds a client to the world. If its key left a short while ago it gets its old score back, and
// unless `may_rename` is set, its old name whatever it asks for.
PlayerId roster_add_client(Roster *roster, World *world, Connection *connection,
                           const PublicKey *key, const Profile *wanted, bool may_rename,
                           Micros now);

// The roster becomes the owner of `pilot`.
PlayerId roster_add_bot(Roster *roster, World *world, Autopilot *pilot, const Profile *wanted);

void roster_remove(Roster *roster, World *world, PlayerId id, Micros now);

// A name that looks like another player's gets a number. The `is_bot` flag is never changed.
void roster_set_profile(Roster *roster, PlayerId id, const Profile *wanted);

// Frees the names of those who have been away too long.
void roster_forget(Roster *roster, Micros now);

// Sends that player's profile, unless the client has it already or there is no such player.
void roster_send_profile(const Roster *roster, Connection *connection, EntityId id);

// Sends that page of the list of players, or the nearest that there is, after their profiles.
void roster_send_page(const Roster *roster, Connection *connection, int32_t page,
                      Privilege privilege);
