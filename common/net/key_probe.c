#include "common/net/key_probe.h"

#include "common/net/handshake.h"
#include "common/net/udp/udp_transport.h"
#include "common/os/clock.h"
#include "common/protocol/disconnect_reason.h"
#include "common/protocol/message.h"

static const Micros reply_time = 5 * SECOND;
static const Micros poll_interval = 5 * MILLISECOND;

static bool await_event(Transport *transport, Micros deadline, TransportEvent *event,
                        Reason *reason) {
    while (!transport->poll(transport, event)) {
        if (clock_now() >= deadline) {
            *reason = REASON_NO_REPLY;
            return false;
        }
        transport->flush(transport);
        clock_sleep_until(clock_now() + poll_interval);
    }
    *reason = event->kind == TRANSPORT_CLOSED ? (Reason)event->code : REASON_MALFORMED;
    return event->kind != TRANSPORT_CLOSED;
}

static bool shake_hands(Transport *transport, Address server, PublicKey *out, Reason *reason) {
    Micros deadline = clock_now() + reply_time;
    uint32_t offer = handshake_offer(PROTOCOL_VERSION);
    TransportEvent event;
    transport->connect(transport, server, offer);
    if (!await_event(transport, deadline, &event, reason)) {
        return false;
    }
    Identity identity = identity_generate();
    Noise noise;
    uint8_t bytes[MAX_PACKET];
    handshake_start(&noise, NOISE_CLIENT, &identity, offer);
    size_t length = noise_write(&noise, (const uint8_t *)"", 0, bytes);
    transport->send(transport, 0, LANE_RELIABLE, bytes, length);
    if (!await_event(transport, deadline, &event, reason) ||
        !noise_read(&noise, event.bytes, event.length, bytes, &length)) {
        return false;
    }
    *out = noise.remote_lasting;
    return true;
}

bool key_probe(Address server, PublicKey *out, Problem *problem) {
    Transport *transport = udp_open_client(server, problem);
    if (transport == NULL) {
        return false;
    }
    Reason reason = REASON_NO_REPLY;
    bool has_key = shake_hands(transport, server, out, &reason);
    transport->abandon(transport, 0, REASON_LEFT);
    transport->destroy(transport);
    return has_key ||
           problem_set(problem, "Cannot check the server's key. %s", reason_sentence(reason));
}
