#include "server/net/server.h"

#include "common/base/memory.h"
#include "common/world/rule_table.h"
#include "server/net/admission.h"
#include "server/net/bots.h"
#include "server/net/membership.h"
#include "server/net/receive.h"
#include "server/net/send.h"
#include "server/net/server_internal.h"

#include <sodium.h>

#include <stdlib.h>

// This bounds the time that a flood can take from one tick. Further packets wait for the next tick,
// or the system drops them.
enum { EVENTS_PER_PEER_AND_TICK = 8 };

// A few players' inputs are played in the time of one read from memory.
enum { INPUTS_PREFETCHED_AHEAD = 4 };

// A level can need a later version than its rules do, because a maze file can have ground.
static void require_version(Server *server) {
    int least = int_max(server->least_for_rules, world_version_for_maze(server->world));
    if (least == server->least_version) {
        return;
    }
    server->least_version = least;
    for (int id = 1; id <= server->roster.capacity; id++) {
        Connection *connection = server_connection(server, id);
        if (connection != NULL && connection->link.version < least) {
            membership_disconnect(server, connection, REASON_VERSION, "");
        }
    }
}

Server *server_create(const ServerDef *def) {
    Server *server = memory_allocate(1, sizeof *server);
    server->options = def->options;
    server->hooks = def->hooks;
    server->identity = def->identity;
    server->versions = def->versions.newest != 0
                           ? def->versions
                           : (ServerVersions){PROTOCOL_VERSION, rules_least_protocol_version};
    server->least_for_rules = server->versions.least_for(&def->world.rules);
    for (int i = 0; i < MAX_TRANSPORTS; i++) {
        if (def->transports[i] != NULL) {
            server->transports[server->transport_count++] = def->transports[i];
            server->slot_count += def->transports[i]->peer_capacity;
        }
    }
    server->connections = memory_allocate(server->slot_count, sizeof(Connection *));
    server->world = world_create(&def->world);
    server->roster = roster_create(def->world.max_players);
    server->standings = standings_create(def->world.max_players);
    server->bot_seeds = (Random){random_mix(def->world.seed)};
    randombytes_buf(&server->password_guard.salt, sizeof server->password_guard.salt);
    randombytes_buf(&server->chat_limits.salt, sizeof server->chat_limits.salt);
    require_version(server);
    return server;
}

void server_destroy(Server *server) {
    for (int slot = 0; slot < server->slot_count; slot++) {
        if (server->connections[slot] != NULL) {
            link_abandon(&server->connections[slot]->link, REASON_SHUTTING_DOWN);
            connection_destroy(server->connections[slot]);
        }
    }
    free(server->connections);
    free(server->encoded_level.messages);
    standings_destroy(&server->standings);
    roster_destroy(&server->roster);
    world_destroy(server->world);
    sodium_memzero(&server->identity, sizeof server->identity);
    free(server);
}

static void forget_connection(Server *server, int slot, Reason reason) {
    Connection *connection = server->connections[slot];
    if (connection == NULL) {
        return;
    }
    if (connection->stage == CONNECTION_JOINED) {
        membership_remove(server, connection->player, reason);
    }
    connection_destroy(connection);
    server->connections[slot] = NULL;
    server->connection_count--;
}

// A transport ends a connection for one of these three reasons. Any other is the client's own.
static Reason reason_of_close(Reason code) {
    return code == REASON_TIMED_OUT || code == REASON_TOO_SLOW || code == REASON_FLOODING
               ? code
               : REASON_LEFT;
}

static void handle_event(Server *server, Transport *transport, int slot,
                         const TransportEvent *event) {
    Connection *connection = server->connections[slot];
    if (event->kind == TRANSPORT_CONNECTED) {
        forget_connection(server, slot, REASON_TIMED_OUT);
        connection = connection_create(transport, event, server->now);
        server->connections[slot] = connection;
        server->connection_count++;
        admission_begin(server, connection, event->code);
    } else if (event->kind == TRANSPORT_CLOSED) {
        forget_connection(server, slot, reason_of_close((Reason)event->code));
    } else if (connection != NULL && connection->stage == CONNECTION_JOINED) {
        receive_packet(server, connection, event);
    } else if (connection != NULL && connection->stage != CONNECTION_CLOSING) {
        admission_receive(server, connection, event);
    }
}

static void poll_transports(Server *server) {
    int first_slot = 0;
    for (int i = 0; i < server->transport_count; i++) {
        Transport *transport = server->transports[i];
        TransportEvent event;
        for (int left = EVENTS_PER_PEER_AND_TICK * transport->peer_capacity;
             left > 0 && transport->poll(transport, &event); left--) {
            connection_prefetch(server->connections[first_slot + event.next_peer]);
            handle_event(server, transport, first_slot + event.peer, &event);
        }
        first_slot += transport->peer_capacity;
    }
}

static void flush_transports(Server *server) {
    for (int i = 0; i < server->transport_count; i++) {
        server->transports[i]->flush(server->transports[i]);
    }
}

static void expire_connections(Server *server) {
    for (int slot = 0; slot < server->slot_count; slot++) {
        Connection *connection = server->connections[slot];
        if (connection == NULL || server->now < connection->deadline) {
            continue;
        }
        if (connection->stage < CONNECTION_JOINED) {
            admission_refuse(server, connection, REASON_TIMED_OUT);
        }
        link_abandon(&connection->link, connection->close_reason);
        forget_connection(server, slot, REASON_TIMED_OUT);
    }
}

static void play_inputs(Server *server) {
    int tick_rate = server_tick_rate(server);
    world_preload(server->world);
    for (int id = 1; id <= server->roster.capacity; id++) {
        connection_prefetch_inputs(server_connection(server, id + INPUTS_PREFETCHED_AHEAD));
        Connection *connection = server_connection(server, id);
        TimedInput due[MAX_INPUTS_PER_TICK];
        int count = connection != NULL ? input_queue_take(&connection->inputs, tick_rate, due) : 0;
        for (int i = 0; i < count; i++) {
            connection_note_input(connection, due[i].input, server->now);
            world_apply_input(server->world, (PlayerId)id, due[i]);
        }
    }
}

// Each of these is done twice a second, and on a different tick from the others.
static void do_periodic_work(Server *server) {
    uint64_t turn = server->tick_calls % (server_tick_rate(server) / 2);
    if (turn == 0) {
        standings_refresh(&server->standings, &server->roster, server->world);
    } else if (turn == 2) {
        expire_connections(server);
    } else if (turn == 4) {
        roster_forget(&server->roster, server->now);
    }
}

void server_tick(Server *server, Micros now) {
    server->now = now;
    poll_transports(server);
    admission_answer_waiting(server);
    bots_adjust(server);
    if (!server->paused) {
        play_inputs(server);
        bots_play(server);
        world_tick(server->world);
    }
    require_version(server);
    broadcast_world_events(server);
    evening_update(server);
    do_periodic_work(server);
    send_due_updates(server);
    flush_transports(server);
    server->tick_calls++;
}

bool server_is_idle(const Server *server) {
    return server->connection_count == 0 && server->roster.bots == 0 && bots_wanted(server) == 0;
}

void server_shut_down(Server *server) {
    server->shutting_down = true;
    for (int slot = 0; slot < server->slot_count; slot++) {
        Connection *connection = server->connections[slot];
        if (connection != NULL && connection->stage == CONNECTION_JOINED) {
            membership_disconnect(server, connection, REASON_SHUTTING_DOWN, "");
        } else if (connection != NULL && connection->stage != CONNECTION_CLOSING) {
            admission_refuse(server, connection, REASON_SHUTTING_DOWN);
        }
    }
    flush_transports(server);
}

void server_set_options(Server *server, const ServerOptions *options) {
    server->options = *options;
}

void server_set_leaderboard(Server *server, const Leaderboard *leaderboard) {
    server->leaderboard = *leaderboard;
}

void server_give_mazes(Server *server, BlueprintList mazes) {
    world_give_mazes(server->world, mazes);
}

void server_set_today(Server *server, Date today) {
    world_set_today(server->world, today);
}

void server_restart(Server *server, const Rules *rules, int level) {
    broadcast_world_events(server);
    server->least_for_rules = server->versions.least_for(rules);
    require_version(server);
    membership_end_pause(server); // A paused game would send nobody the new level.
    server->evening = (EveningState){.revision = server->evening.revision}; // Any vote is off.
    world_restart(server->world, rules, level);
    require_version(server);
    broadcast_world_events(server);
}

void server_say(Server *server, PlayerId to, const char *text) {
    if (to == NOBODY) {
        broadcast_event(server, (Event){.kind = EVENT_CHAT}, text);
    } else if (server_connection(server, to) != NULL) {
        broadcast_tell_one(server_connection(server, to), text);
    }
}

IgnoreList *server_ignore_list(Server *server, PlayerId id) {
    return &server_connection(server, id)->ignored;
}

void server_remove(Server *server, PlayerId id, Reason reason, const char *detail) {
    if (server_connection(server, id) != NULL) {
        membership_disconnect(server, server_connection(server, id), reason, detail);
    } else if (roster_entry(&server->roster, id) != NULL) {
        membership_remove(server, id, reason);
    }
}

bool server_player(const Server *server, PlayerId id, ServerPlayer *out) {
    const RosterEntry *entry = roster_entry(&server->roster, id);
    if (entry == NULL) {
        return false;
    }
    *out = (ServerPlayer){
        .id = id,
        .profile = entry->identity.profile,
        .transport = entry->connection != NULL ? entry->connection->link.transport->name : "",
        .key = entry->identity.key,
        .address = entry->connection != NULL ? entry->connection->address : (Address){0},
        .ping_ms = roster_entry_ping_ms(entry),
        .summary = world_player(server->world, id),
    };
    return true;
}

const World *server_world(const Server *server) {
    return server->world;
}

static int count_people_on(const Server *server, const Transport *transport) {
    int count = 0;
    for (int id = 1; id <= server->roster.capacity; id++) {
        const Connection *connection = server_connection(server, id);
        count += connection != NULL && connection->link.transport == transport;
    }
    return count;
}

ServerStats server_stats(const Server *server) {
    ServerStats stats = server->stats;
    stats.people = server->roster.clients;
    stats.bots = server->roster.bots;
    stats.pending = server->connection_count - server->roster.clients;
    for (int i = 0; i < server->transport_count; i++) {
        stats.transports[i].name = server->transports[i]->name;
        stats.transports[i].people = count_people_on(server, server->transports[i]);
        Traffic traffic = server->transports[i]->traffic(server->transports[i]);
        stats.pending += traffic.half_open;
        stats.traffic.requests_dropped += traffic.requests_dropped;
        stats.traffic.bytes_sent += traffic.bytes_sent;
        stats.traffic.bytes_received += traffic.bytes_received;
        stats.traffic.datagrams_sent += traffic.datagrams_sent;
        stats.traffic.datagrams_received += traffic.datagrams_received;
    }
    return stats;
}
