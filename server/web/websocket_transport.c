#include "server/web/websocket_transport.h"

#include "common/base/integer.h"
#include "common/base/memory.h"
#include "common/http/websocket.h"
#include "common/os/clock.h"
#include "common/protocol/disconnect_reason.h"

#include <event2/event.h>

#include <assert.h>
#include <stdlib.h>

// Handshakes need slots beyond those of the players.
enum { SPARE_PEERS = 64 };

typedef struct {
    WebSocket *websocket; // NULL if the slot is free.
    struct event *event;
    Address address;
    uint32_t connect_code;
    Micros opened_at;
    bool is_announced; // TRANSPORT_CONNECTED has been polled.
    bool is_readable;
    bool is_in_game; // The server sends fast packets only to those who have joined.
} Slot;

typedef struct {
    Transport transport;     // First, so that the two pointers convert.
    struct event_base *base; // It watches only these sockets, and is never waited on.
    Slot *slots;
    int open_count;
    // A round of polls visits each slot once. One that is cut short goes on in the next tick.
    Peer next_to_poll;
    Micros round_began;
    Traffic traffic;
} WebSockets;

static Slot *slot_of(const Transport *transport, Peer peer) {
    assert(peer >= 0 && peer < transport->peer_capacity);
    return &((const WebSockets *)transport)->slots[peer];
}

static void free_slot(WebSockets *sockets, Slot *slot) {
    if (slot->websocket != NULL) {
        event_free(slot->event);
        websocket_destroy(slot->websocket);
        *slot = (Slot){0};
        sockets->open_count--;
    }
}

// Finds the next slot that has something to read, or else gives `peer` again, and prefetches it.
static Peer look_ahead(const WebSockets *sockets, Peer peer) {
    enum { FARTHEST = 16 };
    int end = int_min(peer + FARTHEST, sockets->transport.peer_capacity);
    for (Peer next = peer + 1; next < end; next++) {
        if (sockets->slots[next].is_readable) {
            websocket_prefetch(sockets->slots[next].websocket);
            return next;
        }
    }
    return peer;
}

static bool poll_slot(WebSockets *sockets, Slot *slot, TransportEvent *event) {
    if (!slot->is_announced) {
        slot->is_announced = true;
        *event = (TransportEvent){TRANSPORT_CONNECTED, .code = slot->connect_code};
        return true;
    }
    if (slot->is_readable) {
        slot->is_readable = false;
        websocket_receive(slot->websocket, sockets->round_began);
    }
    return websocket_poll(slot->websocket, event);
}

static bool sockets_poll(Transport *self, TransportEvent *event) {
    WebSockets *sockets = (WebSockets *)self;
    if (sockets->round_began == 0 && sockets->open_count > 0) {
        sockets->round_began = clock_now();
        event_base_loop(sockets->base, EVLOOP_ONCE | EVLOOP_NONBLOCK);
    }
    for (; sockets->open_count > 0 && sockets->next_to_poll < self->peer_capacity;
         sockets->next_to_poll++) {
        Slot *slot = &sockets->slots[sockets->next_to_poll];
        if (slot->websocket != NULL && poll_slot(sockets, slot, event)) {
            event->peer = sockets->next_to_poll;
            event->next_peer = look_ahead(sockets, event->peer);
            event->address = slot->address;
            if (event->kind == TRANSPORT_CLOSED) {
                free_slot(sockets, slot);
            }
            return true;
        }
    }
    sockets->next_to_poll = 0;
    sockets->round_began = 0;
    return false;
}

// A slot that has given way to a newcomer is still addressed as the old connection until the next
// poll, so these calls find nothing there.
static WebSocket *announced_websocket(const Transport *transport, Peer peer) {
    const Slot *slot = slot_of(transport, peer);
    return slot->is_announced ? slot->websocket : NULL;
}

static void sockets_send(Transport *self, Peer peer, Lane lane, const uint8_t *bytes,
                         size_t length) {
    if (announced_websocket(self, peer) != NULL) {
        slot_of(self, peer)->is_in_game |= lane == LANE_FAST;
        websocket_send(announced_websocket(self, peer), lane, bytes, length);
    }
}

static void sockets_flush(Transport *self) {
    const WebSockets *sockets = (WebSockets *)self;
    Micros now = clock_now();
    for (Peer peer = 0, left = sockets->open_count; left > 0; peer++) {
        if (sockets->slots[peer].websocket != NULL) {
            websocket_flush(sockets->slots[peer].websocket, now);
            left--;
        }
    }
}

static void sockets_close(Transport *self, Peer peer, uint32_t code) {
    if (announced_websocket(self, peer) != NULL) {
        slot_of(self, peer)->is_in_game = false;
        websocket_close(announced_websocket(self, peer), code);
    }
}

static void sockets_abandon(Transport *self, Peer peer, uint32_t code) {
    if (announced_websocket(self, peer) != NULL) {
        sockets_close(self, peer, code);
        free_slot((WebSockets *)self, slot_of(self, peer));
    }
}

static PeerState sockets_peer_state(Transport *self, Peer peer) {
    const WebSocket *websocket = announced_websocket(self, peer);
    return websocket != NULL ? websocket_state(websocket) : (PeerState){0};
}

static Traffic sockets_traffic(Transport *self) {
    return ((WebSockets *)self)->traffic;
}

static void sockets_destroy(Transport *self) {
    WebSockets *sockets = (WebSockets *)self;
    for (Peer peer = 0; peer < self->peer_capacity; peer++) {
        free_slot(sockets, &sockets->slots[peer]);
    }
    event_base_free(sockets->base);
    free(sockets->slots);
    free(sockets);
}

Transport *websocket_transport_create(int max_players, Problem *problem) {
    struct event_base *base = event_base_new();
    if (base == NULL) {
        problem_set(problem, "Cannot watch WebSockets: the system is out of files.");
        return NULL;
    }
    WebSockets *sockets = memory_allocate(1, sizeof *sockets);
    sockets->base = base;
    sockets->slots = memory_allocate(max_players + SPARE_PEERS, sizeof *sockets->slots);
    sockets->transport = (Transport){
        .name = "websocket",
        .peer_capacity = max_players + SPARE_PEERS,
        .poll = sockets_poll,
        .send = sockets_send,
        .flush = sockets_flush,
        .close = sockets_close,
        .abandon = sockets_abandon,
        .peer_state = sockets_peer_state,
        .traffic = sockets_traffic,
        .destroy = sockets_destroy,
    };
    return &sockets->transport;
}

int websocket_transport_count_pending(const Transport *transport, Address address) {
    int count = 0;
    for (Peer peer = 0; peer < transport->peer_capacity; peer++) {
        const Slot *slot = slot_of(transport, peer);
        count += !slot->is_in_game && address_same_origin(slot->address, address);
    }
    return count;
}

// Returns a free slot, or else the one that has been open longest without being in the game. An
// honest handshake takes a few round trips, so it is seldom that one.
static Slot *choose_slot(const Transport *transport) {
    Slot *chosen = NULL;
    for (Peer peer = 0; peer < transport->peer_capacity; peer++) {
        Slot *slot = slot_of(transport, peer);
        if (!slot->is_in_game && (chosen == NULL || slot->opened_at < chosen->opened_at)) {
            chosen = slot;
        }
    }
    assert(chosen != NULL); // There are more slots than players.
    return chosen;
}

static void on_readable(evutil_socket_t socket, short what, void *slot) {
    (void)socket, (void)what;
    ((Slot *)slot)->is_readable = true;
}

void websocket_transport_add(Transport *transport, Socket socket, Address address, uint32_t code) {
    WebSockets *sockets = (WebSockets *)transport;
    Slot *slot = choose_slot(transport);
    sockets_close(transport, (Peer)(slot - sockets->slots), REASON_FULL);
    free_slot(sockets, slot);
    *slot = (Slot){
        .websocket = websocket_create(WEBSOCKET_SERVER, socket, &sockets->traffic),
        .event = event_new(sockets->base, socket, EV_READ | EV_PERSIST, on_readable, slot),
        .address = address,
        .connect_code = code,
        .opened_at = clock_now(),
    };
    event_add(memory_or_abort(slot->event), NULL);
    sockets->open_count++;
}

bool websocket_transport_is_busy(const Transport *transport) {
    return ((const WebSockets *)transport)->open_count > 0;
}
