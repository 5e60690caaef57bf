#include "tests/sim/network.h"

#include "common/base/integer.h"
#include "common/base/memory.h"
#include "common/net/bytes.h"
#include "common/net/udp/udp_transport.h"

#include <assert.h>
#include <stdlib.h>

enum { LABEL_CONNECT = LANE_COUNT, LABEL_CLOSE };
enum { CODE_SIZE = 4, ENET_HEADERS = 12 };

typedef enum { SERVER_SIDE, CLIENT_SIDE } Side;

typedef struct {
    bool open;
    DelayLine inbound;
    Micros ordered_until; // When the last reliable packet toward this end arrives.
    size_t unread_reliable_bytes;
} End;

// One connection. Its slot is free when neither end is open.
typedef struct {
    End ends[2];
    bool announced; // To the server.
    Address address;
    const SimPath *path; // NULL once the client has gone.
} SimConnection;

typedef struct {
    Transport transport; // First, so that the two pointers convert.
    SimNetwork *network;
    Side side;
    const SimPath *path;
    SimConnection *connection; // A client's.
    Peer next_polled;          // The server's.
    DelayedPacket *polled;
    Traffic traffic;
} SimTransport;

struct SimNetwork {
    const Micros *now;
    Random random;
    SimTransport server;
    SimConnection *connections;
    size_t longest;
};

static SimConnection *connection_of(const SimTransport *sim, Peer peer) {
    return sim->side == SERVER_SIDE ? &sim->network->connections[peer] : sim->connection;
}

static Micros reliable_delay(SimNetwork *network, const SimPath *path, Micros from) {
    Micros delay = path->cut_until > from ? path->cut_until - from : 0;
    Micros wait = (path->quality.round_trip_ms + 4 * path->quality.jitter_ms + 10) * MILLISECOND;
    Micros longest = int_max(LONGEST_RETRY_MS, path->quality.round_trip_ms * 3 / 2) * MILLISECOND;
    while (random_chance(&network->random, path->quality.loss_percent)) {
        wait = wait < longest ? wait : longest;
        delay += wait;
        wait *= 2;
    }
    return delay + link_quality_delay(&path->quality, &network->random);
}

static void put_ordered(SimNetwork *network, SimConnection *connection, Side to, Micros from,
                        int label, const uint8_t *bytes, size_t length) {
    End *end = &connection->ends[to];
    Micros due =
        from + (connection->path != NULL ? reliable_delay(network, connection->path, from) : 0);
    end->ordered_until = due > end->ordered_until ? due : end->ordered_until;
    end->unread_reliable_bytes += label == LANE_RELIABLE ? length : 0;
    if (end->open) {
        delay_line_put(&end->inbound, end->ordered_until, label, bytes, length);
    }
}

static void put_lossy(SimNetwork *network, SimConnection *connection, Side to, int label,
                      const uint8_t *bytes, size_t length) {
    const SimPath *path = connection->path;
    if (path == NULL || !connection->ends[to].open || path->cut_until > *network->now) {
        return;
    }
    for (int copies = link_quality_copies(&path->quality, &network->random); copies > 0; copies--) {
        delay_line_put(&connection->ends[to].inbound,
                       *network->now + link_quality_delay(&path->quality, &network->random), label,
                       bytes, length);
    }
}

static void shut_end(End *end) {
    delay_line_clear(&end->inbound);
    end->open = false;
}

static void shut(SimTransport *sim, SimConnection *connection) {
    shut_end(&connection->ends[sim->side]);
    if (sim->side == CLIENT_SIDE) {
        sim->connection = NULL;
        connection->path = NULL;
        if (!connection->announced) {
            shut_end(&connection->ends[SERVER_SIDE]);
        }
    }
}

static void transport_connect(Transport *self, Address server, uint32_t code) {
    (void)server;
    SimTransport *sim = (SimTransport *)self;
    SimNetwork *network = sim->network;
    if (sim->connection != NULL) {
        shut(sim, sim->connection);
    }
    for (Peer peer = 0; peer < network->server.transport.peer_capacity; peer++) {
        SimConnection *connection = &network->connections[peer];
        if (!connection->ends[SERVER_SIDE].open && !connection->ends[CLIENT_SIDE].open) {
            uint8_t bytes[CODE_SIZE];
            bytes_put(bytes, code, CODE_SIZE);
            *connection = (SimConnection){.ends = {{.open = true}, {.open = true}},
                                          .address = sim->path->address,
                                          .path = sim->path};
            sim->connection = connection;
            put_ordered(network, connection, SERVER_SIDE, *network->now, LABEL_CONNECT, bytes,
                        CODE_SIZE);
            put_ordered(network, connection, CLIENT_SIDE,
                        connection->ends[SERVER_SIDE].ordered_until, LABEL_CONNECT, bytes,
                        CODE_SIZE);
            return;
        }
    }
}

static bool take_event(SimTransport *sim, Peer peer, TransportEvent *event) {
    SimConnection *connection = connection_of(sim, peer);
    DelayedPacket *packet =
        connection != NULL
            ? delay_line_take(&connection->ends[sim->side].inbound, *sim->network->now)
            : NULL;
    if (packet == NULL) {
        return false;
    }
    sim->polled = packet;
    *event = (TransportEvent){.peer = peer, .address = connection->address};
    if (packet->label < LANE_COUNT) {
        event->kind = TRANSPORT_PACKET;
        event->lane = (Lane)packet->label;
        event->bytes = packet->bytes;
        event->length = packet->length;
        connection->ends[sim->side].unread_reliable_bytes -=
            event->lane == LANE_RELIABLE ? packet->length : 0;
        sim->traffic.bytes_received += packet->length + ENET_HEADERS;
        sim->traffic.datagrams_received++;
        return true;
    }
    event->kind = packet->label == LABEL_CONNECT ? TRANSPORT_CONNECTED : TRANSPORT_CLOSED;
    event->code = (uint32_t)bytes_get(packet->bytes, CODE_SIZE);
    connection->announced |= sim->side == SERVER_SIDE;
    if (event->kind == TRANSPORT_CLOSED) {
        shut(sim, connection);
    }
    return true;
}

static bool transport_poll(Transport *self, TransportEvent *event) {
    SimTransport *sim = (SimTransport *)self;
    free(sim->polled);
    sim->polled = NULL;
    for (; sim->next_polled < self->peer_capacity; sim->next_polled++) {
        if (take_event(sim, sim->next_polled, event)) {
            return true;
        }
    }
    sim->next_polled = 0;
    return false;
}

static void transport_send(Transport *self, Peer peer, Lane lane, const uint8_t *bytes,
                           size_t length) {
    SimTransport *sim = (SimTransport *)self;
    SimNetwork *network = sim->network;
    SimConnection *connection = connection_of(sim, peer);
    size_t datagram = length + ENET_HEADERS;
    network->longest = datagram > network->longest ? datagram : network->longest;
    sim->traffic.bytes_sent += datagram;
    sim->traffic.datagrams_sent++;
    if (connection != NULL && lane == LANE_RELIABLE) {
        put_ordered(network, connection, (Side)!sim->side, *network->now, (int)lane, bytes, length);
    } else if (connection != NULL) {
        put_lossy(network, connection, (Side)!sim->side, (int)lane, bytes, length);
    }
}

static void transport_flush(Transport *self) {
    (void)self;
}

static void transport_close(Transport *self, Peer peer, uint32_t code) {
    SimTransport *sim = (SimTransport *)self;
    SimConnection *connection = connection_of(sim, peer);
    Side other = (Side)!sim->side;
    uint8_t bytes[CODE_SIZE];
    bytes_put(bytes, code, CODE_SIZE);
    put_ordered(sim->network, connection, other, *sim->network->now, LABEL_CLOSE, bytes, CODE_SIZE);
    put_ordered(sim->network, connection, sim->side, connection->ends[other].ordered_until,
                LABEL_CLOSE, bytes, CODE_SIZE);
}

static void transport_abandon(Transport *self, Peer peer, uint32_t code) {
    SimTransport *sim = (SimTransport *)self;
    SimConnection *connection = connection_of(sim, peer);
    if (connection != NULL) {
        uint8_t bytes[CODE_SIZE];
        bytes_put(bytes, code, CODE_SIZE);
        put_lossy(sim->network, connection, (Side)!sim->side, LABEL_CLOSE, bytes, CODE_SIZE);
        shut(sim, connection);
    }
}

static PeerState transport_peer_state(Transport *self, Peer peer) {
    const SimTransport *sim = (SimTransport *)self;
    const SimConnection *connection = connection_of(sim, peer);
    if (connection == NULL) {
        return (PeerState){0};
    }
    return (PeerState){.round_trip_ms =
                           connection->path != NULL ? connection->path->quality.round_trip_ms : 0,
                       .queued_bytes = connection->ends[!sim->side].unread_reliable_bytes};
}

static Traffic transport_traffic(Transport *self) {
    return ((SimTransport *)self)->traffic;
}

static void transport_destroy(Transport *self) {
    SimTransport *sim = (SimTransport *)self;
    assert(sim->side == CLIENT_SIDE);
    if (sim->connection != NULL) {
        shut(sim, sim->connection);
    }
    free(sim->polled);
    free(sim);
}

static SimTransport transport_of(SimNetwork *network, Side side, int peer_capacity) {
    Transport transport = {
        .name = "simulated",
        .peer_capacity = peer_capacity,
        .connect = transport_connect,
        .poll = transport_poll,
        .send = transport_send,
        .flush = transport_flush,
        .close = transport_close,
        .abandon = transport_abandon,
        .peer_state = transport_peer_state,
        .traffic = transport_traffic,
        .destroy = transport_destroy,
    };
    return (SimTransport){.transport = transport, .network = network, .side = side};
}

SimNetwork *sim_network_create(int peer_capacity, const Micros *now, uint64_t seed) {
    SimNetwork *network = memory_allocate(1, sizeof *network);
    *network = (SimNetwork){.now = now,
                            .random = {seed},
                            .server = transport_of(network, SERVER_SIDE, peer_capacity),
                            .connections = memory_allocate(peer_capacity, sizeof(SimConnection))};
    return network;
}

void sim_network_destroy(SimNetwork *network) {
    for (Peer peer = 0; peer < network->server.transport.peer_capacity; peer++) {
        shut_end(&network->connections[peer].ends[SERVER_SIDE]);
    }
    free(network->server.polled);
    free(network->connections);
    free(network);
}

Transport *sim_network_server(SimNetwork *network) {
    return &network->server.transport;
}

Transport *sim_network_client(SimNetwork *network, const SimPath *path) {
    SimTransport *sim = memory_allocate(1, sizeof *sim);
    *sim = transport_of(network, CLIENT_SIDE, 1);
    sim->path = path;
    return &sim->transport;
}

bool sim_network_is_busy(const SimNetwork *network) {
    for (Peer peer = 0; peer < network->server.transport.peer_capacity; peer++) {
        if (network->connections[peer].ends[SERVER_SIDE].open) {
            return true;
        }
    }
    return false;
}

size_t sim_network_longest_datagram(const SimNetwork *network) {
    return network->longest;
}
