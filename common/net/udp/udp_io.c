#include "common/net/udp/udp_io.h"

#include "common/base/integer.h"
#include "common/base/memory.h"
#include "common/os/clock.h"

#include <enet/enet.h>

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    // This bounds the time that datagrams which ENet never sees can take from one of its calls.
    MAX_STRANGERS_IN_A_ROW = 256,
    LARGEST_CLOCK_DRIFT_MS = 100,
};

static void send_outbox(UdpIo *io) {
    for (int i = 0; i < io->outbox_count; i++) {
        io->traffic.bytes_sent += io->outbox[i].length;
    }
    io->traffic.datagrams_sent += io->outbox_count;
    datagram_send(io->socket, io->outbox, io->outbox_count);
    io->outbox_count = 0;
}

Datagram *udp_io_queue(UdpIo *io, const DatagramRoute *route) {
    if (io->outbox_count == io->batch) {
        send_outbox(io);
    }
    Datagram *datagram = &io->outbox[io->outbox_count++];
    datagram->route = *route;
    datagram->length = 0;
    return datagram;
}

static void send_for_enet(void *context, uint32_t to, const EnetPiece *pieces, size_t count) {
    UdpIo *io = context;
    assert(to < (uint32_t)io->peer_capacity);
    Datagram *datagram = udp_io_queue(io, &io->routes[to]);
    for (size_t i = 0; i < count && pieces[i].length <= DATAGRAM_CAPACITY - datagram->length; i++) {
        memcpy(&datagram->bytes[datagram->length], pieces[i].bytes, pieces[i].length);
        datagram->length += pieces[i].length;
    }
}

static const Datagram *next_datagram(UdpIo *io) {
    if (io->inbox_next == io->inbox_count && !io->was_last_batch) {
        io->inbox_next = 0;
        io->inbox_count = datagram_receive(io->socket, io->inbox, io->batch);
        io->was_last_batch = io->inbox_count < io->batch;
    }
    if (io->inbox_next == io->inbox_count) {
        return NULL;
    }
    const Datagram *datagram = &io->inbox[io->inbox_next++];
    io->traffic.bytes_received += datagram->length;
    io->traffic.datagrams_received++;
    return datagram;
}

// An ENet datagram begins with the slot that it is for, which only that peer's address may name.
static Peer find_sender(UdpIo *io, const Datagram *datagram) {
    if (datagram->length < 2) {
        return NO_PEER;
    }
    Peer peer = (datagram->bytes[0] << 8 | datagram->bytes[1]) & ENET_PROTOCOL_MAXIMUM_PEER_ID;
    if (peer < io->peer_capacity) {
        const DatagramRoute *known = &io->routes[peer], *route = &datagram->route;
        bool is_same = known->remote_port == route->remote_port &&
                       memcmp(&known->remote_ip, &route->remote_ip, sizeof(IpAddress)) == 0;
        return is_same ? peer : NO_PEER;
    }
    peer = io->on_stranger != NULL ? io->on_stranger(io->context, datagram) : NO_PEER;
    if (peer != NO_PEER) {
        io->routes[peer] = datagram->route;
    }
    return peer;
}

static size_t receive_for_enet(void *context, uint32_t *from, uint8_t *bytes, size_t capacity) {
    assert(capacity >= DATAGRAM_CAPACITY);
    (void)capacity;
    UdpIo *io = context;
    const Datagram *datagram = NULL;
    int strangers = 0;
    while (strangers < MAX_STRANGERS_IN_A_ROW && (datagram = next_datagram(io)) != NULL) {
        Peer peer = find_sender(io, datagram);
        if (peer == NO_PEER) {
            strangers++;
        } else if (io->intercept == NULL || !io->intercept(io->context, peer, datagram)) {
            *from = (uint32_t)peer;
            memcpy(bytes, datagram->bytes, datagram->length);
            return datagram->length;
        }
    }
    return 0;
}

bool udp_io_open(UdpIo *io, Address bind, int peer_capacity) {
    if (!datagram_open(address_ip(bind), address_port(bind), &io->socket)) {
        return false;
    }
    io->peer_capacity = peer_capacity;
    io->routes = memory_allocate(peer_capacity, sizeof *io->routes);
    io->hooks = (EnetIo){io, send_for_enet, receive_for_enet};
    io->batch = int_min(4 * peer_capacity, MAX_DATAGRAM_BATCH);
    io->inbox = memory_allocate(io->batch, sizeof *io->inbox);
    io->outbox = memory_allocate(io->batch, sizeof *io->outbox);
    return true;
}

void udp_io_close(UdpIo *io) {
    datagram_close(io->socket);
    free(io->routes);
    free(io->inbox);
    free(io->outbox);
}

void udp_io_rebind(UdpIo *io, Address bind) {
    DatagramSocket fresh;
    if (datagram_open(address_ip(bind), address_port(bind), &fresh)) {
        datagram_close(io->socket);
        io->socket = fresh;
        io->inbox_next = io->inbox_count;
    }
}

// ENet reads the wall clock, so a change of the date would look like a long silence, or stop its
// retransmissions. Its clock is put back on the monotonic one whenever the two have parted.
static void correct_enet_clock(void) {
    enet_uint32 now = (enet_uint32)(clock_now() / MILLISECOND);
    if (enet_time_get() - now + LARGEST_CLOCK_DRIFT_MS > 2 * LARGEST_CLOCK_DRIFT_MS) {
        enet_time_set((enet_uint32)(clock_now() / MILLISECOND));
    }
}

void udp_io_begin(UdpIo *io) {
    correct_enet_clock();
    io->was_last_batch = false;
    enet_io_redirect(&io->hooks);
}

void udp_io_end(UdpIo *io) {
    enet_io_redirect(NULL);
    send_outbox(io);
}

bool udp_io_has_more(const UdpIo *io) {
    return io->inbox_next < io->inbox_count || !io->was_last_batch;
}
