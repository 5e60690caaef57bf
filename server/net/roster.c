#include "server/net/roster.h"

#include "common/base/integer.h"
#include "common/base/memory.h"
#include "common/base/text.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    // Everyone may drop out at once. On a small server, this many more can come and go meanwhile.
    SPARE_DEPARTED = 256,
    SKELETON_CAPACITY = 4 * NAME_CAPACITY,
    // Past this, a name's number comes from the player's id. If a crowd shared one name, counting
    // up from 2 would cost a search for each of them.
    LAST_SMALL_NUMBER = 9,
};

static const Micros time_to_return = 120 * SECOND;

int roster_entry_ping_ms(const RosterEntry *entry) {
    return entry->connection != NULL ? link_state(&entry->connection->link).round_trip_ms : 0;
}

Roster roster_create(int capacity) {
    int departed_capacity = capacity + SPARE_DEPARTED;
    return (Roster){
        .capacity = capacity,
        .departed_capacity = departed_capacity,
        .entries = memory_allocate(capacity + 1, sizeof(RosterEntry)),
        .profile_revisions = memory_allocate(capacity + 1, sizeof(uint16_t)),
        .name_hashes = memory_allocate(capacity + 1 + departed_capacity, sizeof(uint64_t)),
        .departed = memory_allocate(departed_capacity, sizeof(DepartedPlayer)),
    };
}

void roster_destroy(Roster *roster) {
    for (int id = 1; id <= roster->capacity; id++) {
        if (roster->entries[id].pilot != NULL) {
            autopilot_destroy(roster->entries[id].pilot);
        }
    }
    free(roster->entries);
    free(roster->profile_revisions);
    free(roster->name_hashes);
    free(roster->departed);
}

RosterEntry *roster_entry(const Roster *roster, int id) {
    if (id < 1 || id > roster->capacity) {
        return NULL;
    }
    RosterEntry *entry = &roster->entries[id];
    return entry->connection != NULL || entry->pilot != NULL ? entry : NULL;
}

PlayerId roster_find_key(const Roster *roster, const PublicKey *key) {
    for (int id = 1; id <= roster->capacity; id++) {
        if (roster->entries[id].connection != NULL &&
            key_equal(&roster->entries[id].identity.key, key)) {
            return (PlayerId)id;
        }
    }
    return NOBODY;
}

// Where a departed player's name is reserved. It becomes 0 once they can no longer return.
static uint64_t *departed_name_hash(const Roster *roster, int index) {
    return &roster->name_hashes[roster->capacity + 1 + index];
}

// The result is valid until somebody next leaves.
static const DepartedPlayer *claim_departed(Roster *roster, const PublicKey *key) {
    for (int i = 0; i < roster->departed_capacity; i++) {
        const DepartedPlayer *departed = &roster->departed[i];
        if (*departed_name_hash(roster, i) != 0 && key_equal(&departed->identity.key, key)) {
            *departed_name_hash(roster, i) = 0;
            return departed;
        }
    }
    return NULL;
}

void roster_forget(Roster *roster, Micros now) {
    for (int i = 0; i < roster->departed_capacity; i++) {
        if (*departed_name_hash(roster, i) != 0 && roster->departed[i].forget_at <= now) {
            *departed_name_hash(roster, i) = 0;
        }
    }
}

// Names that look alike have the same hash, and no hash is 0.
static uint64_t name_hash(const char *name) {
    char skeleton[SKELETON_CAPACITY];
    text_skeleton(skeleton, sizeof skeleton, name);
    return text_hash(skeleton, strlen(skeleton)) | 1;
}

static bool is_taken(const Roster *roster, const char *name) {
    uint64_t hash = name_hash(name);
    for (int i = 0; i <= roster->capacity + roster->departed_capacity; i++) {
        if (roster->name_hashes[i] == hash) {
            return true;
        }
    }
    return false;
}

static void write_numbered(char out[NAME_CAPACITY], const char *name, int number) {
    char suffix[16];
    size_t suffix_length = snprintf(suffix, sizeof suffix, " %d", number);
    text_copy(out, NAME_CAPACITY - suffix_length, name);
    memcpy(&out[strlen(out)], suffix, suffix_length + 1);
}

// A chat line shows as "NAME: TEXT", so "[Server]" and "Server: hello" would both pass for it.
static bool passes_for_server(const char *name) {
    char speaker[NAME_CAPACITY] = {0};
    for (size_t length = 0; *name != '\0' && *name != ':'; name++) {
        if (!ispunct((unsigned char)*name)) {
            speaker[length++] = *name;
        }
    }
    return name_hash(speaker) == name_hash("Server");
}

// Copies the wanted name, with a number after it if it looks like one that is taken.
static void make_name_distinct(const Roster *roster, char out[NAME_CAPACITY], const char *wanted,
                               PlayerId id) {
    bool is_blank = name_hash(wanted) == name_hash("");
    const char *name = is_blank || passes_for_server(wanted) ? "Player" : wanted;
    text_copy(out, NAME_CAPACITY, name);
    for (int attempt = 2; is_taken(roster, out); attempt++) {
        int number = attempt <= LAST_SMALL_NUMBER
                         ? attempt
                         : id + (attempt - LAST_SMALL_NUMBER - 1) * MAX_PLAYERS;
        write_numbered(out, name, number);
    }
}

static uint32_t colour_for_player(PlayerId id) {
    // Bright enough for a night scene, and far apart in hue from one id to the next.
    static const uint32_t colours[] = {
        0xe5484d, 0x3e9bf4, 0x46c06a, 0xf5b93a, 0xa974f0,
        0x2fd0c8, 0xf27d35, 0xf06ebc, 0xb4d83c, 0x6a72f5,
    };
    return colours[(id - 1) % COUNT_OF(colours)];
}

void roster_set_profile(Roster *roster, PlayerId id, const Profile *wanted) {
    PlayerIdentity *identity = &roster->entries[id].identity;
    uint64_t asked_name = name_hash(wanted->name);
    roster->name_hashes[id] = 0;
    bool keeps_number =
        asked_name == identity->asked_name && asked_name != name_hash(identity->profile.name);
    if (!keeps_number) {
        make_name_distinct(roster, identity->profile.name, wanted->name, id);
    }
    identity->asked_name = asked_name;
    identity->profile.colour =
        wanted->colour != COLOUR_ANY ? wanted->colour & 0xffffff : colour_for_player(id);
    identity->profile.hat = wanted->hat;
    identity->profile.emote = wanted->emote;
    roster->name_hashes[id] = name_hash(identity->profile.name);
    roster->profile_revisions[id] = (uint16_t)(roster->profile_revisions[id] % UINT16_MAX + 1);
}

PlayerId roster_add_client(Roster *roster, World *world, Connection *connection,
                           const PublicKey *key, const Profile *wanted, bool may_rename,
                           Micros now) {
    roster_forget(roster, now); // A server that stood empty has not been ticking.
    const DepartedPlayer *returning = claim_departed(roster, key);
    PlayerId id = world_join(world, returning != NULL ? &returning->saved : NULL);
    PlayerIdentity identity =
        returning != NULL ? returning->identity : (PlayerIdentity){.key = *key};
    identity.profile.is_bot = wanted->is_bot;
    roster->entries[id] = (RosterEntry){.identity = identity, .connection = connection};
    roster->clients++;
    Profile profile = *wanted;
    if (returning != NULL && !may_rename) {
        text_copy(profile.name, sizeof profile.name, identity.profile.name);
    }
    roster_set_profile(roster, id, &profile);
    return id;
}

PlayerId roster_add_bot(Roster *roster, World *world, Autopilot *pilot, const Profile *wanted) {
    PlayerId id = world_join(world, NULL);
    roster->entries[id] = (RosterEntry){.identity.profile.is_bot = true, .pilot = pilot};
    roster->bots++;
    roster_set_profile(roster, id, wanted);
    return id;
}

void roster_remove(Roster *roster, World *world, PlayerId id, Micros now) {
    RosterEntry *entry = &roster->entries[id];
    SavedPlayer saved = world_leave(world, id);
    if (entry->pilot != NULL) {
        autopilot_destroy(entry->pilot);
        roster->bots--;
    } else {
        int index = roster->next_departed;
        roster->departed[index] = (DepartedPlayer){
            .identity = entry->identity, .saved = saved, .forget_at = now + time_to_return};
        *departed_name_hash(roster, index) = roster->name_hashes[id];
        roster->next_departed = (index + 1) % roster->departed_capacity;
        roster->clients--;
    }
    roster->name_hashes[id] = 0;
    *entry = (RosterEntry){0};
}

void roster_send_profile(const Roster *roster, Connection *connection, EntityId id) {
    if (id > roster->capacity ||
        connection->sent.profile_revisions[id] == roster->profile_revisions[id]) {
        return;
    }
    const RosterEntry *entry = roster_entry(roster, id);
    if (entry != NULL) {
        connection->sent.profile_revisions[id] = roster->profile_revisions[id];
        connection_send(connection, (ServerMessage){.kind = SERVER_PROFILE,
                                                    .profile = {id, entry->identity.profile}});
    }
}

void roster_send_page(const Roster *roster, Connection *connection, int32_t page,
                      Privilege privilege) {
    int page_count = (roster->clients + roster->bots + PLAYER_PAGE_ROWS - 1) / PLAYER_PAGE_ROWS;
    PlayerPage players = {.page = int_clamp(page, 0, page_count - 1),
                          .page_count = page_count,
                          .own_privilege = (int32_t)privilege};
    int to_skip = players.page * PLAYER_PAGE_ROWS;
    for (int id = 1; id <= roster->capacity && players.row_count < PLAYER_PAGE_ROWS; id++) {
        if (roster_entry(roster, id) != NULL && to_skip-- <= 0) {
            roster_send_profile(roster, connection, (EntityId)id);
            players.ids[players.row_count++] = (PlayerId)id;
        }
    }
    connection_send(connection, (ServerMessage){.kind = SERVER_PLAYERS, .players = players});
}
