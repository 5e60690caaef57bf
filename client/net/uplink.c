#include "client/net/uplink.h"

#include "common/net/bytes.h"
#include "common/net/handshake.h"

enum { MAX_EVENTS_PER_POLL = 1024 };

static const Micros reply_time = 5 * SECOND;
static const Micros handshake_time = 10 * SECOND;
static const Micros longest_silence = 5 * SECOND;

void uplink_dial(Uplink *uplink, const UplinkDef *def, Micros now) {
    *uplink = (Uplink){
        .stage = UPLINK_CALLING, .deadline = now + reply_time, .link.transport = def->transport};
    def->transport->connect(def->transport, def->server, handshake_offer());
}

void uplink_end(Uplink *uplink, Reason reason) {
    if (uplink->stage != UPLINK_ENDED) {
        uplink->link.transport->abandon(uplink->link.transport, 0, reason);
        uplink->stage = UPLINK_ENDED;
        uplink->reason = reason;
    }
}

void uplink_send(Uplink *uplink, ClientMessage message) {
    if (uplink->stage == UPLINK_SECURE) {
        Wire wire;
        client_message_encode(message, &wire);
        link_send_reliable(&uplink->link, &wire);
    }
}

static void send_handshake(Uplink *uplink, const Wire *payload) {
    uint8_t packet[MAX_MESSAGE + NOISE_MAX_OVERHEAD];
    size_t length = noise_write(&uplink->noise, payload->bytes, payload->length, packet);
    uplink->link.transport->send(uplink->link.transport, 0, LANE_RELIABLE, packet, length);
}

static void greet(Uplink *uplink, const UplinkDef *def, Micros now) {
    handshake_start(&uplink->noise, NOISE_CLIENT, &def->identity, handshake_offer());
    send_handshake(uplink, &(Wire){0});
    uplink->stage = UPLINK_GREETING;
    uplink->deadline = now + handshake_time;
}

static void receive_answer(Uplink *uplink, const UplinkDef *def, const TransportEvent *packet) {
    uint8_t payload[MAX_PACKET];
    size_t length = 0;
    if (!noise_read(&uplink->noise, packet->bytes, packet->length, payload, &length) ||
        length < VERSION_SIZE) {
        uplink_end(uplink, REASON_MALFORMED);
        return;
    }
    uplink->server_key = uplink->noise.remote_lasting;
    if (def->knows_server_key && !key_equal(&def->server_key, &uplink->server_key)) {
        uplink_end(uplink, REASON_KEY_CHANGED);
    } else if (!handshake_speaks((int)bytes_get(payload, VERSION_SIZE))) {
        uplink_end(uplink, REASON_VERSION);
    } else {
        Wire hello;
        client_message_encode((ClientMessage){.kind = CLIENT_HELLO, .hello = def->hello}, &hello);
        send_handshake(uplink, &hello);
        uplink->link.channel.keys = noise_finish(&uplink->noise);
        uplink->stage = UPLINK_SECURE;
    }
}

static void receive_secure(Uplink *uplink, const TransportEvent *packet, Micros now,
                           MessageHandler *handler, void *context) {
    LinkResult result = link_receive(&uplink->link, packet, handler, context);
    if (result == LINK_HEARD) {
        uplink->deadline = now + longest_silence;
        uplink->heard_at = now;
    } else if (result == LINK_BROKEN) {
        uplink_end(uplink, REASON_MALFORMED);
    }
}

void uplink_poll(Uplink *uplink, const UplinkDef *def, Micros now, MessageHandler *handler,
                 void *context) {
    TransportEvent event;
    for (int left = MAX_EVENTS_PER_POLL;
         left > 0 && uplink->stage != UPLINK_ENDED && def->transport->poll(def->transport, &event);
         left--) {
        if (event.kind == TRANSPORT_CONNECTED) {
            greet(uplink, def, now);
        } else if (event.kind == TRANSPORT_CLOSED) {
            Reason given = (Reason)event.code;
            uplink_end(uplink, reason_is_for_servers(given) ? given : REASON_MALFORMED);
        } else if (uplink->stage == UPLINK_GREETING && event.lane == LANE_RELIABLE) {
            receive_answer(uplink, def, &event);
        } else if (uplink->stage == UPLINK_SECURE) {
            receive_secure(uplink, &event, now, handler, context);
        }
    }
    if (now >= uplink->deadline) {
        uplink_end(uplink, uplink->stage == UPLINK_CALLING ? REASON_NO_REPLY : REASON_TIMED_OUT);
    }
}
