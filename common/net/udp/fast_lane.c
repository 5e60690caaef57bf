#include "common/net/udp/fast_lane.h"

#include "common/base/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    UNSEQUENCED_COMMAND =
        ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED | ENET_PROTOCOL_COMMAND_FLAG_UNSEQUENCED,
    // This holds a few packets of inputs from each peer. What does not fit goes through ENet.
    INBOX_BYTES_PER_PEER = 128,
    SPARE_INBOX_BYTES = 4 * MAX_DATAGRAM,
};

// What comes before the packet, with its numbers in network order.
typedef struct {
    enet_uint16 recipient; // The slot, the session and the flags.
    ENetProtocolSendUnsequenced command;
} FastHeader;

static_assert(sizeof(FastHeader) == 10, "the header has no padding");

static FastHeader read_header(const uint8_t *bytes) {
    FastHeader header;
    memcpy(&header, bytes, sizeof header);
    return header;
}

static enet_uint16 recipient_of(int slot, int session) {
    return ENET_HOST_TO_NET_16((enet_uint16)(slot | session << ENET_PROTOCOL_HEADER_SESSION_SHIFT));
}

void fast_lane_write(ENetPeer *to, const uint8_t *packet, size_t length, Datagram *out) {
    assert(length <= MAX_PACKET);
    enet_uint16 group = ++to->outgoingUnsequencedGroup;
    FastHeader header = {
        .recipient = recipient_of(to->outgoingPeerID, to->outgoingSessionID),
        .command = {.header = {.command = UNSEQUENCED_COMMAND, .channelID = LANE_FAST},
                    .unsequencedGroup = ENET_HOST_TO_NET_16(group),
                    .dataLength = ENET_HOST_TO_NET_16((enet_uint16)length)},
    };
    memcpy(out->bytes, &header, sizeof header);
    memcpy(&out->bytes[sizeof header], packet, length);
    out->length = sizeof header + length;
}

FastInbox fast_inbox_create(ENetHost *host) {
    size_t capacity = host->peerCount * INBOX_BYTES_PER_PEER + SPARE_INBOX_BYTES;
    return (FastInbox){.host = host, .bytes = memory_allocate(capacity, 1), .capacity = capacity};
}

void fast_inbox_destroy(FastInbox *inbox) {
    free(inbox->bytes);
}

static bool is_one_fast_packet(FastHeader header, size_t datagram_length) {
    size_t length = ENET_NET_TO_HOST_16(header.command.dataLength);
    return header.command.header.command == UNSEQUENCED_COMMAND &&
           header.command.header.channelID == LANE_FAST && length <= MAX_PACKET &&
           sizeof header + length == datagram_length;
}

// The comparison also rules out the flags that would make the header longer.
static bool is_accepted(const ENetPeer *peer, FastHeader header) {
    return (peer->state == ENET_PEER_STATE_CONNECTED ||
            peer->state == ENET_PEER_STATE_DISCONNECT_LATER) &&
           header.recipient == recipient_of(peer->incomingPeerID, peer->incomingSessionID) &&
           peer->channelCount > LANE_FAST;
}

bool fast_inbox_add(FastInbox *inbox, Peer from, const Datagram *datagram) {
    if (inbox->next == inbox->end) {
        inbox->next = inbox->end = 0;
    }
    if (datagram->length < sizeof(FastHeader) || datagram->length > inbox->capacity - inbox->end) {
        return false;
    }
    FastHeader header = read_header(datagram->bytes);
    if (!is_one_fast_packet(header, datagram->length) ||
        !is_accepted(&inbox->host->peers[from], header)) {
        return false;
    }
    memcpy(&inbox->bytes[inbox->end], datagram->bytes, datagram->length);
    inbox->end += datagram->length;
    return true;
}

// ENet drops a packet whose number is far from the last that it has seen, so its window must move
// with the packets that it does not see. Repeats are left for the secure channel to reject.
static void move_window(ENetPeer *peer, enet_uint16 group) {
    enet_uint16 start = (enet_uint16)(group - group % ENET_PEER_UNSEQUENCED_WINDOW_SIZE);
    if (peer->incomingUnsequencedGroup != start) {
        peer->incomingUnsequencedGroup = start;
        memset(peer->unsequencedWindow, 0, sizeof peer->unsequencedWindow);
    }
}

static Peer peer_at(const FastInbox *inbox, size_t offset) {
    return ENET_NET_TO_HOST_16(read_header(&inbox->bytes[offset]).recipient) &
           ENET_PROTOCOL_MAXIMUM_PEER_ID;
}

bool fast_inbox_take(FastInbox *inbox, TransportEvent *out) {
    while (inbox->next < inbox->end) {
        const uint8_t *datagram = &inbox->bytes[inbox->next];
        FastHeader header = read_header(datagram);
        size_t length = ENET_NET_TO_HOST_16(header.command.dataLength);
        Peer peer = peer_at(inbox, inbox->next);
        inbox->next += sizeof header + length;
        ENetPeer *sender = &inbox->host->peers[peer];
        if (is_accepted(sender, header)) {
            move_window(sender, ENET_NET_TO_HOST_16(header.command.unsequencedGroup));
            *out = (TransportEvent){
                .kind = TRANSPORT_PACKET,
                .peer = peer,
                .lane = LANE_FAST,
                .bytes = &datagram[sizeof header],
                .length = length,
                .next_peer = inbox->next < inbox->end ? peer_at(inbox, inbox->next) : peer};
            return true;
        }
    }
    return false;
}
