#include "server/net/receive.h"

#include "common/protocol/client_message.h"
#include "server/net/chat.h"
#include "server/net/membership.h"
#include "server/net/server_internal.h"

// A client sends some 30 messages a second. The bursts cover the backlog after a long stall.
static const Rate packet_rate = {.interval = SECOND / 250, .burst = 1000};
static const Rate message_rate = {.interval = SECOND / 100, .burst = 500};
static const Rate request_rate = {.interval = SECOND / 4, .burst = 12};

typedef struct {
    Server *server;
    Connection *connection;
    Reason failure_reason;
} ReceiveContext;

static bool receive_inputs(Server *server, Connection *connection, const uint8_t *bytes,
                           size_t length) {
    InputBatch batch;
    if (!inputs_decode(bytes, length, world_now(server->world), &batch)) {
        return false;
    }
    bool is_first = batch.has_snapshot && !connection->has_confirmed;
    if (is_first ||
        (batch.has_snapshot && ticks_between(connection->confirmed, batch.snapshot) > 0)) {
        connection->has_confirmed = true;
        connection->confirmed = batch.snapshot;
    }
    if (is_first && connection->wants_pause) {
        membership_update_pause(server);
    }
    input_queue_add(&connection->inputs, &batch);
    return true;
}

static void receive_request(Server *server, Connection *connection, Request request) {
    // These two are never rate-limited, because a dropped resume would leave the game stuck.
    if (request.kind == REQUEST_PAUSE || request.kind == REQUEST_RESUME) {
        connection->wants_pause = request.kind == REQUEST_PAUSE;
        if (!connection->wants_pause && connection->has_stepped_aside) {
            connection->has_stepped_aside = false;
            world_request(server->world, connection->player, REQUEST_PLAY);
        }
        if (server->roster.clients == 1) {
            membership_update_pause(server);
        }
    } else if (request.kind >= REQUEST_KIND_COUNT ||
               !rate_limiter_take(&connection->limits.requests, request_rate, server->now)) {
        return;
    } else if (request.kind == REQUEST_MARK) {
        chat_receive_mark(server, connection, request.place);
    } else if (request.kind == REQUEST_EMOTE) {
        chat_receive_emote(server, connection);
    } else if (request.kind == REQUEST_READY || request.kind == REQUEST_VOTE) {
        evening_receive_request(server, connection->player, request);
    } else if (request.kind == REQUEST_PLAYERS) {
        roster_send_page(&server->roster, connection, request.value,
                         privilege_of_client(server, connection));
    } else if (request.kind == REQUEST_RECORDS) {
        connection_send(connection, (ServerMessage){.kind = SERVER_LEADERBOARD,
                                                    .leaderboard = server->leaderboard});
    } else {
        world_request(server->world, connection->player, request.kind);
    }
}

static bool receive_message(void *context, const uint8_t *bytes, size_t length) {
    ReceiveContext *receive = context;
    Server *server = receive->server;
    Connection *connection = receive->connection;
    if (connection->stage != CONNECTION_JOINED) {
        return true; // An admin has just kicked themselves.
    }
    if (!rate_limiter_take(&connection->limits.messages, message_rate, server->now)) {
        receive->failure_reason = REASON_FLOODING;
        return false;
    }
    if (length > 0 && bytes[0] == CLIENT_INPUTS) {
        return receive_inputs(server, connection, bytes, length);
    }
    ClientMessage message;
    if (!client_message_decode(bytes, length, &message)) {
        return false;
    }
    if (message.kind == CLIENT_CHAT) {
        chat_receive_line(server, connection, message.chat);
    } else if (message.kind == CLIENT_REQUEST) {
        receive_request(server, connection, message.request);
    } else if (message.kind == CLIENT_PROFILE) {
        connection->wants_profile = true;
        connection->wanted_profile = message.profile;
    }
    return true;
}

void receive_packet(Server *server, Connection *connection, const TransportEvent *packet) {
    // Anyone can forge a packet's sender, so excess packets are ignored and do not get the client
    // disconnected.
    if (packet->lane == LANE_FAST &&
        !rate_limiter_take(&connection->limits.packets, packet_rate, server->now)) {
        return;
    }
    ReceiveContext receive = {server, connection, REASON_MALFORMED};
    uint64_t lost_before = channel_lost_count(&connection->link.channel);
    LinkResult result = link_receive(&connection->link, packet, receive_message, &receive);
    if (connection->stage != CONNECTION_JOINED || result == LINK_IGNORED) {
        return;
    }
    if (result == LINK_BROKEN) {
        membership_disconnect(server, connection, receive.failure_reason, "");
        return;
    }
    connection_heard(connection, server->now);
    server->stats.input_packets += packet->lane == LANE_FAST;
    server->stats.input_packets_lost += channel_lost_count(&connection->link.channel) - lost_before;
}
