// A game and the players connected to it. It reads no clock and opens nothing, so a program's
// loop and a test drive it in the same way.
#pragma once

#include "common/autopilot/autopilot.h"
#include "common/base/micros.h"
#include "common/net/identity.h"
#include "common/net/transport.h"
#include "common/protocol/disconnect_reason.h"
#include "server/game/world.h"
#include "server/net/ignore_list.h"

typedef struct Server Server;

enum { MAX_TRANSPORTS = 4 };

// The settings that can change while the server runs.
typedef struct {
    char name[NAME_CAPACITY];
    char password[PASSWORD_CAPACITY]; // It is empty if there is no password.
    int max_per_address;              // Players on this machine are exempt.
    int bots;                         // Bots fill the game up to this many players.
    Skill bot_skill;
    int snapshot_rate;
    char welcome[CHAT_CAPACITY]; // It is said to whoever joins, unless it is empty.
    int reserved_slots;          // This many places are kept for staff.
    int idle_kick_ms;            // After this an idler gives way on a full server; 0 for never.
    bool mode_vote;
} ServerOptions;

typedef struct {
    PlayerId id;
    Profile profile;
    // The server's own bots have an empty `transport`, and neither a key nor an address.
    const char *transport;
    PublicKey key;
    Address address;
    int ping_ms;
    PlayerSummary summary;
} ServerPlayer;

static inline bool server_player_is_client(const ServerPlayer *player) {
    return address_kind(player->address) != ADDRESS_NONE;
}

// Whether this is the player of a local game, inside whose process the server runs.
static inline bool server_player_is_host(const ServerPlayer *player) {
    return address_kind(player->address) == ADDRESS_IN_PROCESS;
}

// These tell the program around the server what happens. Each is optional. They may read the
// server, and the last two may also change it.
typedef struct {
    void *context;
    // `key` is NULL before the handshake, when only the address is known.
    bool (*is_banned)(void *context, const PublicKey *key, Address address);
    bool (*is_allowed)(void *context, const PublicKey *key);
    Privilege (*privilege_of)(void *context, const PublicKey *key);
    bool (*is_muted)(void *context, const PublicKey *key, Address address);
    // `text` is the message of an EVENT_CHAT. The actor of an EVENT_LEAVE can still be looked up.
    void (*on_event)(void *context, const Event *event, const char *text);
    void (*on_refusal)(void *context, Address address, Reason reason);
    void (*on_kick)(void *context, PlayerId id, const char *reason); // The player is still there.
    void (*on_rename)(void *context, PlayerId id, const char *old_name);
    // It receives a chat line that began with '/', less the slash. No player sees that line.
    void (*on_command)(void *context, PlayerId sender, const char *line);
    void (*on_vote)(void *context, Mode chosen); // The players have voted for another mode.
} ServerHooks;

// Which protocol versions a server admits. Left zeroed, they are this build's; tests pose as
// others.
typedef struct {
    int newest;
    int (*least_for)(const Rules *rules);
} ServerVersions;

typedef struct {
    WorldDef world;
    ServerVersions versions;
    ServerOptions options;
    ServerHooks hooks;
    Identity identity;
    // The players of all these share one world. They must outlive the server, and any may be NULL.
    Transport *transports[MAX_TRANSPORTS];
} ServerDef;

// The players now, and totals since the start.
typedef struct {
    int people, bots;
    struct {
        const char *name; // NULL past the last.
        int people;
    } transports[MAX_TRANSPORTS];
    int pending; // Connections that are not a player's, including the half-open ones.
    uint64_t input_packets, input_packets_lost;
    uint64_t refusals[REASON_COUNT];
    Traffic traffic;
} ServerStats;

Server *server_create(const ServerDef *def);
void server_destroy(Server *server);

// Reads what has arrived, advances the game by one tick and sends what is due.
void server_tick(Server *server, Micros now);

// With no player, bot or connection there is nothing to tick until a datagram arrives.
bool server_is_idle(const Server *server);

// Whether a newcomer who is not staff would be refused as `full`.
bool server_is_full(const Server *server);

// Whether a transport should give a slot to that address, whose origin already has `pending`
// connections that are not in the game. A refusal is counted and reported like any other.
bool server_screen_address(Server *server, Address address, int pending, Reason *reason);

// Disconnects everyone and refuses newcomers. Go on ticking until the server is idle, or give up.
void server_shut_down(Server *server);

void server_set_options(Server *server, const ServerOptions *options);
void server_set_leaderboard(Server *server, const Leaderboard *leaderboard);

// See world_set_today.
void server_set_today(Server *server, Date today);

// The tick rate in `rules` must be the one that the server started with. Clients whose protocol
// version is too old for the new rules are disconnected first.
void server_restart(Server *server, const Rules *rules, int level);

// See world_give_mazes. server_restart must follow.
void server_give_mazes(Server *server, BlueprintList mazes);

// Says something to one player, or to all if `to` is NOBODY.
void server_say(Server *server, PlayerId to, const char *text);

// That player must be a client.
IgnoreList *server_ignore_list(Server *server, PlayerId id);

// `detail` is shown to the player after the reason's own sentence; it may be empty.
void server_remove(Server *server, PlayerId id, Reason reason, const char *detail);

// Returns false if no player has that id. Ids run from 1 to max_players.
bool server_player(const Server *server, PlayerId id, ServerPlayer *out);

const World *server_world(const Server *server);
ServerStats server_stats(const Server *server);
