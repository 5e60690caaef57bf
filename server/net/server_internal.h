// The inside of a Server, shared by the files of this folder and by nothing else.
#pragma once

#include "common/base/random.h"
#include "server/net/broadcast.h"
#include "server/net/chat.h"
#include "server/net/evening.h"
#include "server/net/roster.h"
#include "server/net/server.h"
#include "server/net/standings.h"

enum { GUESS_BUCKETS = 1024 };

// Limits how fast an address can guess the password. Addresses that hash alike share a bucket.
// Nothing is ever evicted, so an attacker with many addresses cannot push out the record of one.
typedef struct {
    uint64_t salt;
    RateLimiter buckets[GUESS_BUCKETS];
} PasswordGuard;

// The messages that carry the current level. They are encoded once for all the clients.
typedef struct {
    uint16_t serial;
    int count;
    int plain_count; // The first messages are for version 1, and the rest for later ones.
    EncodedMessage *messages;
} EncodedLevel;

struct Server {
    ServerOptions options;
    ServerHooks hooks;
    Identity identity;
    ServerVersions versions;
    int least_for_rules;
    int least_version; // The oldest protocol version that can play the rules and the maze.
    Transport *transports[MAX_TRANSPORTS];
    int transport_count;
    // One slot for each peer of each transport, in that order. An unused slot is NULL.
    Connection **connections;
    int slot_count, connection_count;

    World *world;
    Roster roster;
    EncodedLevel encoded_level;
    RateLimiter event_limit; // See broadcast.h.
    ChatLimits chat_limits;
    StandingsTable standings;
    EveningState evening;
    PasswordGuard password_guard;
    Leaderboard leaderboard;
    Random bot_seeds;

    Micros now;          // The time of the current or the last tick.
    uint64_t tick_calls; // Counts calls of server_tick, which go on while the game is paused.
    bool paused;
    bool shutting_down;
    ServerStats stats;
};

static inline int server_tick_rate(const Server *server) {
    return world_level(server->world)->rules.move.tick_rate;
}

// Returns NULL unless that player is a client.
static inline Connection *server_connection(const Server *server, int id) {
    return id >= 1 && id <= server->roster.capacity ? server->roster.entries[id].connection : NULL;
}

static inline Privilege privilege_of_key(const Server *server, const PublicKey *key) {
    const ServerHooks *hooks = &server->hooks;
    return hooks->privilege_of != NULL ? hooks->privilege_of(hooks->context, key)
                                       : PRIVILEGE_PLAYER;
}

// The client must have joined.
static inline Privilege privilege_of_client(const Server *server, const Connection *connection) {
    return address_kind(connection->address) == ADDRESS_IN_PROCESS
               ? PRIVILEGE_HOST
               : privilege_of_key(server, &server->roster.entries[connection->player].identity.key);
}
