#include "server/net/connection.h"

#include "common/base/memory.h"
#include "common/base/prefetch.h"
#include "common/base/text.h"

#include <sodium.h>

#include <stdlib.h>

enum { USUAL_QUEUE_LENGTH = 4 }; // Of inputs and of baselines.

static const Micros handshake_time = 10 * SECOND;
static const Micros longest_silence = 10 * SECOND;
static const Micros closing_time = 3 * SECOND;

Connection *connection_create(Transport *transport, const TransportEvent *connected, Micros now) {
    Connection *connection = memory_allocate(1, sizeof *connection);
    connection->stage = CONNECTION_AWAITING_KEY;
    connection->deadline = now + handshake_time;
    connection->close_reason = REASON_TIMED_OUT;
    connection->address = connected->address;
    connection->link.transport = transport;
    connection->link.peer = connected->peer;
    return connection;
}

void connection_destroy(Connection *connection) {
    baselines_clear(&connection->baselines);
    free(connection->sent.profile_revisions);
    sodium_memzero(&connection->noise, sizeof connection->noise);
    sodium_memzero(&connection->link.channel, sizeof connection->link.channel);
    free(connection);
}

void connection_prefetch_inputs(const Connection *connection) {
    if (connection != NULL) {
        prefetch(connection, offsetof(Connection, inputs.inputs[USUAL_QUEUE_LENGTH]));
    }
}

void connection_prefetch(const Connection *connection) {
    if (connection != NULL) {
        connection_prefetch_inputs(connection);
        prefetch(&connection->limits,
                 offsetof(Connection, link.gathered[1]) - offsetof(Connection, limits));
        prefetch(&connection->baselines, offsetof(Baselines, entries[USUAL_QUEUE_LENGTH]));
    }
}

void connection_heard(Connection *connection, Micros now) {
    connection->deadline = now + longest_silence;
}

void connection_note_input(Connection *connection, Input input, Micros now) {
    Input last = connection->last_input;
    if (input.buttons != last.buttons || input.forward != last.forward ||
        input.right != last.right || input.yaw != last.yaw) {
        connection->active_at = now;
    }
    connection->last_input = input;
}

void connection_send(Connection *connection, ServerMessage message) {
    EncodedMessage wire;
    server_message_encode(message, &wire);
    link_send_reliable(&connection->link, &wire);
}

void connection_send_goodbye(Connection *connection, Reason reason, const char *detail) {
    ServerMessage message = {.kind = SERVER_GOODBYE, .goodbye.reason = reason};
    text_make_plain(message.goodbye.detail, CHAT_CAPACITY, detail);
    connection_send(connection, message);
}

void connection_close(Connection *connection, Reason reason, Micros now) {
    MessageLink *link = &connection->link;
    link_flush(link);
    link->transport->close(link->transport, link->peer, reason);
    connection->stage = CONNECTION_CLOSING;
    connection->close_reason = reason;
    connection->player = NOBODY;
    connection->deadline = now + closing_time;
}
