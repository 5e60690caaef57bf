#include "common/net/udp/connect_guard.h"

#include "common/base/memory.h"

#include <sodium.h>

#include <stdlib.h>
#include <string.h>

enum { MAX_HALF_OPEN_PER_ORIGIN = 8, MAX_BACKLOG = 30 };

// A half-open connection has this long to answer before a newcomer of no better standing takes its
// slot. The newcomer repeats its request, whereas the client that loses its slot must start again.
static const Micros time_to_answer = SECOND;

// How long one overdue request stays in a backlog.
static const Micros backlog_time = 10 * SECOND;

// A half-open connection that could give way.
typedef struct {
    Peer peer;
    int backlog;
    Micros opened_at;
} Candidate;

// The slots, as they bear on one request.
typedef struct {
    Peer first_free;
    Peer same_socket;         // A half-open connection from the request's own address and port.
    bool is_repeat;           // The request has a slot already.
    int connected, half_open; // These two count the request's origin.
    Candidate own_oldest;     // Of that origin.
    Candidate worst;          // The oldest of those with the largest backlog.
} Survey;

ConnectGuard *connect_guard_create(ENetHost *host, UdpIo *io, UdpScreen screen) {
    ConnectGuard *guard = memory_allocate(1, sizeof *guard);
    guard->host = host;
    guard->io = io;
    guard->screen = screen;
    guard->requests = memory_allocate(host->peerCount, sizeof *guard->requests);
    randombytes_buf(&guard->salt, sizeof guard->salt);
    return guard;
}

void connect_guard_destroy(ConnectGuard *guard) {
    if (guard != NULL) {
        free(guard->requests);
        free(guard);
    }
}

static Micros *backlog_end(ConnectGuard *guard, Address address) {
    return &guard->backlog_ends[address_origin_hash(address, guard->salt) % BACKLOG_BUCKETS];
}

static int backlog_of(ConnectGuard *guard, Address address, Micros now) {
    Micros left = *backlog_end(guard, address) - now;
    return left > 0 ? (int)((left + backlog_time - 1) / backlog_time) : 0;
}

static Candidate judge_half_open(ConnectGuard *guard, Peer peer, Address address, Micros now) {
    SlotRequest *request = &guard->requests[peer];
    if (!request->is_overdue && now - request->opened_at >= time_to_answer &&
        backlog_of(guard, address, now) < MAX_BACKLOG) {
        request->is_overdue = true;
        Micros *end = backlog_end(guard, address);
        *end = (*end > now ? *end : now) + backlog_time;
    }
    return (Candidate){peer, backlog_of(guard, address, now), request->opened_at};
}

void connect_guard_note_answer(ConnectGuard *guard, Peer peer) {
    if (guard->requests[peer].is_overdue) {
        *backlog_end(guard, route_remote(&guard->io->routes[peer])) -= backlog_time;
    }
}

// ENet's clients put the time in the header of a request, and the command straight after it.
static bool read_request(const Datagram *datagram, ENetProtocolConnect *out) {
    if (datagram->length < sizeof(ENetProtocolHeader) + sizeof *out) {
        return false;
    }
    int header = datagram->bytes[0] << 8 | datagram->bytes[1];
    memcpy(out, &datagram->bytes[sizeof(ENetProtocolHeader)], sizeof *out);
    return (header & ~ENET_PROTOCOL_HEADER_SESSION_MASK) ==
               (ENET_PROTOCOL_MAXIMUM_PEER_ID | ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) &&
           (out->header.command & ENET_PROTOCOL_COMMAND_MASK) == ENET_PROTOCOL_COMMAND_CONNECT;
}

static void keep_worse(Candidate *worst, Candidate other) {
    if (worst->peer == NO_PEER || other.backlog > worst->backlog ||
        (other.backlog == worst->backlog && other.opened_at < worst->opened_at)) {
        *worst = other;
    }
}

static Survey survey_slots(ConnectGuard *guard, Address from, uint32_t connect_id, Micros now) {
    Survey survey = {.first_free = NO_PEER,
                     .same_socket = NO_PEER,
                     .own_oldest.peer = NO_PEER,
                     .worst.peer = NO_PEER};
    for (Peer peer = (Peer)guard->host->peerCount - 1; peer >= 0; peer--) {
        const ENetPeer *slot = &guard->host->peers[peer];
        if (slot->state == ENET_PEER_STATE_DISCONNECTED) {
            survey.first_free = peer;
            continue;
        }
        Address address = route_remote(&guard->io->routes[peer]);
        bool is_own = address_same_origin(address, from);
        bool is_same_socket = is_own && address_equal(address, from);
        survey.is_repeat |= is_same_socket && slot->connectID == connect_id;
        if (slot->state != ENET_PEER_STATE_ACKNOWLEDGING_CONNECT) {
            survey.connected += is_own;
            continue;
        }
        Candidate candidate = judge_half_open(guard, peer, address, now);
        keep_worse(&survey.worst, candidate);
        if (is_own) {
            survey.half_open++;
            keep_worse(&survey.own_oldest, candidate);
            survey.same_socket = is_same_socket ? peer : survey.same_socket;
        }
    }
    return survey;
}

// ENet's client takes a disconnection at any stage, so a refusal needs no slot. It is shorter than
// the request, so a forged sender gains nothing.
static void send_refusal(UdpIo *io, const Datagram *request, const ENetProtocolConnect *connect,
                         uint32_t code) {
    enet_uint16 header =
        connect->outgoingPeerID & ENET_HOST_TO_NET_16(ENET_PROTOCOL_MAXIMUM_PEER_ID);
    ENetProtocolDisconnect command = {
        .header = {.command = ENET_PROTOCOL_COMMAND_DISCONNECT, .channelID = 0xFF},
        .data = ENET_HOST_TO_NET_32(code)};
    Datagram *reply = udp_io_queue(io, &request->route);
    memcpy(reply->bytes, &header, sizeof header);
    memcpy(&reply->bytes[sizeof header], &command, sizeof command);
    reply->length = sizeof header + sizeof command;
}

static void report_dropped(ConnectGuard *guard, Address from) {
    guard->io->traffic.requests_dropped++;
    if (guard->screen.on_dropped != NULL) {
        guard->screen.on_dropped(guard->screen.context, from);
    }
}

// Returns a slot that is free or must give way, or NO_PEER if the request must wait.
static Peer choose_slot(const Survey *survey, Address from, int backlog, Micros now) {
    if (survey->same_socket != NO_PEER) {
        return survey->same_socket;
    }
    bool has_too_many = survey->half_open >= MAX_HALF_OPEN_PER_ORIGIN && !address_is_local(from);
    if (!has_too_many && survey->first_free != NO_PEER) {
        return survey->first_free;
    }
    // Those behind one address share a slow line, so they are more patient with each other.
    if (has_too_many) {
        Candidate own = survey->own_oldest;
        return now - own.opened_at >= 3 * time_to_answer ? own.peer : NO_PEER;
    }
    Candidate other = survey->worst;
    return other.backlog > backlog || now - other.opened_at >= time_to_answer ? other.peer
                                                                              : NO_PEER;
}

Peer connect_guard_admit(ConnectGuard *guard, const Datagram *request, Micros now) {
    ENetProtocolConnect connect;
    if (!read_request(request, &connect)) {
        return NO_PEER;
    }
    Address from = route_remote(&request->route);
    Survey survey = survey_slots(guard, from, connect.connectID, now);
    if (survey.is_repeat) {
        return NO_PEER;
    }
    const UdpScreen *screen = &guard->screen;
    uint32_t code = 0;
    if (screen->admits != NULL && !screen->admits(screen->context, from, survey.connected, &code)) {
        send_refusal(guard->io, request, &connect, code);
        return NO_PEER;
    }
    Peer slot = choose_slot(&survey, from, backlog_of(guard, from, now), now);
    if (slot == NO_PEER) {
        report_dropped(guard, from);
        return NO_PEER;
    }
    if (slot != survey.first_free) {
        report_dropped(guard, route_remote(&guard->io->routes[slot]));
        enet_peer_reset(&guard->host->peers[slot]);
    }
    // ENet takes the first slot that is free.
    slot = survey.first_free != NO_PEER && survey.first_free < slot ? survey.first_free : slot;
    guard->requests[slot] = (SlotRequest){.opened_at = now};
    return slot;
}
